#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "base/integer.hpp"
#include "twentyfour/rules.hpp"

namespace twentyfour::detail {

/// The domain of last resort: 128-bit rationals in lowest terms, under any arithmetic.
class WideNumbers {
 public:
  /// Wraps Number to give a table a way to mark a free slot.
  struct Value {
    Number number;
    bool present;
  };
  /// Up to this bound no step forwards overflows, and a step backwards only if it leads nowhere.
  static constexpr Int128 largest = int128_max / 4;
  static constexpr Value vacant = {Number(), false};
  static constexpr unsigned values_per_pair = 2;

  /// `overflowed` is set when a step is skipped for passing 128 bits. It is null for a hand that is
  /// proven to stay within `largest`.
  WideNumbers(Arithmetic arithmetic, bool negatives, std::atomic<bool>* overflowed)
      : arithmetic_(arithmetic), negatives_(negatives), overflowed_(overflowed) {}

  std::optional<Value> from_number(const Number& number) const {
    if (!allows(arithmetic_, number) || (!negatives_ && number.numerator() < 0))
      return std::nullopt;
    return Value{number, true};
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
    if constexpr (Op == Operator::divide) {
      if (is_zero(right)) return false;
      // Spares a whole-number search the greatest common divisor of every pair.
      if (arithmetic_ != Arithmetic::fractions &&
          left.number.numerator() % right.number.numerator() != 0) {
        return false;
      }
    }
    const auto number = calculate(left.number, Op, right.number);
    if (!number && overflowed_ != nullptr) overflowed_->store(true, std::memory_order_relaxed);
    const auto value = number ? from_number(*number) : std::nullopt;
    if (value) result = *value;
    return value.has_value();
  }

 private:
  Arithmetic arithmetic_;
  bool negatives_;
  std::atomic<bool>* overflowed_;
};

}  // namespace twentyfour::detail
