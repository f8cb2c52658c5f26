#include "twentyfour/hints.hpp"

#include "search/position.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace {

std::string outlook(const Answer& answer, const Number& target, Goal goal) {
  const std::string wanted = target.to_string();
  if (answer.status == Status::exact) return "Yes, " + wanted + " can be made.";
  if (answer.status == Status::impossible) return "No, " + wanted + " cannot be made.";
  const std::string value = answer.expression ? answer.expression->value().to_string() : "";
  if (answer.status == Status::best) {
    return wanted + " cannot be made; the " +
           (goal == Goal::at_most ? "best below it" : "nearest") + " is " + value + '.';
  }
  return "The search stopped before it could tell whether " + wanted + " can be made" +
         (answer.expression ? "; the best so far is " + value : "") + '.';
}

const char* name_of(Operator op) {
  if (op == Operator::add) return "an addition";
  if (op == Operator::subtract) return "a subtraction";
  return op == Operator::multiply ? "a multiplication" : "a division";
}

Hints leading_to(Answer answer, const Number& target, Goal goal) {
  std::vector<Hint> hints = {{HintKind::outlook, outlook(answer, target, goal)}};
  if (const auto& expression = answer.expression) {
    const std::vector<Step> steps = expression->steps();
    if (!steps.empty()) {
      hints.push_back({.kind = HintKind::last_operation,
                       .text = std::string("The last step is ") + name_of(steps.back().op) + '.',
                       .op = steps.back().op});
    }
    if (steps.size() > 1) {
      hints.push_back({.kind = HintKind::first_step,
                       .text = "Start with " + steps.front().to_string() + '.',
                       .step = steps.front()});
    }
    const std::string value = expression->value().to_string();
    hints.push_back({HintKind::answer, steps.empty() ? "You already have " + value + '.'
                                                     : "One answer is " + expression->to_string() +
                                                           " = " + value + '.'});
  }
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
