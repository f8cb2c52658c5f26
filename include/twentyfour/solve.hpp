#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "twentyfour/expression.hpp"
#include "twentyfour/options.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour {

enum class Status : std::uint8_t {
  exact,       ///< The expression makes the target.
  best,        ///< Proven best under Goal::at_most or Goal::closest.
  impossible,  ///< Proven: nothing meets the goal.
  unknown,     ///< A limit stopped the search. The expression, if any, is the best found so far.
};

std::string_view to_string(Status status);

struct Answer {
  Status status = Status::unknown;
  std::optional<Expression> expression = {};
  /// Set exactly when the status is `unknown`.
  std::optional<Limit> stopped_by = {};
};

/// The simplest answer: fewest numbers, then few extras (the fewest, up to five numbers), then
/// whole, non-negative steps where there is such a way. docs/internals/search.md says how far that
/// holds for large hands. Six numbers take microseconds and a few kilobytes. A proof that a target
/// is out of reach costs about ten times more with each further number.
Answer solve(const Puzzle& puzzle, const Rules& rules = {}, const Options& options = {});

struct Targets {
  /// Ascending.
  std::vector<std::int64_t> values = {};
  /// False if a limit stopped the search: there may be more values.
  bool complete = true;
  /// From `answer_key` alone: the simplest way to make each value.
  std::vector<Expression> expressions = {};
  /// Set exactly when it is not complete.
  std::optional<Limit> stopped_by = {};
};

/// The whole values in `range` that the numbers can make. `rules.goal` plays no part.
Targets targets(std::span<const Number> numbers, Range range, const Rules& rules = {},
                const Options& options = {});

/// The same, with what `solve` answers for each value.
Targets answer_key(std::span<const Number> numbers, Range range, const Rules& rules = {},
                   const Options& options = {});

}  // namespace twentyfour
