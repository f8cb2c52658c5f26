#pragma once

#include "coach/fixed_point.hpp"
#include "twentyfour/puzzle.hpp"

// The two scales on which the cost of a race is reported.
namespace twentyfour::detail {

/// One scale for all puzzles, in steps of 0.001.
double effort_of(Fixed cost, const Puzzle& puzzle);

/// From 0 to 1 in steps of 0.0001, among puzzles of about this size.
double difficulty_of(Fixed cost, const Puzzle& puzzle, Use use);

}  // namespace twentyfour::detail
