#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "engine/tables/domain.hpp"
#include "engine/tables/kernel.hpp"
#include "engine/tables/table.hpp"

// The forward direction: the values of some numbers are those of every cut's two sides, joined
// by every move.
namespace twentyfour::detail {

inline constexpr Range every_value = {INT64_MIN, INT64_MAX};

/// One cut, with both of its sides tabulated.
template <typename Domain>
struct CutTables {
  const Table<Domain>* small;
  const Table<Domain>* large;
  MovePlan plan;
  /// Only the census fills this in, to work backwards.
  const Filter<Domain>* large_filter = nullptr;
};

/// Collects the values of a table that is being built, and drops the repeats with a hash set.
/// One serves for table after table, so its memory stays in the cache.
template <typename Domain>
class DistinctValues {
 public:
  using Value = typename Domain::Value;

  explicit DistinctValues(Meter& meter) : meter_(meter), slots_(meter.budget()) {}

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
    auto* const first = arena.allocate<Value>(sums_.kept + products_.kept);
    Value* const middle = std::copy_n(sums_.values.data(), sums_.kept, first);
    Value* const end = std::copy_n(products_.values.data(), products_.kept, middle);
    return arena.keep(Table<Domain>{{first, end}, sums_.kept, false});
  }

 private:
  static constexpr std::size_t batch_size = 512;
  static constexpr std::size_t longest_stretch = 1U << 16U;

  /// The values before `kept` are distinct. The others are still to be looked at.
  struct List {
    Value* room_for(std::size_t count) {
      values.reserve(size + room_for_results(count), size);
      return values.data() + size;
    }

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
  List sums_ = {Scratch<Value>(meter_.budget())};
  List products_ = {Scratch<Value>(meter_.budget())};
};

/// One thread's means of joining tables and building new ones.
template <typename Domain>
class Tabulator {
 public:
  using Value = typename Domain::Value;
  using Values = std::span<const Value>;

  Tabulator(const Domain& domain, Budget& budget)
      : domain_(domain), meter_(budget), distinct_(meter_), buffer_(budget) {}

  Meter& meter() { return meter_; }

  /// About how many distinct values come of joining this many pairs. The more there are, the more
  /// of their results coincide.
  static std::uint64_t expected_values(std::uint64_t pairs) {
    return std::min(pairs, 4096 + pairs / 4) * Domain::values_per_pair + 1;
  }

  /// Hands `consume` the legal results of joining each small value to each large one, a batch at a
  /// time and with repeats. Those outside `window` may be left out.
  template <typename Consume>
  void join(Values small, Values large, Moves moves, Range window, Consume consume) {
    const std::size_t room = room_for_results(static_cast<std::size_t>(
        std::min<std::uint64_t>(std::uint64_t{small.size()} * large.size(), batch_size)));
    buffer_.reserve(2 * room);
    const Results<Value> starts = {buffer_.data(), buffer_.data() + room};
    for_each_batch(small, large, [&](Values some_small, Values some_large) {
      const Results<Value> ends = join_batch(some_small, some_large, moves, window, starts);
      consume(Values(starts.sums, ends.sums));
      consume(Values(starts.products, ends.products));
    });
  }

  template <typename Consume>
  void join(const CutTables<Domain>& cut, Range window, Consume consume) {
    for (const auto& group : cut.small->groups(cut.plan)) {
      join(group.values, cut.large->values(), group.moves, window, consume);
    }
  }

  const Table<Domain>* tabulate(const Number& card, Arena& arena) {
    const auto value = domain_.from_number(card);
    return arena.keep(Table<Domain>{value ? Values(arena.keep(*value), 1) : Values(), 0, true});
  }

  const Table<Domain>* tabulate(std::span<const CutTables<Domain>> cuts, Arena& arena) {
    distinct_.clear(expected_from(cuts));
    for (const CutTables<Domain>& cut : cuts) {
      for (const auto& group : cut.small->groups(cut.plan)) {
        for_each_batch(group.values, cut.large->values(), [&](Values small, Values large) {
          const Results<Value> starts = distinct_.room_for(small.size() * large.size());
          distinct_.add_up_to(join_batch(small, large, group.moves, every_value, starts));
        });
      }
    }
    return distinct_.to_table(arena);
  }

  const Filter<Domain>* filter(std::span<const CutTables<Domain>> cuts, Arena& arena) {
    auto* filter = arena.keep(Filter<Domain>(expected_from(cuts), arena));
    for (const CutTables<Domain>& cut : cuts) {
      join(cut, every_value, [filter](Values results) { filter->insert(results); });
    }
    return filter;
  }

  const Filter<Domain>* filter(const Table<Domain>& table, Arena& arena) {
    auto* filter = arena.keep(Filter<Domain>(table.size() + 1, arena));
    filter->insert(table.values());
    meter_.spend(table.size());
    return filter;
  }

 private:
  /// In pairs. Their results stay in the nearest cache.
  static constexpr std::size_t batch_size = 2048 / sizeof(Value);

  static std::uint64_t expected_from(std::span<const CutTables<Domain>> cuts) {
    std::uint64_t pairs = 0;
    for (const auto& cut : cuts) pairs += std::uint64_t{cut.small->size()} * cut.large->size();
    return expected_values(pairs);
  }

  template <typename Visit>
  [[gnu::always_inline]] void for_each_batch(Values small, Values large, Visit visit) {
    if (large.empty()) return;
    const bool all_at_once = std::uint64_t{small.size()} * large.size() <= batch_size;
    const std::size_t step =
        all_at_once ? small.size() : std::max<std::size_t>(batch_size / large.size(), 1);
    for (std::size_t first = 0; first < small.size(); first += step) {
      const Values some_small = small.subspan(first, std::min(step, small.size() - first));
      for (std::size_t done = 0; done < large.size(); done += batch_size) {
        const Values some_large = large.subspan(done, std::min(batch_size, large.size() - done));
        meter_.spend(some_small.size() * some_large.size());
        visit(some_small, some_large);
      }
    }
  }

  [[gnu::always_inline]] Results<Value> join_batch(Values small, Values large, Moves moves,
                                                   Range window, Results<Value> out) const {
    if constexpr (std::is_integral_v<Value>) {
      if (domain_.lowest() >= 0) {
        const std::int64_t low = std::max<std::int64_t>(window.first, domain_.lowest());
        const std::int64_t high = std::min<std::int64_t>(window.last, Domain::largest);
        if (low > high) return out;
        return join_fastest(
            {small, large, moves, static_cast<Value>(low), static_cast<Value>(high)}, out);
      }
    }
    return join_step_by_step(small, large, moves, out);
  }

  Results<Value> join_step_by_step(Values small, Values large, Moves moves,
                                   Results<Value> out) const {
    const Domain domain = domain_;
    any_move(moves, [&](auto move) {
      Value*& end = additive_moves.has(move()) ? out.sums : out.products;
      for (const Value a : small) {
        for (const Value b : large) end += play<move()>(domain, a, b, *end);
      }
      return false;
    });
    return out;
  }

  Domain domain_;
  Meter meter_;
  DistinctValues<Domain> distinct_;
  Scratch<Value> buffer_;
};

}  // namespace twentyfour::detail
