#include "rules/operators.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/options.hpp"

namespace twentyfour {
namespace {

using detail::operator_table;
using detail::OperatorRow;

/// A wrong answer in training costs one sentence, so it is built in one allocation.
template <typename... Parts>
std::string joined(const Parts&... parts) {
  constexpr std::size_t usual_size = 80;
  std::string text;
  text.reserve(usual_size);
  (text.append(std::string_view(parts)), ...);
  return text;
}

std::string shown(const Number& number, const Spellings& spellings) {
  const auto small = static_cast<int>(number.numerator());
  return number == small ? std::to_string(small) : as_typed(number, spellings);
}

/// Ends a sentence with "4, 6 and 12."
std::string with_list(std::string text, std::span<const Number> numbers,
                      const Spellings& spellings) {
  for (const Number& number : numbers) {
    if (&number != numbers.data())
      text += std::string_view(&number == &numbers.back() ? " and " : ", ");
    text += shown(number, spellings);
  }
  text += '.';
  return text;
}

std::string grouped_digits(std::string digits) {
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string times(std::size_t count) {
  if (count <= 2) return count == 1 ? "once" : "twice";
  return std::to_string(count) + " times";
}

/// " + - * /", or whatever else is allowed. `between` keeps to those with two operands.
std::string allowed(const Verdict& verdict, bool between = false) {
  const Rules rules = {.operators = verdict.operators, .extras = verdict.extras};
  std::string text;
  for (const OperatorRow& row : operator_table) {
    if (!detail::allows(rules, row.op) || row.op == Operator::negate) continue;
    if (!between || row.arity() == 2) text.append(" ").append(row.symbol);
  }
  return text;
}

std::string too_many_brackets(const Verdict& verdict) {
  if (verdict.held == 0) return "That takes brackets, but you may not use any here.";
  return "That takes " + std::to_string(verdict.used) +
         " pairs of brackets, but you may use only " + std::to_string(verdict.held) + '.';
}

std::string sentence_for_fault(const Verdict& verdict, const Spellings& spellings) {
  const auto symbol = [&] { return '\'' + verdict.symbol + '\''; };
  const auto number = [&] { return shown(verdict.number.value(), spellings); };
  const auto value = [&] { return shown(verdict.value.value(), spellings); };
  const auto step = [&] { return as_typed(verdict.step.value(), spellings); };
  const auto listing = [&](const auto&... parts) {
    return with_list(joined(parts...), verdict.numbers, spellings);
  };
  const auto target = [&] { return shown(verdict.target.value(), spellings); };
  switch (verdict.fault) {
    case Fault::none:
      break;
    case Fault::too_many_bytes:
      return "That is too long: the most is " + std::to_string(max_answer_bytes) + " bytes.";
    case Fault::too_deep:
      return "Brackets, powers or roots go more than " + std::to_string(max_bracket_depth) +
             " deep.";
    case Fault::too_large:
      return "A number here is too big to work with: it needs more than 38 digits.";
    case Fault::no_answer:
      return "No answer was found.";
    case Fault::unknown_symbol:
      return (verdict.symbol.empty() ? "A character that cannot be shown" : symbol()) +
             " does not belong here: use only numbers," + allowed(verdict) + " and brackets.";
    case Fault::leading_zero:
      return "A number may not start with 0, as " + verdict.symbol + " does.";
    case Fault::missing_number:
      return "A number is missing " +
             (verdict.symbol.empty() ? "at the end" : "before " + symbol()) + '.';
    case Fault::missing_operator:
      return "Put one of" + allowed(verdict, true) + " before " + symbol() + '.';
    case Fault::unmatched_bracket:
      return "The bracket " + symbol() + " needs a matching one.";
    case Fault::ambiguous:
      return "This can be read in two ways: write a * before " + symbol() + ", or add brackets.";
    case Fault::unread_word:
      return (verdict.symbol.empty() ? "A character that cannot be shown" : symbol()) +
             " is not understood here: write each step with signs, like 4 + 8 = 12.";
    case Fault::not_a_step:
      return "Write each step like 4 + 8 = 12.";
    case Fault::banned_operator:
      // Only a product is written with no symbol.
      return "You may not " + (verdict.symbol.empty() ? "multiply" : "use " + symbol()) +
             " here, only" + allowed(verdict) + '.';
    case Fault::sign:
      return "A + or - must stand between two numbers, not in front of one.";
    case Fault::not_dealt:
      return listing("You used ", verdict.symbol, ", but you have ");
    case Fault::overused:
      return joined("You can use ", verdict.symbol, " only ", times(verdict.held),
                    ", but you used it ", times(verdict.used), ".");
    case Fault::not_left:
      return listing((verdict.held == 0 ? "There is no " : "There is no other "), verdict.symbol,
                     " to use: you have ");
    case Fault::unused:
      return listing("Use every number: you still have ");
    case Fault::unlisted:
      return listing("Your list of what is left should also have ");
    case Fault::unfinished:
      return listing("Keep going: you still have ");
    case Fault::out_of_order:
      return listing(number(), " is in the wrong place: the order must be ");
    case Fault::division_by_zero:
      return "You divided by 0, which cannot be done.";
    case Fault::fraction_step:
      return step() + ", but every step must make a whole number.";
    case Fault::negative_step:
      return step() + ", but no step may go below 0.";
    case Fault::zero_step:
      return step() + ", but no step may make 0.";
    case Fault::wrong_value:
      return joined("That makes ", value(), ", not ", target(), ".");
    case Fault::unequal_sides:
      return "That makes " + value() + ", but you wrote that it equals " + number() + '.';
    case Fault::miscalculated:
      return step() + ", not " + verdict.symbol + '.';
    case Fault::rounded:
      return verdict.symbol + " is close, but not exact: keep it as " +
             verdict.step.value().result.to_string() + '.';
    case Fault::too_many_readings:
      return "This can be read in too many ways: write it more simply.";
    case Fault::too_much_working:
      return "That is too much working: the most is " + std::to_string(max_working_steps) +
             " steps, in 1 MiB.";
    case Fault::joined_result:
      return "You cannot write " + verdict.symbol +
             " with a number that you worked out, only with the ones you started with.";
    case Fault::not_left_to_right:
      return "Go from left to right, one new number at a time: " + verdict.symbol +
             " cannot be worked out on its own.";
    case Fault::too_many_brackets:
      return too_many_brackets(verdict);
    case Fault::no_value:
      return verdict.symbol + " does not make a number that this game can use.";
    case Fault::irrational_step:
      return step() + ", but every step must make a whole number or a fraction.";
    case Fault::oversized_step:
      return verdict.symbol + " needs a number bigger than " + grouped_digits(number()) +
             ", which is not allowed here.";
    case Fault::not_best:
      return "That makes " + value() + ", but you can make " + number() +
             (verdict.number == verdict.target ? " exactly."
                                               : ", which is closer to " + target() + '.');
    case Fault::false_claim:
      return verdict.number == verdict.target
                 ? "There is a way to make " + number() + ": keep looking."
                 : "Get as close as you can: there is a way to make " + number() + '.';
    case Fault::undecided:
      return joined("It is not known whether that is the best answer: ",
                    why_stopped(verdict.stopped_by.value_or(Limit::time)), ".");
  }
  return "Correct.";
}

}  // namespace

std::string sentence_for(const Verdict& verdict, const Spellings& spellings) {
  std::string text = sentence_for_fault(verdict, spellings);
  if (verdict.lacks_brackets) text += " With brackets in the right places, it would work.";
  return text;
}

std::string_view sentence_for(Remark remark) {
  switch (remark) {
    case Remark::run_on:
      return "A tip: = means \"is the same as\", so start each new step afresh: 2 + 3 = 5, 5 * 4 = "
             "20.";
    case Remark::rounded:
      break;
  }
  return "A tip: a rounded decimal is only close, but a fraction is exact.";
}

}  // namespace twentyfour
