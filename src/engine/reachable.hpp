#pragma once

#include <cstdint>
#include <functional>

#include "engine/fast/solver.hpp"

namespace twentyfour::detail {

/// Tells `found` of each whole value in `range` that the solver's hand makes, once each and in
/// ascending order. Throws LimitReached, after telling of those found by then.
void find_reachable(Solver& solver, Range range, Budget& budget,
                    const std::function<void(std::int64_t)>& found);

}  // namespace twentyfour::detail
