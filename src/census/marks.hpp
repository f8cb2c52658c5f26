#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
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

  Range targets() const { return targets_; }
  std::size_t width() const { return width_; }

  void mark(std::int64_t target) {
    const auto place = static_cast<std::size_t>(target - targets_.first);
    words_[place / 64] |= std::uint64_t{1} << (place % 64);
  }

  std::size_t count_missing() const {
    std::size_t missing = width_;
    for (const std::uint64_t word : words_)
      missing -= static_cast<std::size_t>(std::popcount(word));
    return missing;
  }

  template <typename Visit>
  void for_each_missing(Visit visit) const {
    for (std::size_t index = 0; index < words_.size(); ++index) {
      for (std::uint64_t open = ~words_[index]; open != 0; open &= open - 1) {
        const std::size_t place = 64 * index + static_cast<std::size_t>(std::countr_zero(open));
        if (place >= width_) return;
        visit(targets_.first + static_cast<std::int64_t>(place));
      }
    }
  }

 private:
  friend class MarkStore;

  Range targets_;
  std::size_t width_;
  std::vector<std::uint64_t> words_;
};

/// The marks of many hands. Marks are only ever added, so threads may add them in any order.
class MarkStore {
 public:
  /// Holds the hands from `first_hand` up to `end_of_hands`. Throws LimitReached.
  MarkStore(std::size_t first_hand, std::size_t end_of_hands, Range targets, Budget& budget)
      : first_hand_(first_hand), words_per_hand_(Marks(targets).words_.size()) {
    const std::uint64_t words = std::uint64_t{end_of_hands - first_hand} * words_per_hand_;
    budget.charge(words * sizeof(Word));
    words_ = std::vector<Word>(static_cast<std::size_t>(words));
  }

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

  std::size_t first_hand_;
  std::size_t words_per_hand_;
  std::vector<Word> words_;
};

}  // namespace twentyfour::detail
