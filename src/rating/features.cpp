#include "rating/features.hpp"

#include <algorithm>
#include <numeric>

#include "rating/labour.hpp"
#include "rules/operators.hpp"

namespace twentyfour::detail {
namespace {

// Enough for every way of nearly any six numbers, in a small part of a second.
constexpr Quota rating_quota = {.ways = 50'000, .work = 2'000'000};

// The data is all of four cards to 24, so it says nothing of counts past these.
constexpr std::size_t most_different_cards = 6;
constexpr std::size_t most_ones = 3;
constexpr std::size_t most_divisors = 4;

void set(Features& features, Feature feature, Fixed amount) {
  features[static_cast<std::size_t>(feature)] = amount;
}

void flag(Features& features, Feature feature, bool present) {
  set(features, feature, present ? fixed_one : 0);
}

}  // namespace

Ways ways_to_rate(const Puzzle& puzzle, const Rules& rules, Arena& arena, Meter& meter) {
  // Ties and samples must not depend on the order of the cards, where the rules do not.
  Puzzle sorted = puzzle;
  if (rules.order == Order::any) std::sort(sorted.numbers.begin(), sorted.numbers.end());
  if (rules.arithmetic != Arithmetic::truncating) {
    return find_ways(sorted, rules, rating_quota, arena, meter);
  }
  // Those that divide exactly are a sample of the ways, and the ones that people look for.
  Rules exact = rules;
  exact.arithmetic = Arithmetic::integers;
  Ways ways = find_ways(sorted, exact, rating_quota, arena, meter);
  ways.coverage = std::max(ways.coverage, Coverage::sampled);
  return ways;
}

// Sizes shrink so that a large target looks like 24. Otherwise every Countdown game would be
// expert.
FeatureReader::FeatureReader(const Number& target)
    : target_(top_of(target)),
      size_scale_(log2_of(25) * fixed_one / log2_of(std::max<std::uint64_t>(target_, 24) + 1)) {}

Fixed FeatureReader::size_of(std::uint64_t whole) const {
  return times(log2_of(whole + 1), size_scale_);
}

bool FeatureReader::divides_target(const Number& card) const {
  return card.is_whole() && card != 0 && target_ != 0 && target_ % top_of(card) == 0;
}

Features FeatureReader::of_hand(std::span<const Number> numbers) const {
  std::size_t different = 0;
  std::size_t ones = 0;
  std::size_t divisors = 0;
  for (auto card = numbers.begin(); card != numbers.end(); ++card) {
    if (std::find(numbers.begin(), card, *card) == card) ++different;
    if (*card == 1) {
      ++ones;
    } else if (divides_target(*card)) {
      ++divisors;
    }
  }
  Features features = {};
  const auto count = [&features](Feature feature, std::size_t found, std::size_t most) {
    set(features, feature, static_cast<Fixed>(std::min(found, most)) * fixed_one);
  };
  count(Feature::different_cards, different, most_different_cards);
  count(Feature::ones, ones, most_ones);
  count(Feature::divisors, divisors, most_divisors);
  return features;
}

Features FeatureReader::of_step(const Join& join, const Part& result, bool last) const {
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

void FeatureReader::read_working(const Join& join, Features& features) const {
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

void FeatureReader::read_result(const Join& join, const Part& result, Features& features) const {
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

void FeatureReader::read_ending(const Join& join, bool idle, Features& features) const {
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

}  // namespace twentyfour::detail
