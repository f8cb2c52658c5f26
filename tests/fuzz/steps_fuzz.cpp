#include <algorithm>

#include "invariants.hpp"
#include "rules/operators.hpp"
#include "twentyfour/review.hpp"

namespace twentyfour::fuzz {

void run(std::string_view text) {
  const Puzzle puzzle = puzzle_for(text.size());
  const Rules rules = rules_for(text.size());
  const Reading reading = {.allow_negation = text.size() % 3 == 0,
                           .allow_rounding = text.size() % 4 < 2};
  // A search with every extra would leave little time for reading.
  const Options options = {.time_limit = std::chrono::milliseconds(1), .threads = 1};
  const Review review = review_steps(text, puzzle, rules, reading, options);
  const bool claims = review.form == Form::claim;
  require_sound(review.verdict, text, claims ? std::nullopt : std::optional(puzzle.target));
  require(!review.verdict.correct() || !(review.faulty_line || review.dead_end_line),
          "correct working has no fault and no dead end");
  require(std::ranges::equal(review.left, review.built, {}, {}, &Expression::value),
          "each value that is left has its expression");
  for (const Step& step : review.steps) {
    require(calculate(step.left, step.op, step.right) == step.result, "an accepted step is true");
    require(detail::allows(rules, step.result), "an accepted step is legal");
  }
  if (!review.verdict.correct() || review.steps.empty()) return;
  // Brackets are counted as the steps could be regrouped, and a tree may print with more.
  Rules as_printed = rules;
  as_printed.brackets.reset();
  require(std::ranges::any_of(review.built,
                              [&](const Expression& answer) {
                                const Verdict verdict =
                                    check(answer.to_string(), puzzle, as_printed, reading);
                                return verdict.correct() || verdict.reason == Reason::too_long;
                              }),
          "correct working builds a correct answer");
}

}  // namespace twentyfour::fuzz
