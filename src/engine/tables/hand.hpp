#pragma once

#include <algorithm>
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
  Hand(std::span<const Number> numbers, Order order) : size_(numbers.size()), order_(order) {
    std::copy(numbers.begin(), numbers.end(), cards_.begin());
    if (order == Order::given) return;
    std::sort(cards_.begin(), cards_.begin() + static_cast<std::ptrdiff_t>(size_));
    for (std::size_t index = 1; index < size_; ++index) {
      if (cards_[index] == cards_[index - 1]) repeats_ |= 1U << index;
    }
  }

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
  std::span<const CardSet> sets_of(std::size_t count) {
    std::vector<CardSet>& sets = sets_by_count_.at(count);
    if (!sets.empty()) return sets;
    for (unsigned set = (1U << count) - 1; set <= all();) {
      if (out_of_place(set) == 0) sets.push_back(static_cast<CardSet>(set));
      // The next larger number with as many bits set.
      const unsigned carried = set + lowest_card(set);
      set = carried | (set ^ carried) >> (2 + std::countr_zero(set));
    }
    // The higher cards reach further, so they are the likelier to make a target.
    std::ranges::reverse(sets);
    return sets;
  }

  /// The distinct cuts of a set of two or more cards, the most lopsided first.
  std::span<const Cut> cuts_of(CardSet set, Arena& arena) const {
    const auto count = static_cast<std::size_t>(std::popcount(set));
    if (order_ == Order::given) return cuts_in_order(set, count, arena);

    // Each small side is an earlier one plus a later card. The list opens with the empty side.
    auto* const first = arena.allocate<Cut>((std::uint64_t{1} << (count - 1)) + 1);
    *first = {0, set, false};
    Cut* end = first + 1;
    const Cut* source = first;
    for (std::size_t small_count = 1; 2 * small_count <= count; ++small_count) {
      for (const Cut* const sources_end = end; source != sources_end; ++source) {
        const unsigned later = ~0U << std::bit_width(unsigned{source->small});
        for (unsigned cards = set & later; cards != 0; cards &= cards - 1) {
          const unsigned small = source->small | lowest_card(cards);
          const CardSet large = canonical(set ^ small);
          // It is written before it is known to be wanted, which spares an unpredictable branch.
          *end = {static_cast<CardSet>(small), large, false};
          end += (out_of_place(small) == 0) & ((2 * small_count < count) | (small <= large));
        }
      }
    }
    return {first + 1, end};
  }

 private:
  /// In a given order, the small side is a suffix and a prefix by turns.
  static std::span<const Cut> cuts_in_order(CardSet set, std::size_t count, Arena& arena) {
    auto* const cuts = arena.allocate<Cut>(count - 1);
    std::array<unsigned, 2> ends = {};
    for (std::size_t index = 0; index < count - 1; ++index) {
      const bool is_left = index % 2 == 1;
      unsigned& small = ends[is_left];
      small |= is_left ? lowest_card(set ^ small) : std::bit_floor(set ^ small);
      cuts[index] = {static_cast<CardSet>(small), static_cast<CardSet>(set ^ small), is_left};
    }
    return {cuts, count - 1};
  }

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
