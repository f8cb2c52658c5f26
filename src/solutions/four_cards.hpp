#pragma once

#include "solutions/ways.hpp"

namespace twentyfour::detail {

/// Four small numbers, all used in any order, and a target other than zero.
bool is_four_card_puzzle(const Puzzle& puzzle, const Rules& rules);

/// All the ways of such a puzzle, several times faster than the general search. Throws
/// LimitReached.
Ways four_card_ways(const Puzzle& puzzle, const Rules& rules, Arena& arena);

}  // namespace twentyfour::detail
