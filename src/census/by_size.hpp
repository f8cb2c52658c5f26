#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <span>

#include "runtime/arena.hpp"

namespace twentyfour::detail {

/// Values that are not negative, sorted only as far as quarters of an octave. That takes one pass
/// to count and one to place, and those of an interval are then found without a search.
class BySize {
 public:
  using Values = std::span<const std::int32_t>;

  BySize(Values values, Arena& arena) : values_(arena.allocate<std::int32_t>(values.size())) {
    for (const std::int32_t value : values) ++starts_[band_of(value)];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const std::int32_t value : values) values_[--starts_[band_of(value)]] = value;
  }

  /// Every value from `low` to `high`, and a few on either side. `low` is at most `high`.
  Values around(std::int64_t low, std::int64_t high) const {
    return {values_ + starts_[band_of(low)], values_ + starts_[band_of(high) + 1]};
  }

 private:
  static constexpr std::size_t bands = 4 * 31 + 1;

  /// The exponent and first two bits of a float. Rounding keeps the order, which is all it takes.
  static std::size_t band_of(std::int64_t value) {
    const auto size = static_cast<float>(std::clamp<std::int64_t>(value, 1, INT32_MAX));
    return (std::bit_cast<std::uint32_t>(size) - std::bit_cast<std::uint32_t>(1.0F)) >> 21U;
  }

  std::int32_t* values_;
  std::array<std::uint32_t, bands + 1> starts_ = {};
};

}  // namespace twentyfour::detail
