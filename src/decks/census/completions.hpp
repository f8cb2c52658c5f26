#pragma once

#include <cstddef>

#include "base/arena.hpp"
#include "decks/hand_ids.hpp"

namespace twentyfour::detail {

/// Which hand a smaller one becomes when a card is added.
class Completions {
 public:
  using Id = HandIds::Id;

  /// The empty hand, to which nothing is ever added. So none with a card is none again.
  static constexpr Id none = 0;

  /// Keeps a reference to `ids`. Throws LimitReached.
  Completions(const HandIds& ids, Order order, Arena& arena)
      : ids_(ids),
        in_order_(order == Order::given),
        larger_(
            arena.allocate_filled(index_of(ids.first_of_size(ids.hand_size()), 0, false), none)) {}

  /// Adds a hand of two cards or more. Threads may add different hands at once.
  void add(Id hand, const Places& cards) {
    // In a given order, a card can only be added at either end.
    for (std::size_t card = 0; card < cards.size; card += in_order_ ? cards.size - 1 : 1) {
      const Id rest = ids_.id_of(cards, ~(1U << card));
      larger_[index_of(rest, cards.at[card], in_order_ && card == 0)] = hand;
    }
  }

  /// `none` unless each step leads to a hand that was added.
  Id with(Id hand, const Places& more, bool on_left) const {
    for (const std::size_t place : more) hand = larger_[index_of(hand, place, on_left)];
    return hand;
  }

 private:
  std::size_t index_of(std::size_t hand, std::size_t place, bool on_left) const {
    return (hand * ids_.space().values() + place) * (in_order_ ? 2 : 1) + (on_left ? 1 : 0);
  }

  const HandIds& ids_;
  bool in_order_;
  Id* larger_;
};

}  // namespace twentyfour::detail
