#pragma once

#include <cstdint>
#include <functional>

#include "engine/fast/solver.hpp"
#include "engine/general/climber.hpp"

namespace twentyfour::detail {

/// Tells `found` of each whole value in `range` that the solver's hand makes, once each and in
/// ascending order. Throws LimitReached, after telling of those found by then.
void find_reachable(Solver& solver, Range range, Budget& budget,
                    const std::function<void(std::int64_t)>& found);

/// Calls `ask` for each value of the range in ascending order, but skips what the hand's tables
/// rule out once it has earned them. Throws LimitReached.
void for_each_candidate(general::Climber& climber, Range range, Budget& budget,
                        const std::function<void(std::int64_t)>& ask);

}  // namespace twentyfour::detail
