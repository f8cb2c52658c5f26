#pragma once

#include <vector>

#include "solutions/ways.hpp"
#include "twentyfour/difficulty.hpp"

namespace twentyfour::detail {

/// Only what the ways prove: of a sample, nothing is said about every solution. There must be at
/// least one way. Throws LimitReached.
std::vector<Trait> traits_of(const Ways& ways, const Puzzle& puzzle, Arena& arena, Meter& meter);

}  // namespace twentyfour::detail
