#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include "base/scratch.hpp"
#include "engine/tables/kernel.hpp"
#include "engine/tables/table.hpp"

namespace twentyfour::detail {

/// Collects the values of a table that is being built, and drops the repeats with a hash set.
/// One serves for table after table, so its memory stays in the cache.
template <typename Domain>
class DistinctValues {
 public:
  using Value = typename Domain::Value;

  DistinctValues(Budget& budget, Meter& meter)
      : meter_(meter), slots_(budget), sums_(budget), products_(budget) {}

  /// Starts afresh, sized for `expected` values.
  void clear(std::uint64_t expected) {
    sums_.kept = sums_.size = products_.kept = products_.size = 0;
    clear_slots(expected);
  }

  /// Where a kernel may write the results of joining `count` pairs.
  Results<Value> room_for(std::size_t count) {
    if (sums_.size - sums_.kept + products_.size - products_.kept > batch_size) drop_repeats();
    return {sums_.room_for(count), products_.room_for(count)};
  }

  /// Takes in what was written there.
  void add_up_to(const Results<Value>& ends) {
    sums_.size = static_cast<std::size_t>(ends.sums - sums_.values.data());
    products_.size = static_cast<std::size_t>(ends.products - products_.values.data());
  }

  const Table<Domain>* to_table(Arena& arena) {
    drop_repeats();
    return Table<Domain>::create(sums_.distinct(), products_.distinct(), false, arena);
  }

 private:
  static constexpr std::size_t batch_size = 512;
  static constexpr std::size_t longest_stretch = 1U << 16U;

  /// The values before `kept` are distinct. The others are still to be looked at.
  struct List {
    explicit List(Budget& budget) : values(budget) {}

    Value* room_for(std::size_t count) {
      values.reserve(size + room_for_results(count), size);
      return values.data() + size;
    }
    std::span<const Value> distinct() const { return {values.data(), kept}; }

    Scratch<Value> values;
    std::size_t kept = 0;
    std::size_t size = 0;
  };

  /// A small set is kept sparser, since there a collision costs more than the memory does.
  void clear_slots(std::uint64_t expected) {
    const std::uint64_t slots =
        std::bit_ceil(std::max(2 * expected, std::min<std::uint64_t>(6 * expected, 8192)));
    slots_.reserve(slots);
    fill_within_limits(slots_.data(), slots, Domain::vacant, meter_.budget());
    shift_ = 64 - std::countr_zero(slots);
  }

  void drop_repeats() {
    const std::size_t most = sums_.size + products_.size;
    if (most > ~std::uint64_t{0} >> shift_ >> 1U) [[unlikely]] {
      clear_slots(2 * most);
      sums_.kept = products_.kept = 0;
    }
    for (List* list : {&sums_, &products_}) {
      // After the set has grown every value is looked at again, so it goes a stretch at a time.
      for (std::size_t first = list->kept; first < list->size; first += longest_stretch) {
        keep_new(*list,
                 {list->values.data() + first, std::min(longest_stretch, list->size - first)});
      }
      list->size = list->kept;
    }
  }

  void keep_new(List& list, std::span<const Value> values) {
    // Copies, so that the compiler need not reload the members after every store.
    Value* const slots = slots_.data();
    const int shift = shift_;
    const auto last_slot = static_cast<std::size_t>(~std::uint64_t{0} >> shift);
    Value* end = list.values.data() + list.kept;
    for (const Value value : values) {
      auto index = static_cast<std::size_t>(hash_of<Domain>(value) >> shift);
      while (Domain::holds_another(slots[index], value)) [[unlikely]] {
          index = (index + 1) & last_slot;
        }
      // Whether a value is new cannot be predicted, so nothing branches on it.
      const bool is_new = Domain::is_vacant(slots[index]);
      slots[index] = *end = value;
      end += is_new;
    }
    meter_.spend(values.size());
    list.kept = static_cast<std::size_t>(end - list.values.data());
  }

  Meter& meter_;
  Scratch<Value> slots_;
  int shift_ = 0;
  List sums_;
  List products_;
};

}  // namespace twentyfour::detail
