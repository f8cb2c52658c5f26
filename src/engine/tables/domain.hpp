#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/integer.hpp"
#include "engine/tables/whole_numbers.hpp"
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

inline bool allows(Steps steps, const Number& result) {
  const bool sign_fits =
      has_negatives(steps) || result.numerator() >= (steps == Steps::positive ? 1 : 0);
  return sign_fits && (has_fractions(steps) || result.is_whole());
}

/// The result of a step, if `steps` allows it.
inline std::optional<Number> legal_step(Steps steps, const Number& left, Operator op,
                                        const Number& right) {
  const auto result = calculate(left, op, right);
  return result && allows(steps, *result) ? result : std::nullopt;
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
  const Int128 denominator = number.denominator();
  // For whole numbers a+b is at most a*b, once a 1 counts as 2.
  Int128 factor = size < 2 ? size + 1 : size;
  if (has_fractions(steps)) factor = std::min(size, int128_max - denominator) + denominator;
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

/// The domain of fractions for a hand whose numerators and denominators stay below 2^53.
///
/// Reducing a fraction costs more than all the rest of a step, so these are left unreduced and are
/// compared by cross-multiplying. Equal fractions must still land in the same hash slot. Their
/// floating-point quotient does that, since both parts convert exactly and division rounds
/// correctly. It only picks the slot: the integers decide.
class SmallFractions {
 public:
  struct Value {
    std::int64_t numerator;
    std::int64_t denominator;
  };
  static constexpr std::int64_t largest = (std::int64_t{1} << 53U) - 1;
  static constexpr Value vacant = {0, 0};
  static constexpr unsigned values_per_pair = 3;

  explicit SmallFractions(bool negatives) : lowest_(negatives ? -largest : 0) {}

  std::optional<Value> from_number(const Number& number) const {
    if (number.numerator() < lowest_ || size_of(number) > largest) return std::nullopt;
    return Value{static_cast<std::int64_t>(number.numerator()),
                 static_cast<std::int64_t>(number.denominator())};
  }
  static Number to_number(const Value& value) {
    if (value.denominator == 1) return value.numerator;
    if (value.numerator % value.denominator == 0) return value.numerator / value.denominator;
    return Number::ratio(value.numerator, value.denominator);
  }
  static std::optional<Int128> whole_between(const Value& value, Int128 low, Int128 high) {
    if (value.numerator != 0 && magnitude(value.numerator) < value.denominator) return std::nullopt;
    const std::int64_t whole = value.numerator / value.denominator;
    if (whole * value.denominator != value.numerator) return std::nullopt;
    return WholeNumbers<std::int64_t>::whole_between(whole, low, high);
  }

  static bool is_vacant(const Value& value) { return value.denominator == 0; }
  static bool is_zero(const Value& value) { return value.numerator == 0; }
  /// A free slot is 0/0, whose cross products agree with those of any value.
  static bool holds_another(const Value& slot, const Value& value) {
    return Int128{slot.numerator} * value.denominator != Int128{value.numerator} * slot.denominator;
  }
  static std::uint64_t key(const Value& value) {
    const auto bits = std::bit_cast<std::uint64_t>(static_cast<double>(value.numerator) /
                                                   static_cast<double>(value.denominator));
    return bits ^ (bits >> 32U);
  }
  static bool within(const Value& value, Int128 bound) {
    return magnitude(value.numerator) <= bound * value.denominator;
  }

  template <Operator Op>
  [[gnu::always_inline]] bool apply(const Value& left, const Value& right, Value& result) const {
    if (Op == Operator::divide && right.numerator == 0) return false;
    if (!is_short(left) || !is_short(right)) [[unlikely]]
      return apply_to_long<Op>(left, right, result);
    const auto [numerator, denominator] = work_out<Op, std::int64_t>(left, right);
    result = {numerator, denominator};
    return numerator >= lowest_;
  }

 private:
  /// Any step between two such values stays within `largest`.
  static bool is_short(const Value& value) {
    return static_cast<std::uint64_t>((value.numerator + (1 << 25U)) | value.denominator) <
           1U << 26U;
  }

  template <Operator Op, typename Int>
  static std::pair<Int, Int> work_out(const Value& left, const Value& right) {
    const Int first = Int{left.numerator} * right.denominator;
    const Int second = Int{right.numerator} * left.denominator;
    const Int common = Int{left.denominator} * right.denominator;
    if (Op == Operator::add) return {first + second, common};
    if (Op == Operator::subtract) return {first - second, common};
    if (Op == Operator::multiply) return {Int{left.numerator} * right.numerator, common};
    return second < 0 ? std::pair(-first, -second) : std::pair(first, second);
  }

  template <Operator Op>
  [[gnu::noinline]] bool apply_to_long(const Value left, const Value right, Value& result) const {
    const auto [numerator, denominator] = work_out<Op, Int128>(left, right);
    if (magnitude(numerator) > largest || denominator > largest) {
      // Only a step backwards gets here. What is too large even in lowest terms cannot be made.
      const auto reduced = from_number(Number::ratio(numerator, denominator));
      if (reduced) result = *reduced;
      return reduced.has_value();
    }
    result = {static_cast<std::int64_t>(numerator), static_cast<std::int64_t>(denominator)};
    return numerator >= lowest_;
  }

  std::int64_t lowest_;
};

/// The domain of last resort: 128-bit rationals in lowest terms, under any arithmetic.
struct WideNumbers {
  /// Wraps Number to give a table a way to mark a free slot.
  struct Value {
    Number number;
    bool present;
  };
  /// Up to this bound no step forwards overflows, and a step backwards only if it leads nowhere.
  static constexpr Int128 largest = int128_max / 4;
  static constexpr Value vacant = {Number(), false};
  static constexpr unsigned values_per_pair = 2;

  Steps steps;
  /// It is set when a step is skipped for passing 128 bits, and is null for a hand within
  /// `largest`.
  std::atomic<bool>* overflowed;

  std::optional<Value> from_number(const Number& number) const {
    return allows(steps, number) ? std::optional(Value{number, true}) : std::nullopt;
  }
  static Number to_number(const Value& value) { return value.number; }
  static std::optional<Int128> whole_between(const Value& value, Int128 low, Int128 high) {
    const Int128 whole = value.number.numerator();
    if (!value.number.is_whole() || whole < low || whole > high) return std::nullopt;
    return whole;
  }

  static bool is_vacant(const Value& value) { return !value.present; }
  static bool is_zero(const Value& value) { return value.number == 0; }
  static bool holds_another(const Value& slot, const Value& value) {
    return slot.present && slot.number != value.number;
  }
  static std::uint64_t key(const Value& value) {
    const auto mixed = static_cast<UInt128>(value.number.numerator()) +
                       static_cast<UInt128>(value.number.denominator()) * 0xD6E8FEB86659FD93U;
    return static_cast<std::uint64_t>(mixed ^ (mixed >> 64U) ^ (mixed >> 32U));
  }
  static bool within(const Value& value, Int128 bound) {
    return magnitude(value.number.numerator()) <= bound && value.number.denominator() <= bound;
  }

  template <Operator Op>
  bool apply(const Value& left, const Value& right, Value& result) const {
    if (Op == Operator::divide && is_zero(right)) return false;
    // Spares a whole-number search the greatest common divisor of every pair.
    const bool must_divide = Op == Operator::divide && !has_fractions(steps);
    if (must_divide && left.number.numerator() % right.number.numerator() != 0) return false;
    const auto number = calculate(left.number, Op, right.number);
    if (!number && overflowed != nullptr) overflowed->store(true, std::memory_order_relaxed);
    const auto value = number ? from_number(*number) : std::nullopt;
    if (value) result = *value;
    return value.has_value();
  }
};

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
  return use(WideNumbers{steps, bound <= WideNumbers::largest ? nullptr : &overflowed});
}

}  // namespace twentyfour::detail
