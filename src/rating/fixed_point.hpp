#pragma once

// Logarithms in integers alone. Floating point would do, except that libraries and processors round
// differently, and a puzzle must have the same level wherever it is dealt.

#include <bit>
#include <cstdint>

namespace twentyfour::detail {

/// A real number times `fixed_one`.
using Fixed = std::int64_t;
inline constexpr Fixed fixed_one = 1 << 16;

constexpr Fixed to_fixed(double real) { return static_cast<Fixed>(real * fixed_one); }
constexpr Fixed times(Fixed left, Fixed right) { return left * right / fixed_one; }

/// log2 of a positive whole number, to within 0.002.
constexpr Fixed log2_of(std::uint64_t whole) {
  const int spare = std::countl_zero(whole);
  const auto rest = static_cast<Fixed>(whole << spare << 1U >> 48U);
  const Fixed bulge = times(rest, fixed_one - rest);
  return (63 - spare) * fixed_one + rest +
         times(bulge, to_fixed(0.4227) - times(rest, to_fixed(0.1564)));
}

/// 2 to the power of minus `exponent`, which must not be negative, to within 0.001.
constexpr Fixed halved(Fixed exponent) {
  if (exponent >= 17 * fixed_one) return 0;
  const Fixed rest = exponent % fixed_one;
  const Fixed bulge = times(rest, fixed_one - rest);
  return (fixed_one - rest / 2 - times(bulge, to_fixed(0.1914) - times(rest, to_fixed(0.0395)))) >>
         (exponent / fixed_one);
}

}  // namespace twentyfour::detail
