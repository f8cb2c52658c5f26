#pragma once

#include "solutions/ways.hpp"

namespace twentyfour::detail {

/// From 0 to 1 in steps of 0.0001. There must be at least one way. Throws LimitReached.
double difficulty_of(const Ways& ways, const Puzzle& puzzle, Use use, Arena& arena);

}  // namespace twentyfour::detail
