#include "wording/verdicts.hpp"

namespace twentyfour::detail {
namespace {

/// "4, 6 and 12".
std::string listed(std::span<const Number> numbers) {
  std::string text;
  for (const Number& number : numbers) {
    if (!text.empty()) text += &number == &numbers.back() ? " and " : ", ";
    text += number.to_string();
  }
  return text;
}

std::string times(std::size_t count) {
  if (count <= 2) return count == 1 ? "once" : "twice";
  return std::to_string(count) + " times";
}

std::string spaced(Operators operators) {
  std::string text;
  for (const char symbol : to_string(operators)) text += {' ', symbol};
  return text;
}

}  // namespace

std::string sentence_for(const Verdict& verdict) {
  const auto symbol = [&] { return '\'' + verdict.symbol + '\''; };
  const auto number = [&] { return verdict.number.value().to_string(); };
  const auto value = [&] { return verdict.value.value().to_string(); };
  const auto step = [&] { return verdict.step.value().to_string(); };
  const auto numbers = [&] { return listed(verdict.numbers) + '.'; };
  switch (verdict.fault) {
    case Fault::none:
      break;
    case Fault::too_many_bytes:
      return "The answer is longer than " + std::to_string(max_answer_bytes) + " bytes.";
    case Fault::too_deep:
      return "The brackets go more than " + std::to_string(max_bracket_depth) + " deep.";
    case Fault::too_large:
      return "A number here is too big to work with: it needs more than 38 digits.";
    case Fault::no_answer:
      return "No answer was found.";
    case Fault::unknown_symbol:
      return (verdict.symbol.empty() ? "A character that cannot be shown" : symbol()) +
             " does not belong here: use only numbers," + spaced(verdict.operators) +
             " and brackets.";
    case Fault::missing_number:
      return "A number is missing " +
             (verdict.symbol.empty() ? "at the end" : "before " + symbol()) + '.';
    case Fault::missing_operator:
      return "Put one of" + spaced(verdict.operators) + " before " + symbol() + '.';
    case Fault::unmatched_bracket:
      return "The bracket " + symbol() + " needs a matching one.";
    case Fault::ambiguous:
      return "This can be read in two ways: write a * before " + symbol() + ", or add brackets.";
    case Fault::not_a_step:
      return "Write each step like 4 + 8 = 12.";
    case Fault::banned_operator:
      // Only a product is written with no symbol.
      return "You may not " + (verdict.symbol.empty() ? "multiply" : "use " + symbol()) +
             " here, only" + spaced(verdict.operators) + '.';
    case Fault::sign:
      return "A + or - must stand between two numbers, not in front of one.";
    case Fault::not_dealt:
      return "You used " + verdict.symbol + ", but you have " + numbers();
    case Fault::overused:
      return "You can use " + verdict.symbol + " only " + times(verdict.held) +
             ", but you used it " + times(verdict.used) + '.';
    case Fault::not_left:
      return (verdict.held == 0 ? "There is no " : "There is no other ") + verdict.symbol +
             " to use: you have " + numbers();
    case Fault::unused:
      return "Use every number: you still have " + numbers();
    case Fault::unlisted:
      return "Your list of what is left should also have " + numbers();
    case Fault::unfinished:
      return "Keep going: you still have " + numbers();
    case Fault::out_of_order:
      return number() + " is in the wrong place: the order must be " + numbers();
    case Fault::division_by_zero:
      return "You divided by 0, which cannot be done.";
    case Fault::fraction_step:
      return step() + ", but every step must make a whole number.";
    case Fault::negative_step:
      return step() + ", but no step may go below 0.";
    case Fault::zero_step:
      return step() + ", but no step may make 0.";
    case Fault::wrong_value:
      return "That makes " + value() + ", not " + verdict.target.value().to_string() + '.';
    case Fault::unequal_sides:
      return "That makes " + value() + ", but you wrote that it equals " + number() + '.';
    case Fault::miscalculated:
      return step() + ", not " + verdict.symbol + '.';
  }
  return "Correct.";
}

}  // namespace twentyfour::detail
