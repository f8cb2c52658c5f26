#pragma once

#include "census/hand_ids.hpp"
#include "census/marks.hpp"

namespace twentyfour::detail {

/// Marks the targets of every full hand, from tables that the hands share. Under Use::any the
/// store must hold the smaller hands too. Returns false if a step overflowed. Throws LimitReached.
bool mark_with_shared_tables(const HandIds& ids, const Rules& rules, MarkStore& store,
                             Budget& budget);

}  // namespace twentyfour::detail
