#include "check/faults.hpp"

#include <algorithm>
#include <array>

namespace twentyfour::detail {
namespace {

bool unavailable(const Number& card, const Node& culprit, Side side, std::span<const Number> hand,
                 Verdict& facts) {
  for (const Node& node : side)
    facts.used += static_cast<std::size_t>(std::ranges::count(node.cards(), card));
  facts.held = static_cast<std::size_t>(std::ranges::count(hand, card));
  facts.number = card;
  facts.numbers.assign(hand.begin(), hand.end());
  if (culprit.numeral != nullptr) facts.symbol = card.to_string();
  return fail(facts, facts.held == 0 ? Fault::not_dealt : Fault::overused, culprit.symbol);
}

/// `node` is the first step that has no value, or has one that the rules forbid.
Verdict fault_of_step(const Node& node, const Rules& rules) {
  if (node.divides_by_zero()) return facts_of({Fault::division_by_zero, node.right().whole});
  if (!node.has_value && !node.too_large) return facts_of({Fault::no_value, node.whole});
  const Number& result = node.value;
  Fault fault = Fault::irrational_step;
  if (node.has_value && !allows(rules.arithmetic, result)) {
    fault = result == 0 ? Fault::zero_step : Fault::negative_step;
    if (!result.is_whole()) fault = Fault::fraction_step;
  } else if (node.too_large || result.is_rational() || rules.extras.sqrt) {
    const Number largest = Number::ratio(largest_value(rules).value_or(0));
    return {.place = node.whole, .number = largest, .fault = Fault::oversized_step};
  }
  return {.place = node.whole, .step = node.step(), .fault = fault};
}

}  // namespace

bool passes_operators(Side side, const Rules& rules, bool allow_negation, Verdict& facts) {
  if (!allow_negation && !rules.extras.negate) {
    const auto sign = std::ranges::find(side, Node::Kind::sign, &Node::kind);
    if (sign != side.end()) return fail(facts, Fault::sign, sign->symbol);
  }
  // The parser has seen to the extras.
  if (rules.operators == Operators{}) return true;
  for (const Node& node : side) {
    // Without `negate` a minus sign counts as subtraction, or 5+-3 would get round a ban on it.
    if (node.is_number() || (node.kind == Node::Kind::sign && rules.extras.negate)) continue;
    if (!allows(rules, node.op)) return fail(facts, Fault::banned_operator, node.symbol);
  }
  return true;
}

bool passes_cards(Side side, std::span<const Number> hand, Use use, Verdict& facts) {
  std::array<bool, max_hand_size> taken = {};
  for (const Node& node : side) {
    for (const Number& wanted : node.cards()) {
      std::size_t card = 0;
      while (card < hand.size() && (taken[card] || hand[card] != wanted)) ++card;
      if (card == hand.size()) return unavailable(wanted, node, side, hand, facts);
      taken[card] = true;
    }
  }
  for (std::size_t card = 0; card < hand.size(); ++card) {
    if (use == Use::all && !taken[card]) facts.numbers.push_back(hand[card]);
  }
  if (facts.numbers.empty()) return true;
  facts.number = facts.numbers.front();
  return fail(facts, Fault::unused);
}

bool passes_arithmetic(Side side, const Rules& rules, Verdict& facts) {
  const bool anything_goes = rules.arithmetic == Arithmetic::fractions && !largest_value(rules);
  if (anything_goes && side.back().has_value) return true;
  const auto is_illegal = [&rules](const Node& node) {
    const bool is_card = node.is_number() && node.numeral == nullptr;
    return !node.has_value || (!is_card && !allows(rules, node.value));
  };
  auto culprit = std::ranges::find(side, false, &Node::has_value);
  if (culprit == side.end() || !culprit->divides_by_zero())
    culprit = std::ranges::find_if(side, is_illegal);
  if (culprit != side.end()) facts = fault_of_step(*culprit, rules);
  return culprit == side.end();
}

Verdict judge_equality(Side side, const Rules& rules, const Number& value) {
  const Node& all = side.back();
  if (!all.has_value)
    return fault_of_step(*std::ranges::find(side, false, &Node::has_value), rules);
  if (all.value == value) return {};
  return {.value = value, .place = all.whole, .number = all.value, .fault = Fault::unequal_sides};
}

std::size_t brackets_needed(Precedence left, Operator op, Precedence right) {
  const OperatorRow& row = row_of(op);
  const bool left_needs = row.arity() == 2 && left < row.loosest_left();
  return (left_needs ? 1U : 0U) + (right < row.loosest_right_regrouped() ? 1U : 0U);
}

}  // namespace twentyfour::detail
