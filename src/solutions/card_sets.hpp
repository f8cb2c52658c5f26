#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "runtime/arena.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour::detail {

/// A bit for each card.
using CardSet = std::uint32_t;

/// A set cut in two for its last step. The small side has no more cards than the large.
struct Cut {
  CardSet small;
  CardSet large;
  bool small_may_lead;
  bool large_may_lead;
};

/// The choices of cards from one hand. Of choices that differ only in which of several equal cards
/// they take, one stands for all.
class CardSets {
 public:
  CardSets(std::span<const Number> numbers, Order order, Arena& arena);

  CardSet all() const { return all_; }
  bool stands_for_itself(CardSet set) const { return sets_[set].standard == set; }
  int size(CardSet set) const { return sets_[set].size; }
  /// The number in a set of one.
  std::int64_t card(CardSet set) const;

  /// The most lopsided come first.
  std::span<const Cut> cuts(CardSet set) {
    if (sets_[set].cuts == nullptr) list_cuts(set);
    return {sets_[set].cuts, sets_[set].cut_count};
  }

 private:
  struct Facts {
    const Cut* cuts = nullptr;
    CardSet standard = 0;
    std::uint16_t cut_count = 0;
    std::uint8_t size = 0;
  };

  void list_cuts(CardSet set);

  Order order_;
  Arena& arena_;
  CardSet all_;
  Facts* sets_;
  std::array<std::int64_t, max_hand_size> cards_ = {};
};

}  // namespace twentyfour::detail
