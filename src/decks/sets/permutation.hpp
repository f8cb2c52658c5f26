#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "base/integer.hpp"
#include "base/random.hpp"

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
  UInt128 operator()(UInt128 position) const { return several<1>(position, 1, 1).front(); }

  /// The numbers at `count` positions, `stride` apart. The rest of the array means nothing.
  template <std::size_t Most>
  std::array<UInt128, Most> several(UInt128 position, std::uint32_t stride,
                                    std::size_t count) const {
    std::array<UInt128, Most> numbers;
    for (UInt128& number : numbers) number = std::exchange(position, position + stride);
    if (low_bits_ + high_bits_ < 64) {
      walk<std::uint64_t>(numbers, count);
    } else {
      walk<UInt128>(numbers, count);
    }
    return numbers;
  }

 private:
  static constexpr std::uint64_t double_rounds = 3;

  template <typename Word, std::size_t Most>
  void walk(std::array<UInt128, Most>& numbers, std::size_t count) const {
    scramble<Word>(std::span(numbers));
    for (UInt128& number : std::span(numbers).first(count)) {
      while (number >= size_) scramble<Word>(std::span<UInt128, 1>(&number, 1));
    }
  }

  // Each round is taken for all the numbers before the next, so that the processor overlaps them.
  template <typename Word, std::size_t Count>
  void scramble(std::span<UInt128, Count> numbers) const {
    const std::uint64_t low_mask = (std::uint64_t{1} << low_bits_) - 1;
    const std::uint64_t high_mask = (std::uint64_t{1} << high_bits_) - 1;
    std::array<std::uint64_t, Count> low;
    std::array<std::uint64_t, Count> high;
    for (std::size_t at = 0; at < Count; ++at) {
      low[at] = static_cast<std::uint64_t>(numbers[at]) & low_mask;
      high[at] = static_cast<std::uint64_t>(static_cast<Word>(numbers[at]) >> low_bits_);
    }
    std::uint64_t key = key_;
    const auto stir = [&key](auto& into, const auto& from, std::uint64_t mask) {
      key += golden_step;
      for (std::size_t at = 0; at < Count; ++at) into[at] = (into[at] + mix(from[at] + key)) & mask;
    };
    for (std::uint64_t round = 0; round < double_rounds; ++round) {
      stir(high, low, high_mask);
      stir(low, high, low_mask);
    }
    for (std::size_t at = 0; at < Count; ++at) numbers[at] = Word{high[at]} << low_bits_ | low[at];
  }

  UInt128 size_;
  std::uint64_t key_;
  unsigned low_bits_ = 0;
  unsigned high_bits_ = 0;
};

}  // namespace twentyfour::detail
