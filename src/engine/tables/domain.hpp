#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "engine/tables/small_fractions.hpp"
#include "engine/tables/whole_numbers.hpp"
#include "engine/tables/wide_numbers.hpp"
#include "rules/gate.hpp"

// A domain is the kind of value that a search works in. This file picks the narrowest one that is
// proven to hold every value of a hand, so that an overflow can never pass for "impossible".
namespace twentyfour::detail {

/// Which steps a search takes: a sharper form of Arithmetic.
enum class Steps : std::uint8_t {
  positive,
  non_negative,
  integers,
  non_negative_fractions,
  fractions
};

constexpr bool has_fractions(Steps steps) { return steps >= Steps::non_negative_fractions; }
constexpr bool has_negatives(Steps steps) {
  return steps == Steps::integers || steps == Steps::fractions;
}

constexpr Arithmetic arithmetic_of(Steps steps) {
  if (has_fractions(steps)) return Arithmetic::fractions;
  if (steps == Steps::integers) return Arithmetic::integers;
  return steps == Steps::positive ? Arithmetic::positive : Arithmetic::non_negative;
}

inline bool allows(Steps steps, const Number& result) {
  return allows(arithmetic_of(steps), result) && (has_negatives(steps) || result.numerator() >= 0);
}

/// The fewest kinds of step that still find every value from `lowest_target` up. If no card is
/// negative, negative steps can be left out whenever any of them can be turned round: (a-b)*(c-d)
/// is (b-a)*(d-c), and x+(a-b) is x-(b-a).
inline Steps steps_needed(const Rules& rules, std::span<const Number> cards,
                          const Number& lowest_target) {
  const auto is_negative = [](const Number& value) { return value.numerator() < 0; };
  const bool turns_round =
      rules.order == Order::any && rules.operators.add && suits_fast_kernels(rules);
  const bool negatives = std::ranges::any_of(cards, is_negative) ||
                         (rules.operators.subtract && (is_negative(lowest_target) || !turns_round));
  if (rules.arithmetic == Arithmetic::positive) return Steps::positive;
  if (rules.arithmetic == Arithmetic::non_negative) return Steps::non_negative;
  if (rules.arithmetic == Arithmetic::fractions &&
      (rules.operators.divide || !std::ranges::all_of(cards, &Number::is_whole))) {
    return negatives ? Steps::fractions : Steps::non_negative_fractions;
  }
  return negatives ? Steps::integers : Steps::non_negative;
}

/// `bound` widened to take in one more number. Starting from 1, this bounds the size of every whole
/// value that the numbers make, and |p|+|q| of every fraction p/q. It stops at `int128_max`.
inline Int128 widen_bound(Int128 bound, const Number& number, Steps steps) {
  const Int128 size = magnitude(number.numerator());
  // For whole numbers a+b is at most a*b, once a 1 counts as 2.
  Int128 factor = size < 2 ? size + 1 : size;
  if (has_fractions(steps) && __builtin_add_overflow(size, number.denominator(), &factor)) {
    return int128_max;
  }
  return saturated_product(bound, factor);
}

inline Int128 bound_of(std::span<const Number> numbers, Steps steps) {
  Int128 bound = 1;
  for (const Number& number : numbers) bound = widen_bound(bound, number, steps);
  return bound;
}

/// The same for any `count` of the numbers. Those that widen it most are not the highest, if some
/// are negative or fractions.
inline Int128 bound_of_any(std::size_t count, std::span<const Number> numbers, Steps steps) {
  std::vector<Number> widest(numbers.begin(), numbers.end());
  std::ranges::sort(widest, std::greater{},
                    [steps](const Number& number) { return widen_bound(1, number, steps); });
  return bound_of(std::span(widest).first(count), steps);
}

/// Calls `use` with the narrowest domain that holds `bound`. If even the widest may not,
/// `overflowed` will tell whether a step was lost. `use` is compiled once for each domain, so only
/// a caller that gains from 32 bits should name them as `Narrowest`.
template <typename Narrowest = std::int64_t, typename UseDomain>
auto with_domain(Steps steps, Int128 bound, std::atomic<bool>& overflowed, UseDomain use) {
  const auto whole_numbers = [steps]<typename Int>(Int largest) {
    return WholeNumbers<Int>(has_negatives(steps) ? -largest : steps == Steps::positive);
  };
  if (has_fractions(steps)) {
    if (bound <= SmallFractions::largest) return use(SmallFractions(has_negatives(steps)));
  } else if (bound <= std::numeric_limits<Narrowest>::max()) {
    return use(whole_numbers(std::numeric_limits<Narrowest>::max()));
  } else if (bound <= INT64_MAX) {
    return use(whole_numbers(std::int64_t{INT64_MAX}));
  }
  return use(WideNumbers(arithmetic_of(steps), has_negatives(steps),
                         bound <= WideNumbers::largest ? nullptr : &overflowed));
}

}  // namespace twentyfour::detail
