#include <string>

#include "invariants.hpp"
#include "twentyfour/hints.hpp"
#include "twentyfour/review.hpp"

namespace twentyfour::fuzz {
namespace {

void run(std::string_view text) {
  const Puzzle puzzle = {{8, 3, 3, 8}, 24};
  const Rules rules = rules_for(text.size());
  const Review review = review_steps(text, puzzle, rules);
  require_sound(review.verdict, text, puzzle.target);
  require(review.complete, "four numbers never reach a limit");
  require(!review.verdict.correct() || !(review.faulty_line || review.dead_end_line),
          "correct working has no fault and no dead end");
  require(review.steps.size() + review.left.size() <= puzzle.numbers.size(),
          "each step uses up a value");

  std::string tidy;
  for (const Step& step : review.steps) {
    require(calculate(step.left, step.op, step.right) == step.result, "an accepted step is true");
    require(allows(rules.arithmetic, step.result), "an accepted step is legal");
    tidy += step.to_string() + '\n';
  }
  require(review_steps(tidy, puzzle, rules).steps == review.steps, "printed steps read back");
  if (rules.order == Order::any) {
    const Status status = hints_from({review.left, puzzle.target}, rules).answer.status;
    require((status == Status::impossible) == review.dead_end_line.has_value(),
            "the hints agree on whether the end is dead");
  }
}

}  // namespace
}  // namespace twentyfour::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  twentyfour::fuzz::run(twentyfour::fuzz::as_text(data, size));
  return 0;
}
