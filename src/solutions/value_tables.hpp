#pragma once

#include <cstdint>
#include <optional>

#include "solutions/card_sets.hpp"
#include "solutions/value_index.hpp"
#include "solutions/values.hpp"

namespace twentyfour::detail {

/// The values that sets of cards make, worked out forwards when first asked for.
template <typename Value>
class ValueTables {
 public:
  using Index = ValueIndex<Value>;

  /// Sets of up to `indexed_size` cards always get an index with their sieve.
  ValueTables(Operators operators, StepRule step_rule, int indexed_size, CardSets& sets,
              Arena& arena, Meter& meter)
      : operators_(operators),
        step_rule_(step_rule),
        indexed_size_(indexed_size),
        sets_(sets),
        arena_(arena),
        meter_(meter),
        tables_(arena.allocate_filled(std::uint64_t{sets.all()} + 1, Table{})) {}

  /// Whether some value was left out because it passes 128 bits.
  bool overflowed() const { return overflowed_; }

  /// Throws LimitReached.
  const Index& index(CardSet set) {
    if (!tables_[set].index.is_built()) build_index(set);
    return tables_[set].index;
  }

  /// Several times cheaper to build than an index. Throws LimitReached.
  Sieve sieve(CardSet set) {
    if (!tables_[set].sieve.is_built()) {
      sets_.size(set) <= indexed_size_ ? build_index(set) : build_sieve(set);
    }
    return tables_[set].sieve;
  }

 private:
  struct Table {
    Index index;
    Sieve sieve;
  };

  void build_index(CardSet set) {
    const std::uint64_t capacity = most_values(set);
    Table table = {Index(capacity, arena_), Sieve(capacity, arena_)};
    const auto insert = [&](const Value& value) {
      if (!step_rule_.allows(value)) return;
      const std::uint64_t hash = value.hash();
      table.index.insert(value, hash);
      table.sieve.add(hash);
    };
    if (sets_.size(set) == 1) {
      insert(Value(sets_.card(set)));
    } else {
      for_each_value(set, insert);
    }
    tables_[set] = table;
  }

  [[gnu::noinline]] void build_sieve(CardSet set) {
    const Sieve sieve(most_values(set), arena_);
    for_each_value(set, [sieve](const Value& value) { sieve.add(value.hash()); });
    tables_[set].sieve = sieve;
  }

  /// It also builds the indexes that `for_each_value` reads.
  std::uint64_t most_values(CardSet set) {
    std::uint64_t most = 1;
    if (sets_.size(set) == 1) return most;
    for (const Cut& cut : sets_.cuts(set)) {
      most +=
          std::uint64_t{6} * index(cut.small).entries().size() * index(cut.large).entries().size();
    }
    return most;
  }

  template <typename Visit>
  void for_each_value(CardSet set, Visit visit) {
    for (const Cut& cut : sets_.cuts(set)) {
      const auto large_entries = tables_[cut.large].index.entries();
      for (const auto& small : tables_[cut.small].index.entries()) {
        meter_.spend(large_entries.size() * 6);
        combine(cut, small.value, large_entries, visit);
      }
    }
  }

  template <typename Visit>
  [[gnu::flatten]] void combine(Cut cut, Value small, std::span<typename Index::Entry> entries,
                                Visit visit) {
    const Operators allowed = operators_;
    const auto offer = [&](const std::optional<Value>& result) {
      if (result) {
        visit(*result);
      } else {
        overflowed_ = true;
      }
    };
    const auto offer_ordered = [&](const Value& left, const Value& right) {
      if (allowed.subtract) offer(left.apply(Operator::subtract, right));
      if (allowed.divide && !right.is_zero()) offer(left.apply(Operator::divide, right));
    };
    for (const auto& entry : entries) {
      const Value large = entry.value;
      if (allowed.add) offer(small.apply(Operator::add, large));
      if (allowed.multiply) offer(small.apply(Operator::multiply, large));
      if (cut.small_may_lead) offer_ordered(small, large);
      if (cut.large_may_lead) offer_ordered(large, small);
    }
  }

  Operators operators_;
  StepRule step_rule_;
  int indexed_size_;
  CardSets& sets_;
  Arena& arena_;
  Meter& meter_;
  Table* tables_;
  bool overflowed_ = false;
};

}  // namespace twentyfour::detail
