#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/budget.hpp"
#include "decks/hand_space.hpp"

namespace twentyfour::detail {

inline constexpr std::uint64_t max_census_hands = 1'000'000;
inline constexpr std::uint64_t max_census_targets = 1'000'000;

/// Gives every hand up to a size an id, so that a hand finds its sub-hands' shared results. The
/// hands of one size have consecutive ids, in ascending order. Under Order::given each arrangement
/// is a hand: no sum numbers those, so they are listed.
class HandIds {
 public:
  using Id = std::uint32_t;

  /// How many hands of this size there are, or some number above `cap`.
  static std::uint64_t count(const HandSpace& space, std::size_t size, Order order,
                             std::uint64_t cap);

  /// Keeps a reference to `space`. Throws LimitReached.
  HandIds(const HandSpace& space, std::size_t hand_size, Order order, Budget& budget);

  const HandSpace& space() const { return space_; }
  std::size_t hand_size() const { return starts_.size() - 2; }
  Id first_of_size(std::size_t size) const { return starts_[size]; }

  Places hand(std::size_t size, Id id) const;
  /// Of those cards of `hand` whose bits are in `set`. The deck must have them, and unless the
  /// order is given they are ascending.
  Id id_of(const Places& hand, unsigned set) const;

 private:
  const HandSpace& space_;
  std::vector<Id> starts_ = {0};
  /// By place and then by size, how many ascending hands use only values above that place.
  std::vector<std::array<Id, max_hand_size + 1>> above_;
  /// By id, the places of each arrangement as the digits of one number.
  std::vector<std::uint64_t> arrangements_;
};

}  // namespace twentyfour::detail
