#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <utility>

#include "base/integer.hpp"

namespace twentyfour::detail {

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
    if (!fits(number.numerator(), number.denominator())) return std::nullopt;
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
    if (whole * value.denominator != value.numerator || whole < low || whole > high) {
      return std::nullopt;
    }
    return whole;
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
    return static_cast<std::uint64_t>((value.numerator + (1 << 25U)) | value.denominator) >> 26U ==
           0;
  }

  template <Operator Op, typename Int>
  static std::pair<Int, Int> work_out(const Value& left, const Value& right) {
    const Int first = Int{left.numerator} * right.denominator;
    const Int second = Int{right.numerator} * left.denominator;
    const Int common = Int{left.denominator} * right.denominator;
    if constexpr (Op == Operator::add) {
      return {first + second, common};
    } else if constexpr (Op == Operator::subtract) {
      return {first - second, common};
    } else if constexpr (Op == Operator::multiply) {
      return {Int{left.numerator} * right.numerator, common};
    } else {
      static_assert(Op == Operator::divide);
      return second < 0 ? std::pair(-first, -second) : std::pair(first, second);
    }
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

  bool fits(Int128 numerator, Int128 denominator) const {
    return numerator >= lowest_ && numerator <= largest && denominator <= largest;
  }

  std::int64_t lowest_;
};

}  // namespace twentyfour::detail
