#pragma once

#include "twentyfour/solve.hpp"

namespace twentyfour::detail {

/// `solve` for a position part-way through a puzzle: 1 to 16 numbers, each of which may be any
/// value that the arithmetic allows. If one is not, the answer is Status::impossible.
Answer solve_position(const Puzzle& puzzle, const Rules& rules = {}, const Options& options = {});

}  // namespace twentyfour::detail
