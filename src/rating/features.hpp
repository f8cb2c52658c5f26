#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>

#include "engine/solutions/ways.hpp"
#include "rating/fixed_point.hpp"
#include "rating/labour.hpp"
#include "rules/operators.hpp"
#include "twentyfour/expression.hpp"

namespace twentyfour::detail {

/// What the difficulty model looks at. docs/internals/rating.md says what each one means.
enum class Feature : std::uint8_t {
  // Of any step.
  multiplies,
  product_size,
  dividend_size,
  by_two,
  adds_one,
  adds_twins,
  carries,
  awkward,
  // Of a step before the last.
  result_size,
  first_result_size,
  first_subtracts,
  makes_one,
  shared_factor,
  // Of the last step.
  adds_two_parts,
  distance,
  larger_factor_dealt,
  last_card_size,
  last_card_divides,
  // Of the hand.
  different_cards,
  ones,
  divisors,
};

using Features = std::array<Fixed, static_cast<std::size_t>(Feature::divisors) + 1>;

inline Step step_of(const Join& join, const Part& made) {
  return {join.left->value, join.op, join.right->value, made.value};
}

/// Measures steps against one target. A way's features are the sum of its steps' and its hand's.
class FeatureReader {
 public:
  // Sizes shrink so that a large target looks like 24. Otherwise every Countdown game would be
  // expert.
  explicit FeatureReader(const Number& target)
      : target_(top_of(target)),
        size_scale_(log2_of(25) * fixed_one / log2_of(std::max<std::uint64_t>(target_, 24) + 1)) {}

  Features of_hand(std::span<const Number> numbers) const {
    int different = 0;
    int ones = 0;
    int divisors = 0;
    for (auto card = numbers.begin(); card != numbers.end(); ++card) {
      if (std::find(numbers.begin(), card, *card) == card) ++different;
      if (*card == 1) ++ones;
      if (*card != 1 && divides_target(*card)) ++divisors;
    }
    // The data is all of four cards to 24, so it says nothing of higher counts than these.
    Features features = {};
    set(features, Feature::different_cards, std::min(different, 6) * fixed_one);
    set(features, Feature::ones, std::min(ones, 3) * fixed_one);
    set(features, Feature::divisors, std::min(divisors, 4) * fixed_one);
    return features;
  }

  Features of_step(const Join& join, const Part& result, bool last) const {
    Features features = {};
    flag(features, Feature::multiplies, join.op == Operator::multiply);
    flag(features, Feature::adds_twins,
         join.op == Operator::add && join.left->value == join.right->value);
    flag(features, Feature::awkward, !result.value.is_whole() || result.value.numerator() < 0);
    // A product or a quotient that is 0 takes no working out either.
    const bool idle = changes_nothing(step_of(join, result)) ||
                      (result.value == 0 && !is_additive(join.op) && target_ == 0);
    if (!idle) read_working(join, features);
    if (last) {
      read_ending(join, idle, features);
    } else {
      read_result(join, result, features);
    }
    return features;
  }

 private:
  static void set(Features& features, Feature feature, Fixed amount) {
    features[static_cast<std::size_t>(feature)] = amount;
  }

  static void flag(Features& features, Feature feature, bool present) {
    set(features, feature, present ? fixed_one : 0);
  }

  Fixed size_of(std::uint64_t whole) const { return times(log2_of(whole + 1), size_scale_); }

  bool divides_target(const Number& card) const {
    return card.is_whole() && card != 0 && target_ != 0 && target_ % top_of(card) == 0;
  }

  void read_working(const Join& join, Features& features) const {
    const std::uint64_t left = top_of(join.left->value);
    const std::uint64_t right = top_of(join.right->value);
    if (join.op == Operator::add) {
      flag(features, Feature::adds_one, join.left->value == 1 || join.right->value == 1);
      flag(features, Feature::carries, left % 10 + right % 10 >= 10);
    } else if (row_of(join.op).precedence == Precedence::product) {
      set(features, join.op == Operator::multiply ? Feature::product_size : Feature::dividend_size,
          size_of(std::max(left, right)));
      flag(features, Feature::by_two,
           join.right->value == 2 || (join.op == Operator::multiply && join.left->value == 2));
    }
  }

  void read_result(const Join& join, const Part& result, Features& features) const {
    const std::uint64_t made = top_of(result.value);
    const Fixed size = std::min(size_of(made), log2_of(25));
    set(features, Feature::result_size, size);
    if (result.cards == 2) {
      set(features, Feature::first_result_size, size);
      flag(features, Feature::first_subtracts, join.op == Operator::subtract);
    }
    flag(features, Feature::makes_one, result.value == 1);
    if (result.value.is_whole() && made != 0 && target_ != 0) {
      set(features, Feature::shared_factor, times(log2_of(std::gcd(made, target_)), size_scale_));
    }
  }

  void read_ending(const Join& join, bool idle, Features& features) const {
    const bool left_is_card = join.left->cards == 1 && join.right->cards != 1;
    const Part& card = left_is_card ? *join.left : *join.right;
    const Part& rest = left_is_card ? *join.right : *join.left;
    if (card.cards != 1) return flag(features, Feature::adds_two_parts, is_additive(join.op));

    const std::uint64_t made = top_of(rest.value);
    const auto near = static_cast<std::uint64_t>(made / rest.value.denominator());
    set(features, Feature::distance, size_of(std::max(near, target_) - std::min(near, target_)));
    if (idle) return;
    if (is_additive(join.op)) {
      set(features, Feature::last_card_size, size_of(top_of(card.value)));
      flag(features, Feature::last_card_divides, divides_target(card.value));
    } else {
      flag(features, Feature::larger_factor_dealt,
           join.op == Operator::multiply && top_of(card.value) > near);
    }
  }

  std::uint64_t target_;
  Fixed size_scale_;
};

}  // namespace twentyfour::detail
