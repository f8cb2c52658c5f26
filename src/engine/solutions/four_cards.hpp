#pragma once

#include <optional>

#include "engine/solutions/ways.hpp"
#include "engine/tables/domain.hpp"

namespace twentyfour::detail {

/// All the ways of four small numbers, all used in any order, to a target other than zero: several
/// times faster than the search for any hand. Empty for any other puzzle. Throws LimitReached.
std::optional<Ways> four_card_ways(const Puzzle& puzzle, const Rules& rules, Steps steps,
                                   Arena& arena);

}  // namespace twentyfour::detail
