#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/integer.hpp"
#include "base/random.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour::detail {

using Index = UInt128;

/// A hand as the places of its cards among a deck's distinct values.
struct Places {
  std::array<std::uint32_t, max_hand_size> at = {};
  std::size_t size = 0;

  const std::uint32_t* begin() const { return at.data(); }
  const std::uint32_t* end() const { return at.data() + size; }
  void add(std::size_t place) { at[size++] = static_cast<std::uint32_t>(place); }
  /// Repeats the first card, for a game that deals copies of one.
  void fill_to(std::size_t hand_size) {
    while (size < hand_size) add(at[0]);
  }
  void sort() { std::sort(at.data(), at.data() + size); }
};

/// Throws InvalidInput unless the game's deck deals hands of this size, with this many large tiles.
void validate_deal(const Preset& game, std::size_t hand_size, std::optional<std::size_t> large);

/// The distinct hands of a deck or of a range of numbers, numbered in ascending order. Of the hands
/// of one size, those after a given hand differ first at some card, and from there on use only
/// higher values. So a hand's number is a sum of one count for each card, and no hand is stored.
class HandSpace {
 public:
  /// Counts stop here.
  static constexpr Index countless = Index{1} << 120U;

  HandSpace(std::span<const Number> deck, std::size_t largest_hand);
  /// A hand may hold each number any number of times.
  HandSpace(Range numbers, std::size_t largest_hand);

  Index count(std::size_t size) const { return count_from(0, size); }
  /// How many hands of this size use only the values from `place` on.
  Index count_from(std::size_t place, std::size_t size) const {
    return counts_.empty() ? count_by_formula(place, size) : counts_[size][place];
  }
  /// The hand with this number, ascending. The count must be below `countless`.
  void find(std::size_t size, Index number, Places& hand) const {
    const Index from_end = count(size) - 1 - number;
    if (count(size) > UINT64_MAX) return find_from_end(size, from_end, hand);
    find_from_end(size, static_cast<std::uint64_t>(from_end), hand);
  }
  Places find(std::size_t size, Index number) const {
    Places hand;
    find(size, number, hand);
    return hand;
  }
  /// One drawn at random, ascending.
  Places draw(std::size_t size, Random& random) const;

  /// The distinct values, ascending, are known by their place.
  std::size_t values() const { return values_; }
  Number value(std::size_t place) const {
    return cards_.empty() ? Number(lowest_ + static_cast<std::int64_t>(place)) : cards_[place];
  }
  std::size_t copies(std::size_t place) const { return cards_.empty() ? SIZE_MAX : copies_[place]; }
  /// Whether the deck still has this value once the hand is dealt.
  bool has_spare(std::size_t place, const Places& hand) const {
    return static_cast<std::size_t>(std::count(hand.begin(), hand.end(), place)) < copies(place);
  }
  std::vector<Number> numbers_of(const Places& hand) const;
  /// A deck that gives the same hands of this size.
  std::vector<Number> deck(std::size_t size) const;

 private:
  template <typename Word>
  void find_from_end(std::size_t size, Word from_end, Places& hand) const;
  Index count_by_formula(std::size_t place, std::size_t size) const;
  std::size_t place_by_formula(std::size_t size, Index from_end) const;
  void tabulate(std::size_t largest_hand);
  void add_guide(const std::vector<Index>& counts);

  std::size_t values_ = 0;
  std::int64_t lowest_ = 0;
  /// Both are empty for a range.
  std::vector<Number> cards_;
  std::vector<std::size_t> copies_;
  /// `count_from` by size and place. Empty for a long range, which has a formula.
  std::vector<std::vector<Index>> counts_;

  /// Where to start looking for the first card of a hand, by the high bits of its number.
  struct Guide {
    unsigned shift = 0;
    std::vector<std::uint32_t> places;
  };
  /// By size, as `counts_` is.
  std::vector<Guide> guides_;
};

// Each card is at the lowest place that has no more than `from_end` hands wholly above it.
template <typename Word>
void HandSpace::find_from_end(std::size_t size, Word from_end, Places& hand) const {
  hand.size = size;
  std::uint32_t* card = hand.at.data();
  for (; size > 1 && guides_.empty(); --size) {
    const std::size_t place = place_by_formula(size, from_end);
    *card++ = static_cast<std::uint32_t>(place);
    from_end -= static_cast<Word>(count_from(place + 1, size));
  }
  for (; size > 1; --size) {
    const auto above = [counts = counts_[size].data()](std::size_t place) {
      return static_cast<Word>(counts[place + 1]);
    };
    const Guide& guide = guides_[size];
    std::size_t place = guide.places[static_cast<std::size_t>(from_end >> guide.shift)];
    // One step is often needed, and takes no branch.
    place += above(place) > from_end ? 1 : 0;
    while (above(place) > from_end) ++place;
    *card++ = static_cast<std::uint32_t>(place);
    from_end -= above(place);
  }
  if (size == 1) *card = static_cast<std::uint32_t>(values_ - 1 - from_end);
}

}  // namespace twentyfour::detail
