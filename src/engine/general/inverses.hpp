#pragma once

#include "base/arithmetic.hpp"

// Working an operator backwards. A candidate is always worked forwards again before it is used, so
// an inverse may offer too much, but never too little.
namespace twentyfour::detail::general {

/// What the missing operand may be.
struct Candidates {
  Calculated value = undefined;
  /// Whether minus that value may serve too.
  bool or_negated = false;
  Range wholes = {1, 0};
  /// Whether there may be others, so that every value has to be tried. This is always sound.
  bool open = false;
};

/// For 0*b, 1^b and the like. A large set nearly always makes 1 or 2, which spares it its table.
inline constexpr Candidates nearly_any = {.wholes = {1, 2}, .open = true};

inline Candidates undo_zero(const Number& result) {
  return result == 0 ? nearly_any : Candidates{};
}

inline Candidates undo_truncated(const Number& known, bool known_is_left, const Number& result) {
  constexpr Int128 most_listed = 256;
  const Int128 operand = magnitude(known.numerator());
  const Int128 whole = magnitude(result.numerator());
  if (operand == 0) return known_is_left ? undo_zero(result) : Candidates{};
  if (operand > INT32_MAX || whole > INT32_MAX || (known_is_left && whole == 0)) {
    return {.value = sum(absolute(known), 1), .open = true};
  }
  Int128 low = known_is_left ? operand / (whole + 1) + 1 : whole * operand;
  const Int128 high = known_is_left ? operand / whole : low + operand - 1;
  if (whole == 0) low = -high;
  const bool open = high - low >= most_listed;
  const Range sizes = {static_cast<std::int64_t>(low),
                       static_cast<std::int64_t>(open ? low + 1 : high)};
  const bool negative = (known.numerator() < 0) != (result.numerator() < 0);
  return {.wholes = negative ? Range{-sizes.last, -sizes.first} : sizes, .open = open};
}

inline Candidates exponent_for(const Number& base, const Number& result) {
  if (base == 0) return undo_zero(result);
  if (size_of(base) == 1) return absolute(result) == 1 ? nearly_any : Candidates{};
  const std::optional<Number> exponent = logarithm(absolute(base), absolute(result));
  return {exponent ? Calculated{*exponent} : undefined};
}

/// The first of 1, 2, 3... whose product with those `stride` apart below it reaches `result`.
inline Candidates undo_factorial(const Number& result, int stride) {
  if (!result.is_whole()) return {};
  if (result == 1) return {.wholes = {0, 1}};
  // A double factorial has the parity of its operand.
  const int first = stride == 2 && result.numerator() % 2 != 0 ? 3 : 2;
  Int128 total = 1;
  for (int factor = first; !__builtin_mul_overflow(total, factor, &total); factor += stride) {
    if (total >= result.numerator())
      return {total == result.numerator() ? Calculated{factor} : undefined};
  }
  return {};
}

/// Where `known` is the left or right operand of `op`, and the step gives `result`. For an operator
/// with one operand, `known` plays no part.
inline Candidates undo(Operator op, const Number& known, bool known_is_left, const Number& result) {
  switch (op) {
    case Operator::add:
      return {difference(result, known)};
    case Operator::subtract:
      return {known_is_left ? difference(known, result) : sum(result, known)};
    case Operator::multiply:
      return known == 0 ? undo_zero(result) : Candidates{quotient(result, known)};
    case Operator::divide:
      if (known == 0) return known_is_left ? undo_zero(result) : Candidates{};
      return {known_is_left ? quotient(known, result) : product(result, known)};
    case Operator::truncated_divide:
      return undo_truncated(known, known_is_left, result);
    case Operator::power:
      if (known_is_left) return exponent_for(known, result);
      if (known == 0) return result == 1 ? nearly_any : Candidates{};
      return {power(absolute(result), Parts::inverted(known)), known.is_whole()};
    case Operator::negate:
      return {negation(result)};
    case Operator::sqrt:
      return {result.numerator() < 0 ? undefined : product(result, result)};
    case Operator::factorial:
      return undo_factorial(result, 1);
    case Operator::double_factorial:
      return undo_factorial(result, 2);
  }
  return nearly_any;
}

}  // namespace twentyfour::detail::general
