#pragma once

#include <algorithm>
#include <bit>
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

constexpr Int128 gcd(Int128 left, Int128 right) {
  left = magnitude(left);
  right = magnitude(right);
  while (!fits_64_bits(left) || !fits_64_bits(right)) {
    if (right == 0) return left;
    left = std::exchange(right, left % right);
  }
  const auto low = static_cast<std::uint64_t>(std::min(left, right));
  const auto high = static_cast<std::uint64_t>(std::max(left, right));
  // One division spares the binary method a round for each bit by which the two differ.
  return low == 0 ? high : std::gcd(low, high % low);
}

/// Modulo 2^w, where w is the width of `Word`.
template <typename Word>
constexpr Word inverse_of_odd(Word odd) {
  Word inverse = (3 * odd) ^ 2U;  // Right in five bits, and each of Newton's steps doubles that.
  for (std::size_t bits = 5; bits < 8 * sizeof(Word); bits *= 2) inverse *= 2 - odd * inverse;
  return inverse;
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
