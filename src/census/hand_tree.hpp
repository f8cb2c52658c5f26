#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "runtime/budget.hpp"
#include "search/hand.hpp"

namespace twentyfour::detail {

/// A deck as its distinct cards, ascending, and how many there are of each.
struct Deck {
  explicit Deck(std::span<const Number> all_cards);

  /// How many distinct hands it deals, or some number above `cap`.
  std::uint64_t count_hands(std::size_t hand_size, Order order, std::uint64_t cap) const;

  std::vector<Number> cards;
  std::vector<std::size_t> copies;
};

/// A hand as places in Deck::cards.
struct Kinds {
  std::array<std::uint32_t, max_hand_size> at = {};
  std::size_t size = 0;

  Kinds with(std::uint32_t kind, std::size_t place) const {
    Kinds longer = *this;
    for (std::size_t moved = place; moved < size; ++moved) longer.at[moved + 1] = at[moved];
    longer.at[place] = kind;
    ++longer.size;
    return longer;
  }
};

/// Numbers every hand of a deck up to a size, so that a hand finds its sub-hands' shared results.
/// A hand is its parent plus one card. Unless the order is given, its cards are ascending.
class HandTree {
 public:
  using Id = std::uint32_t;

  /// Keeps a reference to `deck`. Throws LimitReached.
  HandTree(const Deck& deck, std::size_t hand_size, Order order, Budget& budget);

  const Deck& deck() const { return deck_; }
  std::size_t hand_size() const { return level_starts_.size() - 2; }

  /// The hands of one size have consecutive ids, in ascending order of their cards.
  Id first_of_size(std::size_t size) const { return level_starts_[size]; }

  Kinds kinds_of(Id hand) const;
  std::vector<Number> numbers_of(const Kinds& kinds) const;

  /// Empty if the deck has too few of one of these cards.
  std::optional<Id> find(const Kinds& kinds) const;

  /// For each set of a hand's cards, as a CardSet, the smaller hand that they form.
  void find_sub_hands(const Kinds& kinds, std::vector<Id>& sub_hands) const;

 private:
  struct Node {
    Id parent;
    std::uint32_t kind;
    Id first_child = 0;
    Id end_of_children = 0;
  };

  /// The hand with one more card, or 0 if the deck has no such card left.
  Id child(Id hand, std::uint32_t kind) const;

  const Deck& deck_;
  std::vector<Node> nodes_;
  std::vector<Id> level_starts_;
};

}  // namespace twentyfour::detail
