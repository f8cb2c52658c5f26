#pragma once

#include <optional>
#include <vector>

#include "twentyfour/expression.hpp"
#include "twentyfour/options.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour {

struct Solutions {
  /// One legal expression for each distinct solution, simplest first.
  std::vector<Expression> expressions = {};
  /// False if a limit stopped the search: there may be more solutions.
  bool complete = true;
  /// Set exactly when it is not complete.
  std::optional<Limit> stopped_by = {};
};

/// Every distinct way to make the target itself: `rules.goal` plays no part. Four numbers take
/// microseconds, and each further number costs about twenty times more. Throws InvalidInput
/// for rules with extras or truncating arithmetic.
Solutions solutions(const Puzzle& puzzle, const Rules& rules = {}, const Options& options = {});

/// Whether two expressions use the same numbers and one is a rearrangement of the other, in the
/// sense of docs/solutions.md. Throws InvalidInput for one of more than `max_hand_size` numbers,
/// or with an operator other than + - * /.
bool same_solution(const Expression& first, const Expression& second);

}  // namespace twentyfour
