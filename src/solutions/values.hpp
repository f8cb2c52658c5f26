#pragma once

// The two kinds of value that the search for ways runs on.

#include <bit>
#include <cstdint>
#include <optional>

#include "number/integer.hpp"
#include "number/random.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour::detail {

inline std::uint64_t hash_of(const Number& number) {
  const auto folded = [](Int128 part) {
    return static_cast<std::uint64_t>(part) + mix(static_cast<std::uint64_t>(part >> 64U));
  };
  return mix(folded(number.numerator()) + golden_step * folded(number.denominator()));
}

/// A fraction that is never reduced, so a step costs no gcd. Both parts stay below 2^53.
class LooseValue {
 public:
  /// Whether every value on the way to or from the target fits. For p/q, |p|+|q| is at most the
  /// product of that sum over the numbers that built it.
  static bool suits(const Puzzle& puzzle) {
    constexpr Int128 limit = Int128{1} << 53U;
    Int128 bound = magnitude(puzzle.target.numerator()) + puzzle.target.denominator();
    for (const Number& card : puzzle.numbers) {
      if (bound < limit) bound *= card.numerator() + 1;
    }
    return bound < limit;
  }

  explicit LooseValue(const Number& number)
      : LooseValue(static_cast<std::int64_t>(number.numerator()),
                   static_cast<std::int64_t>(number.denominator())) {}

  /// The divisor must not be zero. Never empty.
  std::optional<LooseValue> apply(Operator op, const LooseValue& right) const {
    switch (op) {
      case Operator::add:
        return LooseValue(top_ * right.bottom_ + right.top_ * bottom_, bottom_ * right.bottom_);
      case Operator::subtract:
        return LooseValue(top_ * right.bottom_ - right.top_ * bottom_, bottom_ * right.bottom_);
      case Operator::multiply:
        return LooseValue(top_ * right.top_, bottom_ * right.bottom_);
      default:
        return LooseValue(top_ * right.bottom_, bottom_ * right.top_);
    }
  }

  std::int64_t top() const { return top_; }
  std::int64_t bottom() const { return bottom_; }
  bool is_zero() const { return top_ == 0; }
  bool is_negative() const { return top_ != 0 && (top_ ^ bottom_) < 0; }
  bool is_whole() const { return bottom_ == 1 || top_ % bottom_ == 0; }
  Number number() const {
    if (bottom_ == 1) return top_;
    return top_ % bottom_ == 0 ? top_ / bottom_ : Number::ratio(top_, bottom_);
  }

  /// Equal fractions round to the same double, and adding 0 turns -0 into 0. Use the high bits.
  std::uint64_t hash() const {
    const double rounded = static_cast<double>(top_) / static_cast<double>(bottom_) + 0.0;
    return std::bit_cast<std::uint64_t>(rounded) * golden_step;
  }

  bool operator==(const LooseValue& other) const {
    return Int128{top_} * other.bottom_ == Int128{other.top_} * bottom_;
  }

 private:
  LooseValue(std::int64_t top, std::int64_t bottom) : top_(top), bottom_(bottom) {}

  std::int64_t top_;
  std::int64_t bottom_;
};

/// Serves any puzzle, several times more slowly.
class ReducedValue {
 public:
  explicit ReducedValue(const Number& number) : number_(number) {}

  /// Empty past 128 bits.
  std::optional<ReducedValue> apply(Operator op, const ReducedValue& right) const {
    const auto result = calculate(number_, op, right.number_);
    return result ? std::optional(ReducedValue(*result)) : std::nullopt;
  }

  bool is_zero() const { return number_ == 0; }
  bool is_negative() const { return number_.numerator() < 0; }
  bool is_whole() const { return number_.is_whole(); }
  Number number() const { return number_; }
  std::uint64_t hash() const { return hash_of(number_); }

  bool operator==(const ReducedValue&) const = default;

 private:
  Number number_;
};

/// Which results of a step a search for ways keeps.
class StepRule {
 public:
  // With + allowed and a free order, the signs in any expression can be moved outwards.
  StepRule(const Puzzle& puzzle, const Rules& rules)
      : fractions_(rules.arithmetic == Arithmetic::fractions),
        negatives_(
            (fractions_ || rules.arithmetic == Arithmetic::integers) &&
            (puzzle.target.numerator() < 0 || rules.order == Order::given || !rules.operators.add)),
        zero_(rules.arithmetic != Arithmetic::positive) {}

  template <typename Value>
  bool allows(const Value& value) const {
    return (negatives_ || !value.is_negative()) &&
           (fractions_ || (value.is_whole() && (zero_ || !value.is_zero())));
  }

 private:
  bool fractions_;
  bool negatives_;
  bool zero_;
};

}  // namespace twentyfour::detail
