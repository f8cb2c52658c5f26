#include "twentyfour/hints.hpp"

#include "search/position.hpp"
#include "twentyfour/error.hpp"
#include "wording/hints.hpp"

namespace twentyfour {
namespace {

Hints leading_to(Answer answer, const Number& target, Goal goal) {
  std::vector<Hint> hints = {{HintKind::outlook}};
  if (answer.expression) {
    const std::vector<Step> steps = answer.expression->steps();
    if (!steps.empty()) hints.push_back({.kind = HintKind::last_operation, .op = steps.back().op});
    if (steps.size() > 1) hints.push_back({.kind = HintKind::first_step, .step = steps.front()});
    hints.push_back({HintKind::answer});
  }
  for (Hint& hint : hints) hint.text = detail::sentence_for(hint, answer, target, goal);
  return {std::move(answer), std::move(hints)};
}

}  // namespace

Hints hints(const Puzzle& puzzle, const Rules& rules, const Options& options) {
  return leading_to(solve(puzzle, rules, options), puzzle.target, rules.goal);
}

Hints hints_from(const Puzzle& position, const Rules& rules, const Options& options) {
  // The count and the target have the limits of any puzzle. Only the values are freer.
  validate({std::vector<Number>(position.numbers.size(), 1), position.target}, rules);
  for (const Number& value : position.numbers) {
    if (!allows(rules.arithmetic, value)) {
      throw InvalidInput(value.to_string() + " cannot be on the table when the arithmetic is " +
                         std::string(to_string(rules.arithmetic)));
    }
  }
  return leading_to(detail::solve_position(position, rules, options), position.target, rules.goal);
}

}  // namespace twentyfour
