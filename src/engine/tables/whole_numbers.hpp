#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>

#include "base/integer.hpp"

namespace twentyfour::detail {

/// The domain of whole numbers in one machine word, for a hand that is proven to stay within it.
/// An overflow therefore only happens backwards, where it means that the value cannot be made.
template <typename Int>
class WholeNumbers {
 public:
  using Value = Int;
  static constexpr Value largest = std::numeric_limits<Int>::max();
  static constexpr Value vacant = std::numeric_limits<Int>::min();
  /// About how many distinct values a table gains for each pair that it joins, at the most.
  static constexpr unsigned values_per_pair = 2;

  /// `lowest` is 1, 0 or -largest.
  explicit WholeNumbers(Value lowest) : lowest_(lowest) {}

  Value lowest() const { return lowest_; }

  std::optional<Value> from_number(const Number& number) const {
    const Int128 whole = number.numerator();
    if (!number.is_whole() || whole < lowest_ || whole > largest) return std::nullopt;
    return static_cast<Value>(whole);
  }
  static Number to_number(Value value) { return value; }
  static std::optional<Int128> whole_between(Value value, Int128 low, Int128 high) {
    return value >= low && value <= high ? std::optional<Int128>(value) : std::nullopt;
  }

  static bool is_vacant(Value value) { return value == vacant; }
  static bool is_zero(Value value) { return value == 0; }
  /// Whether a hash slot is neither free nor equal to `value`, in a form that takes one branch.
  static bool holds_another(Value slot, Value value) {
    return std::min(key(slot ^ vacant), key(slot ^ value)) != 0;
  }
  static std::uint64_t key(Value value) { return static_cast<std::uint64_t>(value); }
  static bool within(Value value, Int128 bound) { return (value < 0 ? -value : value) <= bound; }

  template <Operator Op>
  bool apply(Value left, Value right, Value& result) const {
    const auto is_legal = [&](bool overflows) { return !overflows && result >= lowest_; };
    if (Op == Operator::add) return is_legal(__builtin_add_overflow(left, right, &result));
    if (Op == Operator::subtract) return is_legal(__builtin_sub_overflow(left, right, &result));
    if (Op == Operator::multiply) return is_legal(__builtin_mul_overflow(left, right, &result));
    if (right == 0 || (left > 0 && right > left)) return false;
    result = quotient(left, right);
    return result * right == left && result >= lowest_;
  }

  /// Many processors divide 32 bits several times faster than 64.
  static Value quotient(Value left, Value right) {
    if (sizeof(Value) == 4 || static_cast<std::uint64_t>(left | right) >> 32U != 0)
      return left / right;
    return static_cast<Value>(static_cast<std::uint32_t>(left) / static_cast<std::uint32_t>(right));
  }

 private:
  Value lowest_;
};

}  // namespace twentyfour::detail
