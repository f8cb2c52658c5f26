#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

#include "base/budget.hpp"
#include "decks/census/marks.hpp"

namespace twentyfour::detail {

/// The marks of many hands. Marks are only ever added, so threads may add them in any order. A
/// hand's row is not touched until it is first saved, so a census that stops early pays only for
/// the rows that it reached.
class MarkStore {
 public:
  /// Holds the hands from `first_hand` up to `end_of_hands`. Throws LimitReached.
  MarkStore(std::size_t first_hand, std::size_t end_of_hands, Range targets, Budget& budget)
      : targets_(targets),
        first_hand_(first_hand),
        words_per_hand_(Marks::words_for(targets)),
        charge_(budget) {
    const std::uint64_t hands = end_of_hands - first_hand;
    charge_.add(hands * (words_per_hand_ * sizeof(std::uint64_t) + 1));
    saved_.resize(static_cast<std::size_t>(hands));
    words_.reset(new std::uint64_t[saved_.size() * words_per_hand_]);
  }

  Range targets() const { return targets_; }

  /// Empty if nothing was saved. Only for when no thread is saving.
  std::span<const std::uint64_t> row(std::size_t hand) const {
    const std::size_t index = hand - first_hand_;
    return {&words_[index * words_per_hand_], saved_[index] != 0 ? words_per_hand_ : 0};
  }

  /// Starts to bring the first few lines of a row into the cache.
  void prefetch(std::size_t hand) const {
    const std::uint64_t* const first = &words_[(hand - first_hand_) * words_per_hand_];
    for (std::size_t word = 0; word < std::min<std::size_t>(words_per_hand_, 16); word += 7) {
      __builtin_prefetch(first + word);
    }
  }

  void add_to(Marks& marks, std::size_t hand) {
    const std::scoped_lock lock(locks_[hand % locks_.size()]);
    add_words(row(hand), marks.words().data());
  }

  void save(std::size_t hand, const Marks& marks) {
    const std::scoped_lock lock(locks_[hand % locks_.size()]);
    const std::size_t index = hand - first_hand_;
    std::uint64_t* const stored = &words_[index * words_per_hand_];
    if (std::exchange(saved_[index], 1) == 0) std::fill_n(stored, words_per_hand_, 0);
    add_words(marks.words(), stored);
  }

 private:
  static void add_words(std::span<const std::uint64_t> from, std::uint64_t* __restrict to) {
    for (const std::uint64_t word : from) *to++ |= word;
  }

  Range targets_;
  std::size_t first_hand_;
  std::size_t words_per_hand_;
  MemoryCharge charge_;
  std::vector<std::uint8_t> saved_;
  std::unique_ptr<std::uint64_t[]> words_;
  std::array<std::mutex, 61> locks_;
};

}  // namespace twentyfour::detail
