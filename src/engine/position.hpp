#pragma once

#include <span>

#include "base/budget.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour::detail {

/// Throws InvalidInput unless the values could lie on the table under these rules.
void validate_position(const Puzzle& position, const Rules& rules);

/// `solve` for a position part-way through a puzzle: 1 to 16 numbers, each of which may be any
/// value that the arithmetic allows. If one is not, the answer is Status::impossible.
Answer solve_position(const Puzzle& puzzle, const Rules& rules = {}, const Options& options = {});

/// The same where some values are worked out already. Those are never part of a numeral, lead a
/// left-to-right answer, and have spent their brackets. The answer's numbers are their values.
Answer solve_position(std::span<const Expression> table, const Number& target, const Rules& rules,
                      const Options& options);

/// `targets` or `answer_key`, for a caller that keeps the budget.
Targets find_targets(std::span<const Number> numbers, Range range, const Rules& rules,
                     bool with_expressions, Budget& budget);

}  // namespace twentyfour::detail
