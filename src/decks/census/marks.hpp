#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "twentyfour/number.hpp"

namespace twentyfour::detail {

/// Which targets of a range one hand is known to make, a bit each. One thread's working copy.
class Marks {
 public:
  static std::size_t words_for(Range targets) {
    return static_cast<std::size_t>(targets.last - targets.first) / 64 + 1;
  }

  explicit Marks(Range targets) : targets_(targets), words_(words_for(targets)) {}

  Range targets() const { return targets_; }

  /// The last word's spare bits stay clear.
  std::span<std::uint64_t> words() { return words_; }
  std::span<const std::uint64_t> words() const { return words_; }

  void clear() { std::fill(words_.begin(), words_.end(), 0); }

  void mark(std::int64_t target) {
    const auto place = static_cast<std::size_t>(target - targets_.first);
    words_[place / 64] |= std::uint64_t{1} << (place % 64);
  }

  template <typename Test>
  void mark_missing_if(Test is_made) {
    for (std::size_t index = 0; index < words_.size(); ++index) {
      for (std::uint64_t open = missing_in(index); open != 0; open &= open - 1) {
        const std::int64_t target = target_at(index, std::countr_zero(open));
        if (is_made(target)) mark(target);
      }
    }
  }

  /// Draws in the ends of a range that holds every missing target. False if there is none.
  bool narrow(Range& window) const {
    auto low = static_cast<std::size_t>(window.first - targets_.first) / 64;
    auto high = static_cast<std::size_t>(window.last - targets_.first) / 64;
    while (missing_in(low) == 0) {
      if (low++ == high) return false;
    }
    while (missing_in(high) == 0) --high;
    window = {target_at(low, std::countr_zero(missing_in(low))),
              target_at(high, 63 - std::countl_zero(missing_in(high)))};
    return true;
  }

  bool misses_fewer_than(std::size_t count) const {
    std::size_t missing = 0;
    for (std::size_t index = words_.size(); index-- > 0 && missing < count;) {
      missing += static_cast<std::size_t>(std::popcount(missing_in(index)));
    }
    return missing < count;
  }

 private:
  std::int64_t target_at(std::size_t index, int bit) const {
    return targets_.first + (static_cast<std::int64_t>(64 * index) + bit);
  }

  std::uint64_t missing_in(std::size_t index) const {
    const auto spare = index + 1 == words_.size() ? 63 - (targets_.last - targets_.first) % 64 : 0;
    return ~words_[index] << spare >> spare;
  }

  Range targets_;
  std::vector<std::uint64_t> words_;
};

}  // namespace twentyfour::detail
