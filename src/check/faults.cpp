#include "check/faults.hpp"

#include <algorithm>

namespace twentyfour::detail {
namespace {

bool unavailable(const Number& card, const Node& culprit, Side side, std::span<const Number> hand,
                 Verdict& facts) {
  for (const Node& node : side) {
    if (!node.is_number()) continue;
    all_cards_of(node, [&](const Number& each) {
      facts.used += each == card ? 1 : 0;
      return true;
    });
  }
  facts.held = static_cast<std::size_t>(std::ranges::count(hand, card));
  facts.number = card;
  facts.numbers.assign(hand.begin(), hand.end());
  if (culprit.numeral != nullptr) facts.symbol = card.to_string();
  return fail(facts, facts.held == 0 ? Fault::not_dealt : Fault::overused, culprit.symbol);
}

bool oversized(const Node& node, const Rules& rules, Verdict& facts) {
  facts.number = Number::ratio(largest_value(rules).value_or(0));
  return fail(facts, Fault::oversized_step, node.whole);
}

/// `node` is the first step that has no value.
bool lacks_value(const Node& node, const Rules& rules, Verdict& facts) {
  if (node.too_large) return oversized(node, rules, facts);
  if (node.divides_by_zero()) return fail(facts, Fault::division_by_zero, node.right().whole);
  return fail(facts, Fault::no_value, node.whole);
}

bool illegal_result(const Node& node, const Rules& rules, Verdict& facts) {
  const Number& result = node.value;
  Fault fault = Fault::irrational_step;
  if (!allows(rules.arithmetic, result)) {
    fault = result == 0 ? Fault::zero_step : Fault::negative_step;
    if (!result.is_whole()) fault = Fault::fraction_step;
  } else if (result.is_rational() || rules.extras.sqrt) {
    return oversized(node, rules, facts);
  }
  facts.step = node.step();
  return fail(facts, fault, node.whole);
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

bool passes_cards(Side side, std::span<const Number> hand, Taken& taken, Verdict& facts) {
  for (const Node& node : side) {
    const auto take = [&](const Number& wanted) {
      for (std::size_t card = 0; card < hand.size(); ++card) {
        if (taken[card] || hand[card] != wanted) continue;
        taken[card] = true;
        return true;
      }
      return unavailable(wanted, node, side, hand, facts);
    };
    if (node.is_number() && !all_cards_of(node, take)) return false;
  }
  return true;
}

bool passes_arithmetic(Side side, const Rules& rules, Verdict& facts) {
  const bool anything_goes = rules.arithmetic == Arithmetic::fractions && !largest_value(rules);
  if (anything_goes && side.back().has_value) return true;
  const auto failed = std::ranges::find(side, false, &Node::has_value);
  if (failed != side.end() && failed->divides_by_zero()) return lacks_value(*failed, rules, facts);
  for (const Node& node : side) {
    if (!node.has_value) return lacks_value(node, rules, facts);
    const bool is_card = node.is_number() && node.numeral == nullptr;
    if (!is_card && !allows(rules, node.value)) return illegal_result(node, rules, facts);
  }
  return true;
}

bool passes_equality(Side side, const Rules& rules, const Number& value, Verdict& facts) {
  const Node& whole = side.back();
  const auto failed = std::ranges::find(side, false, &Node::has_value);
  if (failed != side.end()) return lacks_value(*failed, rules, facts);
  if (whole.value == value) return true;
  facts.value = value;
  facts.number = whole.value;
  return fail(facts, Fault::unequal_sides, whole.whole);
}

std::size_t brackets_needed(Precedence left, Operator op, Precedence right) {
  const OperatorRow& row = row_of(op);
  const bool left_needs = row.arity() == 2 && left < row.loosest_left();
  return (left_needs ? 1U : 0U) + (right < row.loosest_right_regrouped() ? 1U : 0U);
}

}  // namespace twentyfour::detail
