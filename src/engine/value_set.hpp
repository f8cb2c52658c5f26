#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <vector>

#include "base/budget.hpp"
#include "engine/fast/window.hpp"

namespace twentyfour::detail {

/// The values that a sweep has found in a window of 64-bit values. Those near zero, where a hand
/// makes most, have a bit each. The others are sorted a batch at a time, so that little is left to
/// do when a limit stops the sweep.
class ValueSet {
 public:
  /// `cards` says how far from zero the values lie thick. Throws LimitReached.
  ValueSet(const Window& window, std::size_t cards, Budget& budget) : charge_(budget) {
    const Int128 reach = Int128{1} << std::min<std::size_t>(3 * cards, 24);
    const Int128 centre = std::clamp<Int128>(0, window.low, window.high);
    dense_ = window.within({centre - reach, centre + reach});
    const auto words = static_cast<std::size_t>((dense_.high - dense_.low) / 64 + 1);
    charge_.add(words * sizeof(bits_[0]));
    bits_.resize(words);
  }

  /// It may say no of a value far from zero.
  bool surely_holds(Int128 value) const {
    return dense_.holds(value) && (bits_[place_of(value) / 64] >> place_of(value) % 64 & 1U) != 0;
  }

  /// Throws LimitReached.
  void insert(Int128 value) {
    if (surely_holds(value)) return;
    if (++count_ * bytes_per_value > charge_.bytes())
      charge_.add(std::max<std::uint64_t>(charge_.bytes() / 8, 1024));
    if (dense_.holds(value)) {
      bits_[place_of(value) / 64] |= std::uint64_t{1} << place_of(value) % 64;
      return;
    }
    sparse_.push_back(static_cast<std::int64_t>(value));
    if (sparse_.size() - sorted_ > std::max<std::size_t>(sorted_ / 16, 4096)) sort();
  }

  /// In ascending order. The memory that was set aside for the values goes with them.
  void hand_over(const std::function<void(std::int64_t)>& take) {
    sort();
    charge_.reduce_to(0);
    const auto above = std::ranges::lower_bound(sparse_, dense_.low);
    std::for_each(sparse_.begin(), above, take);
    for (std::size_t word = 0; word < bits_.size(); ++word) {
      for (std::uint64_t rest = bits_[word]; rest != 0; rest &= rest - 1) {
        take(static_cast<std::int64_t>(dense_.low + Int128{64} * word + std::countr_zero(rest)));
      }
    }
    std::for_each(above, sparse_.end(), take);
  }

 private:
  /// A place in this list and in the caller's, each of which briefly doubles as it grows.
  static constexpr std::uint64_t bytes_per_value = 5 * sizeof(std::int64_t);

  std::size_t place_of(Int128 value) const { return static_cast<std::size_t>(value - dense_.low); }

  void sort() {
    const auto batch = sparse_.begin() + static_cast<std::ptrdiff_t>(sorted_);
    std::sort(batch, sparse_.end());
    std::inplace_merge(sparse_.begin(), batch, sparse_.end());
    count_ -= sparse_.size();
    sparse_.erase(std::unique(sparse_.begin(), sparse_.end()), sparse_.end());
    sorted_ = sparse_.size();
    count_ += sorted_;
  }

  MemoryCharge charge_;
  Window dense_ = no_values;
  std::vector<std::uint64_t> bits_;
  std::vector<std::int64_t> sparse_;
  std::size_t sorted_ = 0;
  std::uint64_t count_ = 0;
};

}  // namespace twentyfour::detail
