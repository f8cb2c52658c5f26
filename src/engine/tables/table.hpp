#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <optional>
#include <span>

#include "base/arena.hpp"
#include "engine/tables/moves.hpp"

namespace twentyfour::detail {

/// Spreads a value's key over the high bits.
template <typename Domain>
std::uint64_t hash_of(const typename Domain::Value& value) {
  return Domain::key(value) * 0x9E3779B97F4A7C15U;
}

/// The distinct values of some numbers, in an order that depends on nothing but those numbers.
template <typename Domain>
class Table {
 public:
  using Value = typename Domain::Value;

  /// Values, and the moves that are worth trying with them as the smaller side of a cut.
  struct Group {
    std::span<const Value> values;
    Moves moves;
  };

  /// `sums` were made by + or -. `others` were made by * or /, or are a single card.
  static const Table* create(std::span<const Value> sums, std::span<const Value> others,
                             bool is_card, Arena& arena) {
    auto* const values = arena.allocate<Value>(sums.size() + others.size());
    const Value* end =
        std::copy(others.begin(), others.end(), std::copy(sums.begin(), sums.end(), values));
    return new (arena.allocate<Table>(1)) Table({values, end}, sums.size(), is_card);
  }

  std::span<const Value> values() const { return values_; }
  std::size_t size() const { return values_.size(); }

  /// Goes through every value, so ask a filter first.
  std::optional<std::size_t> index_of(const Value& value) const {
    for (std::size_t index = 0; index < values_.size(); ++index) {
      if (!Domain::holds_another(values_[index], value)) return index;
    }
    return std::nullopt;
  }

  std::array<Group, 2> groups(const MovePlan& plan) const {
    return {Group{values_.first(sums_), plan.for_sum},
            Group{values_.subspan(sums_), for_others(plan)}};
  }

  Moves moves_for(std::size_t index, const MovePlan& plan) const {
    return index < sums_ ? plan.for_sum : for_others(plan);
  }

 private:
  Table(std::span<const Value> values, std::size_t sums, bool is_card)
      : values_(values), sums_(sums), is_card_(is_card) {}

  Moves for_others(const MovePlan& plan) const {
    return is_card_ ? plan.for_card : plan.for_product;
  }

  std::span<const Value> values_;
  std::size_t sums_;
  bool is_card_;
};

}  // namespace twentyfour::detail
