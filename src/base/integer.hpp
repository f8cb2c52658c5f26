#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "twentyfour/number.hpp"

// The standard library knows 128-bit integers only with GNU extensions on, so the little that is
// needed of them is here.
namespace twentyfour::detail {

__extension__ using UInt128 = unsigned __int128;

inline constexpr Int128 int128_max = static_cast<Int128>(~UInt128{0} >> 1U);

constexpr Int128 magnitude(Int128 value) { return value < 0 ? -value : value; }

/// The larger of a number's two parts, without its sign.
constexpr Int128 size_of(const Number& number) {
  return std::max(magnitude(number.numerator()), number.denominator());
}

/// How many bits a value that is not negative takes.
constexpr int bits_of(Int128 value) {
  const auto high = static_cast<std::uint64_t>(value >> 64);
  return high != 0 ? 128 - std::countl_zero(high)
                   : 64 - std::countl_zero(static_cast<std::uint64_t>(value));
}

constexpr bool fits_64_bits(Int128 value) { return value == static_cast<std::int64_t>(value); }

/// The product of two values that are not negative. It stops at `int128_max`.
constexpr Int128 saturated_product(Int128 left, Int128 right) {
  return __builtin_mul_overflow(left, right, &left) ? int128_max : left;
}

/// Stein's method after one division, which spares it a round for each bit by which the two differ.
constexpr std::uint64_t gcd_of_words(std::uint64_t low, std::uint64_t high) {
  if (low > high) std::swap(low, high);
  if (low == 0) return high;
  high %= low;
  if (high == 0) return low;
  const int twos = std::countr_zero(low | high);
  low >>= std::countr_zero(low);
  while (high != 0) {
    high >>= std::countr_zero(high);
    const std::uint64_t gap = low > high ? low - high : high - low;
    low = std::min(low, high);
    high = gap;
  }
  return low << twos;
}

constexpr Int128 gcd(Int128 left, Int128 right) {
  left = magnitude(left);
  right = magnitude(right);
  while (!fits_64_bits(left) || !fits_64_bits(right)) {
    if (right == 0) return left;
    left = std::exchange(right, left % right);
  }
  return gcd_of_words(static_cast<std::uint64_t>(left), static_cast<std::uint64_t>(right));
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
