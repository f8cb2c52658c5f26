#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "decks/hand_space.hpp"
#include "decks/marks.hpp"
#include "decks/sets/patience.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour::detail {

/// A bit for each hand and target: whether it can be made. A large set meets each hand of a small
/// deck many times, and it is then quicker to find all of a hand's targets once.
class ReachMap {
 public:
  /// Whether one would be small, and would repay its making over this many rows.
  static bool pays(Index hands, std::size_t hand_size, Index targets, std::uint64_t rows) {
    constexpr Index most_words = Index{4} << 20U;
    return hand_size <= 4 && hands <= rows && hands * ((targets + 63) / 64) <= most_words;
  }

  /// Throws LimitReached.
  ReachMap(const HandSpace& hands, std::size_t hand_size, Range range, const Rules& rules,
           Patience& patience)
      : words_per_hand_(Marks::words_for(range)) {
    const auto count = static_cast<std::size_t>(hands.count(hand_size));
    words_.resize(count * words_per_hand_);
    const auto fill = [&](std::size_t number, const Options& share) {
      const auto hand = hands.numbers_of(hands.find(hand_size, number));
      const Targets found = targets(hand, range, rules, share);
      if (found.stopped_by) throw LimitReached{*found.stopped_by};
      patience.renew();
      for (const std::int64_t value : found.values) {
        const auto target = static_cast<std::size_t>(value - range.first);
        words_[number * words_per_hand_ + target / 64] |= std::uint64_t{1} << target % 64;
      }
    };
    patience.for_each(count, fill);
  }

  /// `target` counts from the start of the range.
  bool reaches(Index hand, std::uint64_t target) const {
    const auto word = static_cast<std::size_t>(hand * words_per_hand_ + target / 64);
    return (words_[word] >> target % 64 & 1U) != 0;
  }

 private:
  std::size_t words_per_hand_;
  std::vector<std::uint64_t> words_;
};

}  // namespace twentyfour::detail
