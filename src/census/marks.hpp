#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "runtime/budget.hpp"
#include "twentyfour/number.hpp"

namespace twentyfour::detail {

/// Which targets of a range one hand is known to make, a bit each. One thread's working copy.
class Marks {
 public:
  explicit Marks(Range targets)
      : targets_(targets),
        width_(static_cast<std::size_t>(targets.last - targets.first) + 1),
        words_((width_ + 63) / 64) {}

  std::size_t width() const { return width_; }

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
  /// `bits` must reach a word beyond the last one needed.
  void mark_from_bits(const std::uint64_t* bits, std::size_t start) {
    bits += start / 64;
    const std::size_t shift = start % 64;
    std::uint64_t* const words = words_.data();
    for (std::size_t index = 0, count = words_.size(); index < count; ++index) {
      words[index] |= bits[index] >> shift | bits[index + 1] << 1U << (63 - shift);
    }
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

  template <typename Visit>
  void for_each_missing(Visit visit) const {
    for (std::size_t index = 0; index < words_.size(); ++index) {
      for (std::uint64_t open = missing_in(index); open != 0; open &= open - 1) {
        visit(target_at(index, std::countr_zero(open)));
      }
    }
  }

 private:
  friend class MarkStore;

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

/// The marks of many hands. Marks are only ever added, so threads may add them in any order.
class MarkStore {
 public:
  /// Holds the hands from `first_hand` up to `end_of_hands`. Throws LimitReached.
  MarkStore(std::size_t first_hand, std::size_t end_of_hands, Range targets, Budget& budget)
      : targets_(targets), first_hand_(first_hand), words_per_hand_(Marks(targets).words_.size()) {
    const std::uint64_t words = std::uint64_t{end_of_hands - first_hand} * words_per_hand_;
    budget.charge(words * sizeof(Word));
    words_ = std::vector<Word>(static_cast<std::size_t>(words));
  }

  Range targets() const { return targets_; }

  /// Replaces `marks` with the hand's.
  void load(std::size_t hand, Marks& marks) const {
    std::fill(marks.words_.begin(), marks.words_.end(), 0);
    add_to(marks, hand);
  }

  void add_to(Marks& marks, std::size_t hand) const {
    const Word* stored = &words_[(hand - first_hand_) * words_per_hand_];
    for (std::uint64_t& word : marks.words_) word |= (stored++)->load(std::memory_order_relaxed);
  }

  void save(std::size_t hand, const Marks& marks) {
    Word* stored = &words_[(hand - first_hand_) * words_per_hand_];
    for (const std::uint64_t word : marks.words_) {
      if ((word & ~stored->load(std::memory_order_relaxed)) != 0) {
        stored->fetch_or(word, std::memory_order_relaxed);
      }
      ++stored;
    }
  }

 private:
  using Word = std::atomic<std::uint64_t>;

  Range targets_;
  std::size_t first_hand_;
  std::size_t words_per_hand_;
  std::vector<Word> words_;
};

}  // namespace twentyfour::detail
