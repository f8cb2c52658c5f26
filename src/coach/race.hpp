#pragma once

#include "coach/fixed_point.hpp"
#include "solutions/ways.hpp"

namespace twentyfour::detail {

/// In bits, what it costs to find any one of the ways, of which there must be one. Throws
/// LimitReached.
Fixed cost_of_race(const Ways& ways, const Puzzle& puzzle, const Rules& rules, Arena& arena);

}  // namespace twentyfour::detail
