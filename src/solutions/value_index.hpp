#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "runtime/arena.hpp"
#include "solutions/ways.hpp"

namespace twentyfour::detail {

/// The distinct values of one choice of cards. Most lookups miss, so a sparse bit filter stands
/// before the hash table.
template <typename Value>
class ValueIndex {
 public:
  struct Entry {
    Value value;
    /// Null until some way needs this value.
    const Part* part;
  };

  /// Room for `capacity` values. Throws LimitReached.
  ValueIndex(std::uint64_t capacity, Arena& arena)
      : slot_mask_(std::bit_ceil(capacity * 2) - 1),
        filter_shift_(64 - filter_bits_per_slot_log - std::popcount(slot_mask_)),
        entries_(arena.allocate<Entry>(capacity)),
        slots_(arena.allocate_filled<std::uint32_t>(slot_mask_ + 1, 0)),
        filter_(arena.allocate_filled<std::uint32_t>(slot_mask_ + 1, 0)) {}

  void insert(const Value& value) {
    const std::uint64_t bit = value.hash() >> filter_shift_;
    std::uint32_t& slot = slot_for(value, bit);
    if (slot != 0) return;
    std::construct_at(entries_ + size_, Entry{value, nullptr});
    slot = ++size_;
    filter_[bit >> filter_bits_per_slot_log] |= 1U << (bit % 32);
  }

  /// Null if the value is not there.
  Entry* find(const Value& value) const {
    const std::uint64_t bit = value.hash() >> filter_shift_;
    if ((filter_[bit >> filter_bits_per_slot_log] >> (bit % 32) & 1U) == 0) return nullptr;
    const std::uint32_t slot = slot_for(value, bit);
    return slot == 0 ? nullptr : entries_ + (slot - 1);
  }

  /// In the order in which they came.
  std::span<Entry> entries() const { return {entries_, size_}; }

 private:
  static constexpr int filter_bits_per_slot_log = 5;

  std::uint32_t& slot_for(const Value& value, std::uint64_t bit) const {
    std::uint64_t place = bit >> filter_bits_per_slot_log;
    while (slots_[place] != 0 && !(entries_[slots_[place] - 1].value == value)) {
      place = (place + 1) & slot_mask_;
    }
    return slots_[place];
  }

  std::uint64_t slot_mask_;
  int filter_shift_;
  std::uint32_t size_ = 0;
  Entry* entries_;
  /// One more than the entry's place, or 0 for none.
  std::uint32_t* slots_;
  std::uint32_t* filter_;
};

}  // namespace twentyfour::detail
