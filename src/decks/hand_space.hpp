#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/integer.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour::detail {

using Index = UInt128;

inline constexpr std::uint64_t max_census_hands = 1'000'000;
inline constexpr std::uint64_t max_census_targets = 1'000'000;

/// Throws InvalidInput unless the game's deck deals hands of this size, with this many large tiles.
void validate_deal(const Preset& game, std::size_t hand_size, std::optional<std::size_t> large);

/// A hand as the places of its cards among a deck's distinct values.
struct Places {
  std::array<std::uint32_t, max_hand_size> at = {};
  std::size_t size = 0;

  const std::uint32_t* begin() const { return at.data(); }
  const std::uint32_t* end() const { return at.data() + size; }
  void add(std::size_t place) { at[size++] = static_cast<std::uint32_t>(place); }
  Places with(std::size_t place) const {
    Places more = *this;
    more.add(place);
    return more;
  }
  /// Repeats the first card, for a game that deals copies of one.
  void fill_to(std::size_t hand_size) {
    while (size < hand_size) add(at[0]);
  }
};

/// The distinct hands of a deck or of a range of numbers, numbered in ascending order. Of the hands
/// of one size, those after a given hand differ first at some card, and from there on use only
/// higher values. So a hand's number is a sum of one count for each card, and no hand is stored.
class HandSpace {
 public:
  /// Counts stop here.
  static constexpr Index countless = Index{1} << 120U;

  HandSpace(std::span<const Number> deck, std::size_t largest_hand) {
    std::map<Number, std::size_t> tally;
    for (const Number& card : deck) ++tally[card];
    cards_.assign(tally.begin(), tally.end());
    values_ = cards_.size();
    tabulate(largest_hand);
  }

  /// A hand may hold each number any number of times.
  HandSpace(Range numbers, std::size_t largest_hand)
      : values_(static_cast<std::size_t>(numbers.last - numbers.first + 1)),
        lowest_(numbers.first) {
    if (values_ <= longest_tabulated_range) tabulate(largest_hand);
  }

  /// How many hands of this size use only the values from `place` on.
  Index count(std::size_t size, std::size_t place = 0) const {
    return tables_.empty() ? count_by_formula(size, place) : tables_[size].counts[place];
  }

  /// Sets `hand` to the one with this number, ascending. The count must be below `countless`.
  void find(std::size_t size, Index number, Places& hand) const {
    // Each card is at the lowest place that has no more than this many hands wholly above it.
    Index from_end = count(size) - 1 - number;
    for (hand.size = 0; size > 1; --size) {
      std::size_t place = place_to_look_from(size, from_end);
      // One step is often needed, and takes no branch.
      place += count(size, place + 1) > from_end ? 1 : 0;
      Index above = count(size, place + 1);
      while (above > from_end) above = count(size, ++place + 1);
      hand.add(place);
      from_end -= above;
    }
    if (size == 1) hand.add(values_ - 1 - static_cast<std::size_t>(from_end));
  }

  /// The distinct values, ascending, are known by their place.
  std::size_t values() const { return values_; }
  Number value(std::size_t place) const {
    if (cards_.empty()) return lowest_ + static_cast<std::int64_t>(place);
    return cards_[place].first;
  }
  std::size_t copies(std::size_t place) const {
    return cards_.empty() ? SIZE_MAX : cards_[place].second;
  }
  /// How many of them are still in the deck once the hand is dealt.
  std::size_t spare(std::size_t place, const Places& hand) const {
    return copies(place) - static_cast<std::size_t>(std::ranges::count(hand, place));
  }

  std::vector<Number> numbers_of(const Places& hand) const {
    std::vector<Number> numbers(hand.size);
    for (std::size_t card = 0; card < hand.size; ++card) numbers[card] = value(hand.at[card]);
    return numbers;
  }

  /// A deck that gives the same hands of this size.
  std::vector<Number> deck(std::size_t size) const {
    std::vector<Number> cards;
    for (std::size_t place = 0; place < values_; ++place) {
      cards.insert(cards.end(), std::min(size, copies(place)), value(place));
    }
    return cards;
  }

 private:
  static constexpr std::size_t longest_tabulated_range = 4096;
  static constexpr std::size_t longest_guide = 1024;

  struct SizeTable {
    /// `count` by place.
    std::vector<Index> counts;
    /// Where to start looking for a hand's first card, by `from_end >> shift`.
    std::vector<std::uint32_t> guide = {};
    unsigned shift = 0;
  };

  void tabulate(std::size_t size) {
    if (size > 0) tabulate(size - 1);
    tables_.push_back({std::vector<Index>(values_ + 1, size == 0 ? 1 : 0)});
    auto& [counts, guide, shift] = tables_.back();
    for (std::size_t place = values_; place-- > 0;) {
      Index ways = 0;
      for (std::size_t taken = 0; taken <= std::min(size, copies(place)); ++taken) {
        ways += count(size - taken, place + 1);
      }
      counts[place] = std::min(ways, countless);
    }
    while (counts[0] >> shift >= longest_guide) ++shift;
    guide.resize(static_cast<std::size_t>(counts[0] >> shift) + 1);
    std::uint32_t place = 0;
    for (std::size_t end = guide.size(); end > 0; --end) {
      while (place + 1 < values_ && counts[place + 1] >= Index{end} << shift) ++place;
      guide[end - 1] = place;
    }
  }

  /// The ways to choose `size` of n values with repeats: C(n + size - 1, size).
  [[gnu::noinline]] Index count_by_formula(std::size_t size, std::size_t place) const {
    Index ways = 1;
    for (std::size_t chosen = 1; chosen <= size; ++chosen) {
      if (__builtin_mul_overflow(ways, Index{values_ - place} + chosen - 1, &ways))
        return countless;
      ways /= chosen;
    }
    return std::min(ways, countless);
  }

  /// The place of a hand's first card, or one a little below it.
  std::size_t place_to_look_from(std::size_t size, Index from_end) const {
    if (!tables_.empty()) {
      return tables_[size].guide[static_cast<std::size_t>(from_end >> tables_[size].shift)];
    }
    // n values make at least n^size / size! hands. One more value allows for the rounding.
    auto scaled = static_cast<double>(from_end);
    for (std::size_t factor = 2; factor <= size; ++factor) scaled *= static_cast<double>(factor);
    const auto above = static_cast<std::size_t>(std::pow(scaled, 1 / static_cast<double>(size)));
    return values_ - 1 - std::min(above + 1, values_ - 1);
  }

  std::size_t values_ = 0;
  std::int64_t lowest_ = 0;
  /// Each value, and its copies. Empty for a range.
  std::vector<std::pair<Number, std::size_t>> cards_;
  /// By size. Empty for a long range, which has a formula.
  std::vector<SizeTable> tables_;
};

}  // namespace twentyfour::detail
