#include "check/objections.hpp"

#include <algorithm>

namespace twentyfour::detail {
namespace {

Verdict unavailable(const Number& card, const Node& culprit, Side side,
                    std::span<const Number> hand) {
  std::size_t used = 0;
  for (const Node& node : side) {
    if (!node.is_number()) continue;
    all_cards_of(node, [&](const Number& each) {
      used += each == card ? 1 : 0;
      return true;
    });
  }
  const auto held = static_cast<std::size_t>(std::ranges::count(hand, card));
  return {.place = culprit.symbol.place(),
          .number = card,
          .fault = held == 0 ? Fault::not_dealt : Fault::overused,
          .symbol = culprit.numeral != nullptr ? card.to_string() : "",
          .numbers = {hand.begin(), hand.end()},
          .used = used,
          .held = held};
}

Verdict oversized(const Node& node, const Rules& rules) {
  return {.place = node.whole.place(),
          .number = Number::ratio(largest_value(rules).value()),
          .fault = Fault::oversized_step};
}

/// Of the first node that has no value.
Verdict failure_of(const Node& node, const Rules& rules) {
  if (node.too_large) return oversized(node, rules);
  if (node.op == division_under(rules) && node.right().value == 0) {
    return {.place = node.right().whole.place(), .fault = Fault::division_by_zero};
  }
  return {.place = node.whole.place(), .fault = Fault::no_value};
}

Verdict illegal_result(const Node& node, const Rules& rules) {
  const Number& result = node.value;
  Fault fault = Fault::irrational_step;
  if (!allows(rules.arithmetic, result)) {
    fault = result == 0 ? Fault::zero_step : Fault::negative_step;
    if (!result.is_whole()) fault = Fault::fraction_step;
  } else if (result.is_rational() || rules.extras.sqrt) {
    return oversized(node, rules);
  }
  return {.place = node.whole.place(), .step = node.step(), .fault = fault};
}

}  // namespace

Objection test_operators(Side side, const Rules& rules, bool allow_negation) {
  const auto is_plain_sign = [&rules](const Node& node) {
    return node.kind == Node::Kind::sign && !rules.extras.negate;
  };
  if (const auto sign = std::ranges::find_if(side, is_plain_sign);
      sign != side.end() && !allow_negation) {
    return Verdict{.place = sign->symbol.place(), .fault = Fault::sign};
  }
  // The parser has seen to the extras.
  if (rules.operators == Operators{}) return std::nullopt;
  for (const Node& node : side) {
    // A plain minus sign counts as subtraction, or 5+-3 would get round a ban on it.
    if ((node.kind == Node::Kind::operation || is_plain_sign(node)) && !allows(rules, node.op)) {
      return Verdict{.place = node.symbol.place(), .fault = Fault::banned_operator};
    }
  }
  return std::nullopt;
}

Objection test_cards(Side side, std::span<const Number> hand, Taken& taken) {
  Number missing;
  const auto take = [&](const Number& wanted) {
    for (std::size_t card = 0; card < hand.size(); ++card) {
      if (taken[card] || hand[card] != wanted) continue;
      taken[card] = true;
      return true;
    }
    missing = wanted;
    return false;
  };
  for (const Node& node : side) {
    if (node.is_number() && !all_cards_of(node, take))
      return unavailable(missing, node, side, hand);
  }
  return std::nullopt;
}

Objection test_arithmetic(Side side, const Rules& rules) {
  Objection failure;
  if (!side.back().has_value) {
    failure = failure_of(*std::ranges::find(side, false, &Node::has_value), rules);
    if (failure->fault == Fault::division_by_zero) return failure;
  }
  for (const Node& node : side) {
    if (!node.has_value) break;
    const bool is_card = node.is_number() && node.numeral == nullptr;
    if (!is_card && !allows(rules, node.value)) return illegal_result(node, rules);
  }
  return failure;
}

Objection test_equality(Side side, const Rules& rules, const Number& value) {
  const Node& whole = side.back();
  if (!whole.has_value) return failure_of(*std::ranges::find(side, false, &Node::has_value), rules);
  if (whole.value == value) return std::nullopt;
  return Verdict{.value = value,
                 .place = whole.whole.place(),
                 .number = whole.value,
                 .fault = Fault::unequal_sides};
}

bool left_needs_brackets(Operator op, Precedence left) { return left < row_of(op).loosest_left(); }

bool right_needs_brackets(Operator op, Precedence right) {
  const OperatorRow& row = row_of(op);
  return right < row.loosest_right() && !(row.commutes && right == row.precedence);
}

}  // namespace twentyfour::detail
