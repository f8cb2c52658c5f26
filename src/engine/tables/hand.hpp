#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "base/arena.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour::detail {

/// Some of a hand's cards, a bit each.
using CardSet = std::uint16_t;

constexpr bool is_one_card(CardSet set) { return (set & (set - 1)) == 0; }
constexpr unsigned lowest_card(unsigned set) { return set & (0U - set); }

/// A set cut in two. `small` has no more cards than `large`.
struct Cut {
  CardSet small;
  CardSet large;
  /// Only ever true when the order is given.
  bool small_is_left;
};

/// The subsets of a hand and the ways to cut them. Where cards may be rearranged, equal cards are
/// interchangeable, and a set always holds the first of them: so each sub-multiset has one name.
class Hand {
 public:
  Hand(std::span<const Number> numbers, Order order);

  std::size_t size() const { return size_; }
  CardSet all() const { return static_cast<CardSet>((1U << size_) - 1); }
  std::span<const Number> cards() const { return {cards_.data(), size_}; }
  const Number& first_card_of(unsigned set) const {
    return cards_[static_cast<std::size_t>(std::countr_zero(set))];
  }

  /// How many cards an answer must use.
  std::size_t fewest_cards(Use use) const { return use == Use::all ? size_ : 1; }

  /// The one name of these cards.
  CardSet canonical(unsigned set) const {
    while (const unsigned loose = out_of_place(set)) set = (set ^ loose) | loose >> 1U;
    return static_cast<CardSet>(set);
  }

  /// The sets of `count` cards, which are listed when they are first asked for.
  std::span<const CardSet> sets_of(std::size_t count);

  /// The distinct cuts of a set of two or more cards, the most lopsided first.
  std::span<const Cut> cuts_of(CardSet set, Arena& arena) const;

 private:
  /// The cards of `set` that come without the equal card before them.
  unsigned out_of_place(unsigned set) const { return set & repeats_ & ~(set << 1U); }

  std::array<Number, max_hand_size> cards_;
  std::size_t size_;
  Order order_;
  /// The cards that equal the one before them and can change places with it.
  unsigned repeats_ = 0;
  std::array<std::vector<CardSet>, max_hand_size + 1> sets_by_count_;
};

}  // namespace twentyfour::detail
