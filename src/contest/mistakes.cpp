#include "twentyfour/contest/mistakes.hpp"

#include <algorithm>
#include <utility>

#include "contest/problems/parts.hpp"

namespace twentyfour::contest {
namespace {

/// The values of the cards in this order, where each step has one card on its left or its right.
/// No rule describes that shape, so it is the one mistake that the engine is not asked about.
std::vector<Number> chain_values(std::span<const int> cards, const Rules& rules) {
  if (cards.size() == 1) return {cards.front()};
  std::vector<Number> values;
  const auto join = [&](const Number& left, const Number& right) {
    for (const char symbol : {'+', '-', '*', '/'}) {
      if (const auto value = step_result(left, symbol, right, rules)) values.push_back(*value);
    }
  };
  for (const Number& rest : chain_values(cards.first(cards.size() - 1), rules))
    join(rest, cards.back());
  if (cards.size() == 2) return values;
  for (const Number& rest : chain_values(cards.subspan(1), rules)) join(cards.front(), rest);
  return values;
}

std::optional<int> value_of(const std::optional<Expression>& way) {
  return way ? std::optional(static_cast<int>(way->value().numerator())) : std::nullopt;
}

}  // namespace

std::optional<Method> Method::with(Mistake mistake) const {
  Method changed = *this;
  return changed.commit(mistake) ? std::optional(changed) : std::nullopt;
}

std::vector<Mistake> Method::possible_mistakes() const {
  std::vector<Mistake> possible;
  for (std::size_t index = 0; index < mistake_count; ++index) {
    if (with(static_cast<Mistake>(index))) possible.push_back(static_cast<Mistake>(index));
  }
  return possible;
}

bool Method::commit(Mistake mistake) {
  const bool every_shape = rules_.shape == Shape::any && !rules_.brackets && tries_two_pairs_;
  const auto try_only = [this](Orders orders) {
    return std::exchange(orders_, orders) == Orders::all;
  };
  const auto divide_as = [this](Arithmetic arithmetic) {
    return std::exchange(rules_.arithmetic, arithmetic) != arithmetic && rules_.operators.divide;
  };
  switch (mistake) {
    case Mistake::two_pairs:
      tries_two_pairs_ = false;
      return every_shape;
    case Mistake::left_to_right:
      rules_.shape = Shape::left_to_right;
      return every_shape;
    case Mistake::given_order:
      return try_only(Orders::given);
    case Mistake::sorted_order:
      return try_only(Orders::sorted);
    case Mistake::unsorted_start:
      return try_only(Orders::onward);
    case Mistake::truncating:
      return divide_as(Arithmetic::truncating);
    case Mistake::fractions:
      return divide_as(Arithmetic::fractions);
    case Mistake::exact_division:
      return rules_.arithmetic != Arithmetic::positive && divide_as(Arithmetic::integers);
    case Mistake::precedence:
      rules_.brackets = 0;
      [[fallthrough]];
    case Mistake::brackets:
      return std::exchange(rules_.shape, Shape::any) == Shape::left_to_right;
  }
  return false;
}

std::optional<int> Method::value(Cards hand) const {
  if (orders_ == Orders::all && tries_two_pairs_) return value_of(way_for(hand, target_, rules_));
  if (!depends_on_order()) std::ranges::sort(hand);
  if (orders_ == Orders::given || orders_ == Orders::sorted) return value_in_order(hand);
  // No goal of a problem passes its target, so the larger value is the better.
  std::optional<int> best;
  do {
    best = std::max(best, value_in_order(hand));
  } while (best != target_ && std::ranges::next_permutation(hand).found);
  return best;
}

std::optional<int> Method::value_in_order(const Cards& hand) const {
  Rules in_order = rules_;
  in_order.order = Order::given;
  if (tries_two_pairs_) return value_of(way_for(hand, target_, in_order));
  std::optional<int> best;
  for (const Number& value : chain_values(hand, rules_)) {
    const auto whole = static_cast<int>(value.numerator());
    if (value.is_whole() && (rules_.goal == Goal::exact ? whole == target_ : whole <= target_)) {
      best = std::max(best, std::optional(whole));
    }
  }
  return best;
}

}  // namespace twentyfour::contest
