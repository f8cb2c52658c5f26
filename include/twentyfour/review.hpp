#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "twentyfour/check.hpp"
#include "twentyfour/options.hpp"

namespace twentyfour {

/// Lines count from 1.
struct Review {
  /// On the first illegal or miscalculated step or, if there is none, on where the working ends.
  Verdict verdict = {};
  /// The line of that step.
  std::optional<std::size_t> faulty_line = {};
  /// The line of the first step after which the target is proven out of reach, or 0 if it was so
  /// from the start.
  std::optional<std::size_t> dead_end_line = {};
  /// The sound steps, up to the faulty one.
  std::vector<Step> steps = {};
  /// The values on the table after those steps, which `hints_from` takes. If equal values in a
  /// given order leave it open which were joined, it is a table that can still win, if one can.
  std::vector<Number> left = {};
  /// False if a limit stopped the search for a dead end: there may be one, or an earlier one.
  bool complete = true;
};

/// Reviews working written a step a line: "4 + 8 = 12", optionally with "(left: 4 6 12)".
/// `rules.goal` plays no part, and the limits cover the whole call. Throws InvalidInput only for a
/// malformed puzzle.
Review review_steps(std::string_view working, const Puzzle& puzzle, const Rules& rules = {},
                    const Options& options = {});

}  // namespace twentyfour
