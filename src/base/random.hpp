#pragma once

// Seeded sampling. The standard distributions and std::shuffle differ between libraries, and a seed
// must deal the same cards everywhere and in every release, so none of the output may ever change.

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

#include "base/integer.hpp"

namespace twentyfour::detail {

/// A one-to-one scramble in which each bit of the input flips about half the bits of the output.
constexpr std::uint64_t mix(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58'476d'1ce4'e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d0'49bb'1331'11ebU;
  return bits ^ (bits >> 31U);
}

/// 2^64 divided by the golden ratio. It is odd, so adding it repeatedly visits every 64-bit value.
inline constexpr std::uint64_t golden_step = 0x9e37'79b9'7f4a'7c15U;

/// Folds one more value into a hash. The order of the values matters.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  return mix(mix(hash + golden_step) ^ value);
}

/// The SplitMix64 generator, started from a scrambled seed so that nearby seeds are unrelated.
class Random {
 public:
  /// Each `stream` of a seed is a sequence of its own and costs nothing to open, so item i of a job
  /// can be drawn without drawing those before it.
  constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(mix(seed, stream)) {}

  constexpr std::uint64_t next() { return mix(state_ += golden_step); }

  /// Uniform from 0 to `bound` - 1, where `bound` is positive. The draw is the high word of a
  /// 128-bit product; the few low words that would favour some results are drawn again.
  constexpr std::uint64_t below(std::uint64_t bound) {
    for (;;) {
      const UInt128 product = UInt128{next()} * bound;
      const auto low = static_cast<std::uint64_t>(product);
      if (low >= bound || low >= (0 - bound) % bound) {
        return static_cast<std::uint64_t>(product >> 64U);
      }
    }
  }

  /// Uniform over a range that does not run backwards.
  constexpr std::int64_t within(Range range) {
    const auto first = static_cast<std::uint64_t>(range.first);
    const std::uint64_t size = static_cast<std::uint64_t>(range.last) - first + 1;
    const bool whole_span = size == 0;
    return static_cast<std::int64_t>(first + (whole_span ? next() : below(size)));
  }

  /// With a `count`, it stops once a uniform sample of that many items is at the front.
  template <typename Items>
  constexpr void shuffle(Items& items, std::size_t count = SIZE_MAX) {
    const std::size_t size = std::size(items);
    for (std::size_t place = 0; place < count && place + 1 < size; ++place) {
      std::swap(items[place], items[place + static_cast<std::size_t>(below(size - place))]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace twentyfour::detail
