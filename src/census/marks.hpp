#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tables/moves.hpp"
#include "twentyfour/number.hpp"

namespace twentyfour::detail {

inline void add_words(std::span<const std::uint64_t> from, std::uint64_t* __restrict to) {
  for (const std::uint64_t word : from) *to++ |= word;
}

/// Adds to `words` the bits from `start` on. `bits` must reach a word beyond the last one needed.
inline void add_bits(const std::uint64_t* __restrict bits, std::size_t start,
                     std::span<std::uint64_t> words) {
  bits += start / 64;
  const std::size_t shift = start % 64;
  for (std::size_t index = 0; index < words.size(); ++index) {
    words[index] |= bits[index] >> shift | bits[index + 1] << 1U << (63 - shift);
  }
}

/// Which targets of a range one hand is known to make, a bit each. One thread's working copy.
class Marks {
 public:
  explicit Marks(Range targets)
      : targets_(targets),
        width_(static_cast<std::size_t>(targets.last - targets.first) + 1),
        words_((width_ + 63) / 64) {}

  std::size_t width() const { return width_; }

  std::span<std::uint64_t> words() { return words_; }
  std::span<const std::uint64_t> words() const { return words_; }

  void clear() { std::fill(words_.begin(), words_.end(), 0); }
  void mark(std::int64_t target) { mark_if(target, true); }

  void mark_if(std::int64_t target, bool made) {
    const auto place = static_cast<std::size_t>(target - targets_.first);
    words_[place / 64] |= std::uint64_t{made} << (place % 64);
  }

  /// Every value must be a target.
  template <typename Int>
  void mark_all(std::span<const Int> values) {
    std::uint64_t* const words = words_.data();
    const std::int64_t first = targets_.first;
    for (const Int value : values) {
      const auto place = static_cast<std::size_t>(value - first);
      words[place / 64] |= std::uint64_t{1} << (place % 64);
    }
  }

  /// Marks the first target if bit `start` is set, the next if the following bit is, and so on.
  /// Those outside `window` may be left out.
  void mark_from_bits(const std::uint64_t* bits, std::size_t start, Range window) {
    const auto first = static_cast<std::size_t>(window.first - targets_.first) / 64;
    const auto last = static_cast<std::size_t>(window.last - targets_.first) / 64;
    add_bits(bits, start + 64 * first, std::span(words_).subspan(first, last - first + 1));
  }

  /// Tests the missing targets, or only those of them that are marked in `among`.
  template <typename Test>
  void mark_missing_if(Test is_made, const Marks* among = nullptr) {
    for (std::size_t index = 0; index < words_.size(); ++index) {
      const std::int64_t first = target_at(index, 0);
      std::uint64_t open =
          missing_in(index) & (among == nullptr ? UINT64_MAX : among->words_[index]);
      std::uint64_t made = 0;
      for (; open != 0; open &= open - 1) {
        const int bit = std::countr_zero(open);
        made |= std::uint64_t{is_made(first + bit)} << bit;
      }
      words_[index] |= made;
    }
  }

  /// The narrowest range that holds every missing target, unless there is none.
  std::optional<Range> missing_range() const {
    std::size_t low = 0;
    std::size_t high = words_.size() - 1;
    while (missing_in(low) == 0) {
      if (low++ == high) return std::nullopt;
    }
    while (missing_in(high) == 0) --high;
    return Range{target_at(low, std::countr_zero(missing_in(low))),
                 target_at(high, 63 - std::countl_zero(missing_in(high)))};
  }

  std::size_t count_missing() const {
    std::size_t missing = 0;
    for (std::size_t index = 0; index < words_.size(); ++index) {
      missing += static_cast<std::size_t>(std::popcount(missing_in(index)));
    }
    return missing;
  }

 private:
  std::int64_t target_at(std::size_t index, int bit) const {
    return targets_.first + (static_cast<std::int64_t>(64 * index) + bit);
  }

  /// The last word's spare bits may hold anything.
  std::uint64_t missing_in(std::size_t index) const {
    const std::size_t spare = index + 1 == words_.size() ? 64 * words_.size() - width_ : 0;
    return ~words_[index] << spare >> spare;
  }

  Range targets_;
  std::size_t width_;
  std::vector<std::uint64_t> words_;
};

/// A cut of a hand, with what a marker keeps of its two sides.
template <typename Side>
struct CutSides {
  Side small;
  Side large;
  MovePlan plan;
  /// Whether both sides have the same number of cards, and more than one.
  bool halves = false;
};

}  // namespace twentyfour::detail
