#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include "runtime/arena.hpp"
#include "tables/moves.hpp"

namespace twentyfour::detail {

/// The distinct values of some numbers: a list in the order found, and a hash set over it.
template <typename Domain>
class Table {
 public:
  using Value = typename Domain::Value;

  /// Sized for `expected` values. It grows if more come.
  Table(std::uint64_t expected, Arena& arena) { allocate(expected, arena); }

  /// How many values to expect from joining this many pairs. Among small numbers nearly all results
  /// coincide, so a large table starts at a modest size and proves its need.
  static std::uint64_t expected_from(std::uint64_t pairs) {
    return std::min(pairs * Domain::values_per_pair, 4096 + pairs / 8);
  }

  static std::uint64_t bytes_for(std::uint64_t expected) {
    return slots_for(expected) * sizeof(Value) * 3 / 2;
  }

  std::span<const Value> values() const { return {values_, size_}; }
  std::size_t size() const { return size_; }

  bool contains(const Value& value) const {
    return !Domain::is_vacant(slots_[find(slots_, shift_, value)]);
  }

  void insert(std::span<const Value> values, Arena& arena) {
    if (size_ + values.size() > capacity_) grow(size_ + values.size(), arena);
    // Copies, so that the compiler need not reload the members after every store.
    Value* const slots = slots_;
    const int shift = shift_;
    Value* end = values_ + size_;
    // Whether a value is new cannot be predicted, so nothing branches on it.
    for (const Value value : values) {
      Value& slot = slots[find(slots, shift, value)];
      const bool is_new = Domain::is_vacant(slot);
      slot = *end = value;
      end += is_new;
    }
    size_ = static_cast<std::size_t>(end - values_);
  }

  /// The values so far were made by + or -, and those to come will be made by * or /.
  void end_sums() {
    sums_ = size_;
    is_card_ = false;
  }

  /// Calls `visit(a, moves)` for each value, with the moves that are worth trying when this table
  /// is the smaller side of a split, until it returns true.
  template <typename Visit>
  [[gnu::always_inline]] bool any_value(const MovePlan& plan, Visit visit) const {
    const Moves for_rest = is_card_ ? plan.for_card : plan.for_product;
    for (std::size_t index = 0; index < size_; ++index) {
      if (visit(values_[index], index < sums_ ? plan.for_sum : for_rest)) return true;
    }
    return false;
  }

 private:
  /// A small table is kept sparser, since there a collision costs more than the memory does.
  static std::uint64_t slots_for(std::uint64_t expected) {
    return std::bit_ceil(std::max(2 * expected, std::min<std::uint64_t>(8 * expected + 8, 2048)));
  }

  /// The slot that holds `value`, or the free one where it belongs.
  static std::size_t find(const Value* slots, int shift, const Value& value) {
    auto index = static_cast<std::size_t>(Domain::key(value) * 0x9E3779B97F4A7C15U >> shift);
    while (Domain::holds_another(slots[index], value)) [[unlikely]] {
        index = (index + 1) & static_cast<std::size_t>(~std::uint64_t{0} >> shift);
      }
    return index;
  }

  void allocate(std::uint64_t expected, Arena& arena) {
    const std::uint64_t slots = slots_for(expected);
    slots_ = arena.allocate_filled<Value>(slots, Domain::vacant);
    values_ = arena.allocate<Value>(slots / 2);
    capacity_ = static_cast<std::size_t>(slots / 2);
    shift_ = 64 - std::countr_zero(slots);
    size_ = 0;
  }

  void grow(std::uint64_t needed, Arena& arena) {
    const std::span<const Value> old = values();
    allocate(needed, arena);
    for (const Value& value : old) slots_[find(slots_, shift_, value)] = values_[size_++] = value;
  }

  Value* slots_ = nullptr;
  Value* values_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
  std::size_t sums_ = 0;
  int shift_ = 0;
  bool is_card_ = true;
};

}  // namespace twentyfour::detail
