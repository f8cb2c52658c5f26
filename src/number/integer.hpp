#pragma once

#include <cstdint>
#include <numeric>
#include <utility>

#include "twentyfour/number.hpp"

// The standard library knows 128-bit integers only with GNU extensions on, so the little that is
// needed of them is here.
namespace twentyfour::detail {

__extension__ using UInt128 = unsigned __int128;

inline constexpr Int128 int128_max = static_cast<Int128>(~UInt128{0} >> 1U);

constexpr Int128 magnitude(Int128 value) { return value < 0 ? -value : value; }

constexpr bool fits_64_bits(Int128 value) { return value == static_cast<std::int64_t>(value); }

constexpr Int128 gcd(Int128 left, Int128 right) {
  left = magnitude(left);
  right = magnitude(right);
  while (!fits_64_bits(left) || !fits_64_bits(right)) {
    if (right == 0) return left;
    left = std::exchange(right, left % right);
  }
  return std::gcd(static_cast<std::int64_t>(left), static_cast<std::int64_t>(right));
}

constexpr Int128 common_factor(Int128 value, Int128 denominator) {
  return denominator == 1 ? 1 : gcd(value, denominator);
}

/// Divides by a factor, and skips the slow 128-bit division in the usual cases.
constexpr Int128 cancel(Int128 value, Int128 factor) {
  if (factor == 1) return value;
  if (factor < 0 || !fits_64_bits(value) || !fits_64_bits(factor)) return value / factor;
  return static_cast<std::int64_t>(value) / static_cast<std::int64_t>(factor);
}

/// Division by a positive number, rounded down.
constexpr Int128 floor_divide(Int128 dividend, Int128 divisor) {
  if (divisor == 1) return dividend;
  return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

}  // namespace twentyfour::detail
