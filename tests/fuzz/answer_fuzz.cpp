#include <algorithm>
#include <optional>

#include "invariants.hpp"
#include "rules/operators.hpp"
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

/// Deals the expression the very hand and target that it uses, and sees that only a rule can refuse
/// it.
void require_fair_grade(const Expression& expression, Rules rules) {
  rules.shape = Shape::any;
  rules.brackets.reset();
  const Puzzle puzzle = {expression.numbers(), expression.value()};
  try {
    validate(puzzle, rules);
  } catch (const InvalidInput&) {
    return;
  }
  const bool legal = std::ranges::all_of(expression.steps(), [&rules](const Step& step) {
    return detail::allows(rules, step.op) && detail::allows(rules, step.result);
  });
  const Verdict verdict = check(expression.to_string(), puzzle, rules);
  // Printing can add enough brackets to pass a limit.
  require(!legal || verdict.correct() || verdict.reason == Reason::too_long,
          "an expression with legal steps is correct for its own hand");
}

}  // namespace

void run(std::string_view text) {
  const Puzzle puzzle = puzzle_for(text.size());
  const Rules rules = rules_for(text.size());
  const Reading reading = {.allow_negation = text.size() % 3 == 0, .keep_expression = true};
  const Verdict verdict = check(text, puzzle, rules, reading);
  require_sound(verdict, text, puzzle.target);
  require(verdict.value.has_value() == verdict.expression.has_value(),
          "a legal answer is handed back");
  if (verdict.expression) {
    require(verdict.expression->value() == verdict.value, "what is handed back was graded");
    require(std::ranges::all_of(
                verdict.expression->steps(),
                [&rules](const Step& step) { return detail::allows(rules, step.result); }),
            "each step of a legal answer is legal");
  }

  const auto expression = try_parse(text);
  if (!expression) return;
  const std::string printed = expression->to_string();
  if (const auto again = try_parse(printed)) {
    require(again->value() == expression->value(), "printing then parsing keeps the value");
  } else {
    const Rules all = {.extras = parse_extras("power,sqrt,factorial,double-factorial")};
    require(check(printed, puzzle, all).reason == Reason::too_long, "what is printed can be read");
  }
  if (expression->numerals().empty()) require_fair_grade(*expression, rules);
}

}  // namespace twentyfour::fuzz
