#include "decks/hand_ids.hpp"

#include <algorithm>
#include <array>

namespace twentyfour::detail {
namespace {

// A census has a million arrangements at most, so either its values or its cards are few, and this
// fits.
std::uint64_t as_digits(const Places& hand, unsigned set, std::size_t base) {
  std::uint64_t digits = 0;
  for (std::size_t card = 0; card < hand.size; ++card) {
    if ((set >> card & 1U) != 0) digits = digits * base + hand.at[card];
  }
  return digits;
}

}  // namespace

std::uint64_t HandIds::count(const HandSpace& space, std::size_t size, Order order,
                             std::uint64_t cap) {
  std::array<std::uint64_t, max_hand_size + 1> of_size = {1};
  for (std::size_t place = 0; place < space.values(); ++place) {
    for (std::size_t cards = size; cards > 0; --cards) {
      std::uint64_t placings = 1;
      for (std::size_t taken = 1; taken <= std::min(space.copies(place), cards); ++taken) {
        if (order == Order::given) placings = placings * (cards - taken + 1) / taken;
        of_size[cards] += of_size[cards - taken] * placings;
      }
      of_size[cards] = std::min(of_size[cards], cap + 1);
    }
  }
  return of_size[size];
}

HandIds::HandIds(const HandSpace& space, std::size_t hand_size, Order order, Budget& budget)
    : space_(space), above_(space.values()) {
  for (std::size_t size = 0; size <= hand_size; ++size) {
    const std::uint64_t end = starts_.back() + count(space, size, order, INT32_MAX);
    if (end > INT32_MAX) throw LimitReached{Limit::memory};
    starts_.push_back(static_cast<Id>(end));
    for (std::size_t place = 0; place < space.values(); ++place) {
      above_[place][size] = static_cast<Id>(space.count_from(place + 1, size));
    }
  }
  if (order == Order::any) return;
  budget.charge(starts_.back() * sizeof(std::uint64_t));
  arrangements_.reserve(starts_.back());
  for (std::size_t size = 0; size <= hand_size; ++size) {
    for (Index number = 0; number < space.count(size); ++number) {
      Places hand = space.find(size, number);
      do {
        arrangements_.push_back(as_digits(hand, ~0U, space.values()));
      } while (std::next_permutation(hand.at.data(), hand.at.data() + size));
    }
    std::ranges::sort(std::span(arrangements_).subspan(starts_[size]));
    budget.poll();
  }
}

Places HandIds::hand(std::size_t size, Id id) const {
  if (arrangements_.empty()) return space_.find(size, id - starts_[size]);
  Places hand = {.size = size};
  for (std::uint64_t digits = arrangements_[id]; size-- > 0; digits /= space_.values()) {
    hand.at[size] = static_cast<std::uint32_t>(digits % space_.values());
  }
  return hand;
}

HandIds::Id HandIds::id_of(const Places& hand, unsigned set) const {
  std::size_t size = 0;
  Id later = 0;
  for (std::size_t card = hand.size; card-- > 0;) {
    const unsigned is_in = set >> card & 1U;
    size += is_in;
    later += is_in * above_[hand.at[card]][size];
  }
  if (arrangements_.empty()) return starts_[size + 1] - 1 - later;
  const auto of_size = std::span(arrangements_).first(starts_[size + 1]).subspan(starts_[size]);
  const auto found = std::ranges::lower_bound(of_size, as_digits(hand, set, space_.values()));
  return starts_[size] + static_cast<Id>(found - of_size.begin());
}

}  // namespace twentyfour::detail
