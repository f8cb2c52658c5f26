#include "wording/hints.hpp"

#include "twentyfour/internal/advice.hpp"

namespace twentyfour::detail {
namespace {

std::string outlook(const Answer& answer, const std::string& wanted, Goal goal) {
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

std::string name_of(Operator op) {
  switch (op) {
    case Operator::add:
      return "an addition";
    case Operator::subtract:
      return "a subtraction";
    case Operator::multiply:
      return "a multiplication";
    case Operator::power:
      return "a power";
    case Operator::negate:
      return "a change of sign";
    case Operator::sqrt:
      return "a square root";
    case Operator::factorial:
      return "a factorial";
    case Operator::double_factorial:
      return "a double factorial";
    case Operator::truncated_divide:
    case Operator::divide:
      return "a division";
  }
  return {};
}

}  // namespace

std::string sentence_for(const Hint& hint, const Answer& answer, const Number& target, Goal goal) {
  if (hint.kind == HintKind::outlook) return outlook(answer, target.to_string(), goal);
  if (hint.op) return "The last step is " + name_of(*hint.op) + '.';
  if (hint.step) return "Start with " + hint.step->to_string() + '.';
  const std::string value = answer.expression->value().to_string();
  if (answer.expression->steps().empty()) return "You already have " + value + '.';
  return "One answer is " + answer.expression->to_string() + " = " + value + '.';
}

std::string_view what_it_admits(Arithmetic arithmetic) {
  if (arithmetic == Arithmetic::non_negative) return "a step of zero";
  return arithmetic == Arithmetic::integers ? "negative numbers" : "fractions";
}

}  // namespace twentyfour::detail
