#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "runtime/arena.hpp"
#include "solutions/ways.hpp"

namespace twentyfour::detail {

/// A sparse bit set that rules out most values which were never added. Most lookups miss, and this
/// says so without a branch that is hard to predict.
class Sieve {
 public:
  Sieve() = default;

  /// For `capacity` values. Throws LimitReached.
  Sieve(std::uint64_t capacity, Arena& arena)
      : words_(arena.allocate_filled<std::uint64_t>(std::bit_ceil(capacity), 0)),
        shift_(std::countl_zero(std::bit_ceil(capacity) * 64 - 1)) {}

  bool is_built() const { return words_ != nullptr; }

  void add(std::uint64_t hash) const {
    const std::uint64_t bit = hash >> shift_;
    words_[bit / 64] |= std::uint64_t{1} << (bit % 64);
  }

  bool may_hold(std::uint64_t hash) const {
    const std::uint64_t bit = hash >> shift_;
    return (words_[bit / 64] >> (bit % 64) & 1U) != 0;
  }

 private:
  std::uint64_t* words_ = nullptr;
  int shift_ = 0;
};

/// The distinct values of one choice of cards.
template <typename Value>
class ValueIndex {
 public:
  struct Entry {
    Value value;
    /// Null until some way needs this value.
    const Part* part;
  };

  ValueIndex() = default;

  /// Room for `capacity` values. Throws LimitReached.
  ValueIndex(std::uint64_t capacity, Arena& arena)
      : slot_mask_(std::bit_ceil(capacity + capacity / 4 + 1) - 1),
        entries_(arena.allocate<Entry>(capacity)),
        slots_(arena.allocate_filled<std::uint32_t>(slot_mask_ + 1, 0)) {}

  void insert(const Value& value, std::uint64_t hash) {
    std::uint32_t& slot = slot_for(value, hash);
    if (slot != 0) return;
    std::construct_at(entries_ + size_, Entry{value, nullptr});
    slot = ++size_;
  }

  /// Null if the value is not there.
  Entry* find(const Value& value) const {
    const std::uint32_t slot = slot_for(value, value.hash());
    return slot == 0 ? nullptr : entries_ + (slot - 1);
  }

  bool is_built() const { return slots_ != nullptr; }
  /// In the order in which they came.
  std::span<Entry> entries() const { return {entries_, size_}; }

 private:
  std::uint32_t& slot_for(const Value& value, std::uint64_t hash) const {
    std::uint64_t place = hash >> std::countl_zero(slot_mask_);
    while (slots_[place] != 0 && entries_[slots_[place] - 1].value != value) {
      place = (place + 1) & slot_mask_;
    }
    return slots_[place];
  }

  std::uint64_t slot_mask_ = 0;
  Entry* entries_ = nullptr;
  /// One more than the entry's place, or 0 for none.
  std::uint32_t* slots_ = nullptr;
  std::uint32_t size_ = 0;
};

}  // namespace twentyfour::detail
