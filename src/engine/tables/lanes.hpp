#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// The arithmetic of a sieve, which tries many trees at once and lets through the few that may make
// the target. Fractions are left unreduced, in words that wrap, and are compared crosswise. Equal
// fractions are equal modulo 2^16 or 2^32 too, so overflow or a zero denominator can let a tree
// through but never turn one away.
namespace twentyfour::detail {

/// A 128-bit vector, which every processor has.
inline constexpr std::size_t lane_count = 8;
using Lanes [[gnu::vector_size(2 * lane_count)]] = std::uint16_t;

/// `Word` is Lanes, or std::uint32_t for one fraction.
template <typename Word>
struct Wrapped {
  Word top = {};
  Word bottom = {};
};

inline constexpr std::size_t move_count = 6;

/// x+y, x-y, x*y, x/y, y-x and y/x.
template <typename Word>
std::array<Wrapped<Word>, move_count> each_move(const Wrapped<Word>& x, const Wrapped<Word>& y) {
  const Word left = x.top * y.bottom;
  const Word right = y.top * x.bottom;
  const Word bottom = x.bottom * y.bottom;
  return {{{left + right, bottom},
           {left - right, bottom},
           {x.top * y.top, bottom},
           {left, right},
           {right - left, bottom},
           {right, left}}};
}

/// Not zero in the lanes where the two may be equal.
template <typename Word>
auto may_equal(const Wrapped<Word>& x, const Wrapped<Word>& y) {
  return x.top * y.bottom == y.top * x.bottom;
}

}  // namespace twentyfour::detail
