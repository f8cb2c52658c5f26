#include <algorithm>
#include <array>

#include "twentyfour/internal/advice.hpp"
#include "twentyfour/internal/hint_text.hpp"
#include "twentyfour/internal/operators.hpp"

namespace twentyfour::detail {
namespace {

std::string noun_for(Operator op) {
  switch (op) {
    case Operator::add:
      return "addition";
    case Operator::subtract:
      return "subtraction";
    case Operator::multiply:
      return "multiplication";
    case Operator::divide:
    case Operator::truncated_divide:
      return "division";
    case Operator::power:
      return "power";
    case Operator::negate:
      return "minus sign";
    case Operator::sqrt:
      return "square root";
    case Operator::factorial:
      return "factorial (!)";
    case Operator::double_factorial:
      return "double factorial (!!)";
  }
  return {};
}

struct HintWriter {
  const Hint& hint;
  const Answer& answer;
  const Spellings& spellings;

  std::string shown(const Number& number) const { return as_typed(number, spellings); }
  std::string value() const { return shown(answer.expression->value()); }

  /// "3 and 8", or with an article "the 2, the 6 and the 7".
  std::string listed(const std::vector<Number>& numbers, const std::string& article = "") const {
    std::string text;
    for (std::size_t place = 0; place < numbers.size(); ++place) {
      if (place > 0) text += place + 1 == numbers.size() ? " and " : ", ";
      text += article + shown(numbers[place]);
    }
    return text;
  }

  std::string outlook(const std::string& wanted, Goal goal) const {
    if (hint.undo) {
      return "Not from there. Undo " + as_typed(*hint.undo, spellings) + " and try another way.";
    }
    if (answer.status == Status::exact) return "Yes, " + wanted + " can be made.";
    if (answer.status == Status::impossible) return "No, " + wanted + " cannot be made.";
    if (answer.status == Status::best) {
      return wanted + " cannot be made; the " +
             (goal == Goal::at_most ? "best below it" : "nearest") + " is " + value() + '.';
    }
    return "The search stopped before it could tell whether " + wanted + " can be made" +
           (answer.expression ? "; the best so far is " + value() : "") + '.';
  }

  std::string sub_goal() const {
    const std::vector<Number>& parts = hint.to_make;
    if (parts.empty()) {
      if (hint.only) return "Adding is all it takes.";
      return hint.cancelling.empty() ? "One " + noun_for(*hint.op) + " is all it takes."
                                     : "You already have " + value() + '.';
    }
    std::string text = hint.only ? "You only need to add and subtract. " : "";
    text += "Try to make ";
    if (!hint.kept) {
      text += listed(parts);
    } else if (parts[0] == parts[1]) {
      text += "another " + shown(*hint.kept);
    } else {
      text +=
          shown(parts[parts[0] == *hint.kept ? 1 : 0]) + ", to go with the " + shown(*hint.kept);
    }
    return text + (row_of(*hint.op).extra ? ". Then use a " + noun_for(*hint.op) + '.' : ".");
  }

  std::string cancelling() const {
    constexpr std::array plurals = {"twos",   "threes", "fours", "fives", "sixes",
                                    "sevens", "eights", "nines", "tens"};
    const std::vector<Number>& cards = hint.cancelling;
    if (cards.empty()) return "";
    const Number& card = cards.front();
    const bool alike = std::ranges::count(cards, card) == std::ssize(cards);
    if (alike && card == 0) return " Adding 0 changes nothing.";
    if (alike && card == 1) return " Multiplying by 1 changes nothing.";
    if (!alike || cards.size() == 1) {
      return " Then use up " + listed(cards, "the ") + " without changing your answer.";
    }
    const bool named = card.is_whole() && card >= 2 && card <= 10;
    return " The " +
           (named ? plurals.at(static_cast<std::size_t>(card.numerator() - 2))
                  : shown(card) + 's') +
           " can cancel.";
  }

  std::string whole_answer() const {
    const Expression& whole = *answer.expression;
    if (whole.postfix().size() > 1) {
      return "One answer is " + as_typed(whole, spellings) + " = " + value() + '.';
    }
    return whole.numerals().empty() ? "You already have " + value() + '.'
                                    : "Write the digits as " + whole.to_string() + '.';
  }
};

}  // namespace

std::string text_of(const Hint& hint, const Answer& answer, const Number& target, Goal goal,
                    const Spellings& spellings) {
  const HintWriter writer = {hint, answer, spellings};
  switch (hint.kind) {
    case HintKind::outlook:
      return writer.outlook(writer.shown(target), goal);
    case HintKind::last_operation:
      return writer.sub_goal() + writer.cancelling();
    case HintKind::first_step:
      return "Start with " + as_typed(*hint.step, spellings) + '.';
    case HintKind::answer:
      return writer.whole_answer();
  }
  return {};
}

std::string_view what_it_admits(Arithmetic arithmetic) {
  if (arithmetic == Arithmetic::non_negative) return "a step of zero";
  return arithmetic == Arithmetic::integers ? "negative numbers" : "fractions";
}

}  // namespace twentyfour::detail
