#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "deal/permutation.hpp"
#include "twentyfour/number.hpp"

namespace twentyfour::detail {

/// The distinct hands of a deck or of a range of numbers, numbered in ascending order.
class HandSpace {
 public:
  /// Counts stop here.
  static constexpr Index countless = Index{1} << 120U;

  /// The cards are whole numbers.
  HandSpace(std::span<const Number> deck, std::size_t largest_hand);
  /// A hand may hold each number any number of times.
  HandSpace(Range numbers, std::size_t largest_hand);

  Index count(std::size_t size) const { return count_from(0, size); }
  /// Sets `hand` to the one with this number, ascending. The count must be below `countless`.
  void find(std::size_t size, Index number, std::vector<Number>& hand) const;
  /// Sets `hand` to one drawn at random, ascending.
  void draw(std::size_t size, Random& random, std::vector<Number>& hand) const;

  /// The distinct values, ascending, are known by their place.
  std::size_t values() const { return values_; }
  std::int64_t value(std::size_t place) const;
  /// Whether the deck still has this value once the hand is dealt.
  bool has_spare(std::size_t place, std::span<const Number> hand) const;
  /// A deck that gives the same hands of this size.
  std::vector<Number> deck(std::size_t size) const;

 private:
  std::size_t copies(std::size_t place) const { return cards_.empty() ? SIZE_MAX : copies_[place]; }
  /// How many hands of this size use only the values from `place` on.
  Index count_from(std::size_t place, std::size_t size) const;
  void tabulate(std::size_t largest_hand);

  std::size_t values_ = 0;
  std::int64_t lowest_ = 0;
  /// Both are empty for a range.
  std::vector<std::int64_t> cards_;
  std::vector<std::size_t> copies_;
  /// `count_from` by size and place. Empty for a long range, which has a formula.
  std::vector<std::vector<Index>> counts_;
};

}  // namespace twentyfour::detail
