#include "check/faults.hpp"

#include <array>

namespace twentyfour {

std::string_view to_string(Reason reason) {
  // In the order of the enum.
  constexpr auto names = std::to_array<std::string_view>(
      {"too-long", "no-answer", "syntax", "operator", "unavailable-number", "unused-number",
       "order", "division-by-zero", "illegal-step", "wrong-value", "false-equation", "correct"});
  return names.at(static_cast<std::size_t>(reason));
}

namespace detail {

std::string listed(std::span<const Number> numbers) {
  std::string text;
  for (const Number& number : numbers)
    text.append(text.empty() ? "" : " ").append(number.to_string());
  return text;
}

Verdict forbidden_operator(Operator op, Operators allowed, Place place) {
  std::string message = std::string("You may not use ") + static_cast<char>(op) + " here, only";
  for (const char symbol : to_string(allowed)) message += {' ', symbol};
  return {.reason = Reason::illegal_operator, .message = message + '.', .place = place};
}

Verdict out_of_order(const Number& number, std::span<const Number> order, Place place) {
  return {.reason = Reason::order,
          .message = number.to_string() + " is out of place: keep the numbers in the order " +
                     listed(order) + '.',
          .place = place,
          .number = number};
}

Verdict division_by_zero(Place place) {
  return {.reason = Reason::division_by_zero,
          .message = "You divided by 0, which cannot be done.",
          .place = place};
}

Verdict illegal_step(const Step& step, Place place) {
  const char* rule = "no step may be negative.";
  if (step.result == 0) rule = "no step may be 0.";
  if (!step.result.is_whole()) rule = "every step must be a whole number.";
  return {.reason = Reason::illegal_step,
          .message = step.to_string() + ", but " + rule,
          .place = place,
          .step = step};
}

Verdict wrong_value(const Number& value, const Number& target) {
  return {.reason = Reason::wrong_value,
          .message = "That makes " + value.to_string() + ", not " + target.to_string() + '.',
          .value = value};
}

Verdict correct(const Number& value) {
  return {.reason = Reason::correct, .message = "Correct.", .value = value};
}

}  // namespace detail
}  // namespace twentyfour
