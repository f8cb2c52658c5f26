#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "engine/solutions/ways.hpp"
#include "rating/coefficients.hpp"
#include "rating/labour.hpp"

namespace twentyfour::detail {

/// Measures steps against one target. A way's features are the sum of its steps' and its hand's.
/// `Features` collects them with `add(feature, amount)`.
template <typename Features>
class FeatureReader {
 public:
  explicit FeatureReader(const Number& target) : target_(top_of(target)) {}

  Features of_hand(std::span<const Number> numbers) const {
    const auto is_first = [&](const Number& card) {
      return &card == &*std::ranges::find(numbers, card);
    };
    const auto is_divisor = [&](const Number& card) { return card != 1 && divides_target(card); };
    // The data is all of four cards to 24, so it says nothing of higher counts than these.
    const auto up_to = [](Fixed most, Fixed count) { return std::min(count, most) * fixed_one; };
    Features features = {};
    features.add(feature::different_cards, up_to(6, std::ranges::count_if(numbers, is_first)));
    features.add(feature::ones, up_to(3, std::ranges::count(numbers, Number(1))));
    features.add(feature::divisors, up_to(4, std::ranges::count_if(numbers, is_divisor)));
    return features;
  }

  Features of_step(const Join& join, const Part& result, bool last) const {
    Features features = {};
    flag(features, feature::multiplies, join.op == Operator::multiply);
    flag(features, feature::adds_twins,
         join.op == Operator::add && join.left->value == join.right->value);
    flag(features, feature::awkward, !result.value.is_whole() || result.value.numerator() < 0);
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
  static void flag(Features& features, const Feature& feature, bool present) {
    if (present) features.add(feature, fixed_one);
  }

  Fixed size_of(std::uint64_t whole) const { return times(log2_of(whole + 1), size_scale_); }

  bool divides_target(const Number& card) const {
    return card.is_whole() && card != 0 && target_ != 0 && target_ % top_of(card) == 0;
  }

  void read_working(const Join& join, Features& features) const {
    const std::uint64_t left = top_of(join.left->value);
    const std::uint64_t right = top_of(join.right->value);
    if (join.op == Operator::add) {
      flag(features, feature::adds_one, join.left->value == 1 || join.right->value == 1);
      flag(features, feature::carries, left % 10 + right % 10 >= 10);
    } else if (row_of(join.op).precedence == Precedence::product) {
      features.add(join.op == Operator::multiply ? feature::product_size : feature::dividend_size,
                   size_of(std::max(left, right)));
      flag(features, feature::by_two,
           join.right->value == 2 || (join.op == Operator::multiply && join.left->value == 2));
    }
  }

  void read_result(const Join& join, const Part& result, Features& features) const {
    const std::uint64_t made = top_of(result.value);
    const Fixed size = std::min(size_of(made), log2_of(25));
    features.add(feature::result_size, size);
    if (result.cards == 2) {
      features.add(feature::first_result_size, size);
      flag(features, feature::first_subtracts, join.op == Operator::subtract);
    }
    flag(features, feature::makes_one, result.value == 1);
    if (result.value.is_whole() && made != 0 && target_ != 0) {
      features.add(feature::shared_factor, times(log2_of(std::gcd(made, target_)), size_scale_));
    }
  }

  void read_ending(const Join& join, bool idle, Features& features) const {
    const bool left_is_card = join.left->cards == 1 && join.right->cards != 1;
    const Part& card = left_is_card ? *join.left : *join.right;
    const Part& rest = left_is_card ? *join.right : *join.left;
    if (card.cards != 1) return flag(features, feature::adds_two_parts, is_additive(join.op));

    const auto near = static_cast<std::uint64_t>(top_of(rest.value) / rest.value.denominator());
    features.add(feature::distance, size_of(std::max(near, target_) - std::min(near, target_)));
    if (idle) return;
    if (is_additive(join.op)) {
      features.add(feature::last_card_size, size_of(top_of(card.value)));
      flag(features, feature::last_card_divides, divides_target(card.value));
    } else {
      flag(features, feature::larger_factor_dealt,
           join.op == Operator::multiply && top_of(card.value) > near);
    }
  }

  std::uint64_t target_;
  /// Makes a large target look like 24. Otherwise every Countdown game would be expert.
  Fixed size_scale_ = log2_of(25) * fixed_one / log2_of(std::max<std::uint64_t>(target_, 24) + 1);
};

}  // namespace twentyfour::detail
