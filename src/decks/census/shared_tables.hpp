#pragma once

#include <functional>

#include "decks/census/mark_store.hpp"
#include "decks/hand_ids.hpp"

namespace twentyfour::detail {

/// Whether some cards are a hand that is to be counted, or a part of one.
using IsWanted = std::function<bool(const Places&)>;

/// Marks the targets of every full hand, from tables that the hands share. The rules must suit the
/// fast kernels, and under Use::any the store must hold the smaller hands too. False, with nothing
/// marked, if the values may need more than 64 bits. Throws LimitReached.
bool mark_with_shared_tables(const HandIds& ids, const IsWanted& is_wanted, const Rules& rules,
                             MarkStore& store, Budget& budget);

}  // namespace twentyfour::detail
