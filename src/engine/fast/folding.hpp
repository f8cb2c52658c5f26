#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "engine/tables/domain.hpp"
#include "twentyfour/expression.hpp"
#include "twentyfour/puzzle.hpp"

// A large hand usually has a great many solutions, and a guess finds one long before a complete
// search would. Folding joins numbers at random into a few of a handy size, and leaves a small
// puzzle for the complete search. Every join is a legal step, so what it finds is a real answer.
// When it finds nothing, that proves nothing.
namespace twentyfour::detail {

/// Solves the small puzzle that is left, with all of its numbers. They may be fractions or
/// negative.
using SmallSolver = std::function<std::optional<Expression>(const Puzzle&)>;

/// One guess: folds the puzzle down to `size` numbers and unfolds what `solve_small` makes of them.
/// The same `attempt` always makes the same guess.
std::optional<Expression> solve_by_folding(const Puzzle& puzzle, const Rules& rules, Steps steps,
                                           std::size_t size, std::uint64_t attempt,
                                           const SmallSolver& solve_small);

}  // namespace twentyfour::detail
