#include <algorithm>
#include <functional>
#include <optional>

#include "invariants.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::fuzz {
namespace {

std::optional<Expression> try_parse(std::string_view text) {
  try {
    return parse_expression(text);
  } catch (const InvalidInput&) {
    return std::nullopt;
  }
}

/// Deals the answer the very hand and target that it uses, and sees that only a rule can refuse it.
void require_fair_grade(const Expression& expression, const Rules& rules) {
  const Puzzle puzzle = {expression.numbers(), expression.value()};
  try {
    validate(puzzle, rules);
  } catch (const InvalidInput&) {
    return;
  }
  const auto steps = expression.steps();
  const bool legal = std::all_of(steps.begin(), steps.end(), [&rules](const Step& step) {
    return rules.operators.allows(step.op) && allows(rules.arithmetic, step.result);
  });
  require(check(expression.to_string(), puzzle, rules).correct() == legal,
          "an expression is correct for its own hand just when its steps are legal");
}

void run(std::string_view text) {
  const Puzzle puzzle = {{3, 3, 8, 8}, 24};
  const Rules rules = rules_for(text.size());
  const Verdict verdict = check(text, puzzle, rules, {.allow_negation = text.size() % 3 == 0});
  require_sound(verdict, text, puzzle.target);

  const auto expression = try_parse(text);
  require(expression || !check(text, puzzle, rules).value, "a legal answer can be parsed");
  if (!expression) return;
  require(!verdict.correct() || expression->value() == puzzle.target, "the two readings agree");
  const std::string printed = expression->to_string();
  const auto numbers = expression->numbers();
  // A decimal is printed as a division, and printing can add enough brackets to pass a limit.
  if (std::all_of(numbers.begin(), numbers.end(), std::mem_fn(&Number::is_whole)) &&
      check(printed, puzzle).reason != Reason::too_long) {
    require(try_parse(printed) == expression, "printing then parsing is the identity");
    require_fair_grade(*expression, rules);
  }
}

}  // namespace
}  // namespace twentyfour::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  twentyfour::fuzz::run(twentyfour::fuzz::as_text(data, size));
  return 0;
}
