#include <algorithm>
#include <array>

#include "rules/operators.hpp"
#include "twentyfour/formula.hpp"
#include "twentyfour/hints.hpp"
#include "twentyfour/names.hpp"

namespace twentyfour {
namespace {

std::string noun_for(Operator op) {
  if (op == Operator::add) return "addition";
  if (op == Operator::subtract) return "subtraction";
  if (op == Operator::multiply) return "multiplication";
  if (op == Operator::power) return "power";
  if (op == Operator::negate) return "minus sign";
  if (op == Operator::sqrt) return "square root";
  if (op == Operator::factorial) return "factorial (!)";
  return op == Operator::double_factorial ? "double factorial (!!)" : "division";
}

std::string_view verb_for(Operator op) {
  return detail::row_of(op == Operator::truncated_divide ? Operator::divide : op).name;
}

struct HintWriter {
  const Hint& hint;
  const Answer& answer;
  const Spellings& spellings;

  std::string shown(const Number& number) const { return as_typed(number, spellings); }
  std::string value() const { return shown(answer.expression->value()); }

  std::string outlook(const std::string& wanted, const Rules& rules) const {
    if (hint.undo) {
      return "Not from there. Undo " + as_typed(*hint.undo, spellings) + " and try another way.";
    }
    if (answer.status == Status::exact) return "Yes, " + wanted + " can be made.";
    const std::string out_of_reach = wanted + " cannot be made" + limits_that_matter(rules);
    if (answer.status == Status::impossible) return "No, " + out_of_reach + '.';
    if (answer.status == Status::best) {
      return out_of_reach + "; the " + (rules.goal == Goal::at_most ? "best below it" : "nearest") +
             " is " + value() + '.';
    }
    return "It is not known whether " + wanted + " can be made, because " +
           std::string(why_stopped(answer.stopped_by.value_or(Limit::cancelled))) + '.' +
           (answer.expression ? " The best so far is " + value() + '.' : "");
  }

  std::string sub_goal() const {
    const std::vector<Number>& parts = hint.to_make;
    const bool uses_all = hint.cancelling.empty();
    if (parts.empty()) {
      if (hint.only) return uses_all ? "Adding is all it takes." : "Adding makes " + value() + '.';
      return uses_all ? "One " + noun_for(*hint.op) + " is all it takes."
                      : "You already have " + value() + '.';
    }
    const std::string opening = hint.only && uses_all ? "You only need to add and subtract. " : "";
    return opening + idea() + "Try to make " + aim() + key_step();
  }

  std::string idea() const {
    if (hint.idea == Idea::fraction) return "You will need a fraction on the way. ";
    if (hint.idea == Idea::negative) return "You will need to go below zero on the way. ";
    if (hint.idea == Idea::overshoot)
      return "You will need to go well past " + value() + " and come back. ";
    return hint.idea ? "Think of the times tables. " : "";
  }

  std::string aim() const {
    const std::vector<Number>& parts = hint.to_make;
    if (!hint.kept) return listed(parts, spellings);
    if (parts[0] == parts[1]) return "another " + shown(*hint.kept);
    return shown(parts[parts[0] == *hint.kept ? 1 : 0]);
  }

  std::string key_step() const {
    const Operator op = hint.op.value();
    if (detail::row_of(op).extra != nullptr) {
      return (hint.kept ? ", to go with the " + shown(*hint.kept) : "") + ". Then use a " +
             noun_for(op) + '.';
    }
    if (!hint.kept || hint.to_make[0] == hint.to_make[1])
      return ", then " + std::string(verb_for(op)) + '.';
    const std::string card = "the " + shown(*hint.kept);
    const bool card_first = hint.to_make[0] == *hint.kept;
    if (op == Operator::add) return ", then add " + card + '.';
    if (op == Operator::subtract)
      return card_first ? ", then take it away from " + card + '.'
                        : ", then take away " + card + '.';
    if (op == Operator::multiply) return ", then multiply it by " + card + '.';
    return card_first ? ", then divide " + card + " by it." : ", then divide it by " + card + '.';
  }

  std::string first_step() const {
    const Step& step = hint.step.value();
    if (step.op != Operator::divide || !step.left.is_whole() || !step.right.is_whole() ||
        step.result.is_whole())
      return "Start with " + as_typed(step, spellings) + '.';
    return "Start by dividing " + shown(step.left) + " by " + shown(step.right) +
           ", and keep the fraction " + shown(step.result) + '.';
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
      return " Then use up " + listed(cards, spellings, "the ") + " without changing your answer.";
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
      const std::string text = as_typed(whole, spellings);
      // A sign on one number is written as a step, -(7), or it would look like no work at all.
      return "One answer is " +
             (text == value() ? working_of(whole, spellings).back() : text + " = " + value()) + '.';
    }
    return whole.numerals().empty() ? "You already have " + value() + '.'
                                    : "Write the digits as " + whole.to_string() + '.';
  }
};

}  // namespace

std::string_view to_string(Idea idea) {
  return name_for(idea, {"fraction", "negative", "overshoot", "times-tables"});
}

std::string text_of(const Hint& hint, const Answer& answer, const Number& target,
                    const Rules& rules, const Spellings& spellings) {
  const Spellings as_written =
      answer.expression ? spellings_of(*answer.expression, spellings) : spellings;
  const HintWriter writer = {hint, answer, as_written};
  if (hint.kind == HintKind::outlook) return writer.outlook(writer.shown(target), rules);
  if (hint.kind == HintKind::sub_goal) return writer.sub_goal() + writer.cancelling();
  return hint.kind == HintKind::first_step ? writer.first_step() : writer.whole_answer();
}

std::string Copies::sentence(const Rules& rules) const {
  const std::string taken = "That takes " + counted(count, "card");
  if (!proven_least) return taken + ", which is not proven to be the fewest.";
  return taken + ", which is proven to be the fewest" + limits_that_matter(rules) + '.';
}

std::string_view what_it_admits(Arithmetic arithmetic) {
  if (arithmetic == Arithmetic::non_negative) return "a step of zero";
  return arithmetic == Arithmetic::integers ? "negative numbers" : "fractions";
}

}  // namespace twentyfour
