#include "engine/general/cost_table.hpp"

#include <algorithm>
#include <utility>

namespace twentyfour::detail::general {

bool CostTable::offer(const Number& value, Cost cost) {
  if (size() == room_) grow();
  const std::uint32_t hash = hash_of(value);
  Slot& slot = slots_[place_of(value, hash)];
  if (slot.rank != 0) {
    Cost& known = costs_[slot.rank - 1];
    return cost < std::exchange(known, std::min(known, cost));
  }
  values_.push_back(value);
  costs_.push_back(cost);
  slot = {hash, static_cast<std::uint32_t>(size())};
  return true;
}

std::span<const Fingerprint> CostTable::fingerprints() const {
  return fingerprints_.get(budget_, [this] {
    charge_.add(size() * sizeof(Fingerprint));
    return std::make_unique<std::vector<Fingerprint>>(values_.begin(), values_.end());
  });
}

void CostTable::grow() {
  constexpr std::size_t most_values = std::size_t{1} << 30U;
  const std::size_t room = std::max<std::size_t>(2 * room_, 8);
  if (room > most_values) throw LimitReached{Limit::memory};
  charge_.add((room - room_) * bytes_per_value);
  room_ = room;
  values_.reserve(room);
  costs_.reserve(room);
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * room));
  const std::size_t last = slots_.size() - 1;
  for (const Slot& slot : old) {
    if (slot.rank == 0) continue;
    std::size_t place = slot.hash & last;
    while (slots_[place].rank != 0) place = (place + 1) & last;
    slots_[place] = slot;
  }
}

}  // namespace twentyfour::detail::general
