#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "number/integer.hpp"
#include "number/random.hpp"

namespace twentyfour::detail {

/// A seeded order of the numbers below `size`, which takes no memory: a Feistel network, applied
/// again until it lands inside the range. What a seed deals depends on it, so it may never change.
class Permutation {
 public:
  /// `size` is at most 2^126.
  Permutation(UInt128 size, std::uint64_t key) : size_(size), key_(key) {
    unsigned bits = 2;
    while ((UInt128{1} << bits) < size) ++bits;
    low_bits_ = bits / 2;
    high_bits_ = bits - low_bits_;
  }

  /// `position` is below the size.
  UInt128 operator()(UInt128 position) const {
    UInt128 number = 0;
    fill(position, 1, {&number, 1});
    return number;
  }

  /// Gives the numbers at positions `stride` apart, 32 at most. It takes a step for all that are
  /// still outside the range before it looks at any, so that the processor can overlap them.
  void fill(UInt128 position, std::uint32_t stride, std::span<UInt128> numbers) const {
    for (UInt128& number : numbers) number = std::exchange(position, position + stride);
    for (std::uint64_t outside = (std::uint64_t{1} << numbers.size()) - 1; outside != 0;) {
      for (std::uint64_t rest = outside; rest != 0; rest &= rest - 1) {
        UInt128& number = numbers[static_cast<std::size_t>(std::countr_zero(rest))];
        number = low_bits_ + high_bits_ < 64 ? scramble(static_cast<std::uint64_t>(number))
                                             : scramble(number);
        outside ^= rest & (0 - rest) & (0 - std::uint64_t{number < size_});
      }
    }
  }

 private:
  static constexpr std::uint64_t double_rounds = 3;

  template <typename Word>
  Word scramble(Word value) const {
    const std::uint64_t low_mask = (std::uint64_t{1} << low_bits_) - 1;
    const std::uint64_t high_mask = (std::uint64_t{1} << high_bits_) - 1;
    auto low = static_cast<std::uint64_t>(value) & low_mask;
    auto high = static_cast<std::uint64_t>(value >> low_bits_);
    std::uint64_t key = key_;
    for (std::uint64_t round = 0; round < double_rounds; ++round) {
      high = (high + mix(low + (key += golden_step))) & high_mask;
      low = (low + mix(high + (key += golden_step))) & low_mask;
    }
    return Word{high} << low_bits_ | low;
  }

  UInt128 size_;
  std::uint64_t key_;
  unsigned low_bits_ = 0;
  unsigned high_bits_ = 0;
};

}  // namespace twentyfour::detail
