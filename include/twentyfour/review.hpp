#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "twentyfour/check.hpp"
#include "twentyfour/options.hpp"

namespace twentyfour {

/// "run-on", "winning" and so on.
std::string_view to_string(Remark remark);
std::string_view to_string(Label label);

/// What someone has written in answer to a puzzle.
enum class Form : std::uint8_t {
  expression,  ///< One whole answer, right or wrong.
  working,     ///< Steps, which may not be finished.
  claim,       ///< That there is no answer.
};

/// Lines count from 1.
struct Review {
  /// What `grade` gives. For working it is on the first illegal or miscalculated step or, if there
  /// is none, on where the working ends.
  Verdict verdict = {};
  /// The line of that step.
  std::optional<std::size_t> faulty_line = {};
  /// The line of the first step after which the target is proven out of reach, or 0 if it was so
  /// from the start.
  std::optional<std::size_t> dead_end_line = {};
  /// The sound operations, up to the faulty step.
  std::vector<Step> steps = {};
  /// The values on the table after those steps, which `hints_from` takes. If equal values in a
  /// given order leave it open which were joined, it is a table that can still win, if one can.
  std::vector<Number> left = {};
  /// False if a limit stopped the search for a dead end: there may be one, or an earlier one.
  bool complete = true;
  std::vector<Remark> remarks = {};
  /// One for each written step, which may be several of `steps`. They go on past a miscalculation,
  /// with the value as written, and end at an illegal step.
  std::vector<Label> labels = {};
  /// The step on `dead_end_line`.
  std::optional<Place> dead_end = {};
  /// Each of `left` as an expression in the cards.
  std::vector<Expression> built = {};
  /// Why it is not `complete`.
  std::optional<Limit> stopped_by = {};
  Form form = Form::expression;
  /// It is sound working that has more to do, and can still win.
  bool on_course = false;
};

/// Grades an expression, a claim or working in any ordinary layout, and says of each step whether
/// it can still win. Working may be "8-4=4, 7-1=6, 4x6=24", a step a line, or an expression
/// simplified bit by bit. `reading.extract` and `rules.goal` play no part. The limits cover the
/// whole call. Throws InvalidInput only for a malformed puzzle.
Review review_steps(std::string_view working, const Puzzle& puzzle, const Rules& rules = {},
                    const Reading& reading = {}, const Options& options = {});

}  // namespace twentyfour
