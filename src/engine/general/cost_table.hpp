#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/budget.hpp"
#include "base/integer.hpp"
#include "base/parallel.hpp"
#include "base/random.hpp"
#include "engine/general/fingerprint.hpp"
#include "rules/operators.hpp"

namespace twentyfour::detail::general {

/// How far an expression is from one that a pupil would write. Each use of an extra costs more than
/// all else together, and the rest breaks ties. Costs add up over the tree, so the cheapest
/// expression is made of cheapest parts.
using Cost = int;

inline constexpr Cost extra_cost = 1024;
inline constexpr Cost any_cost = 1024 * extra_cost;

/// A tie goes to the extras that come earlier in the table, which are taught first.
constexpr Cost cost_of(const OperatorRow& row) {
  return row.extra == nullptr ? 0 : extra_cost + static_cast<Cost>(&row - &row_of(Operator::power));
}

/// What a step costs for having this result.
constexpr Cost cost_of(const Number& result) {
  const Cost kind = result.is_whole() ? 0 : (result.is_rational() ? 8 : 16);
  const Int128 size = size_of(result);
  return kind + (result.numerator() < 0 ? 3 : 0) + (size > 200 ? 1 : 0) + (size > 10'000 ? 2 : 0);
}

/// Distinct values in the order in which they came, each with the least cost that was offered.
class CostTable {
 public:
  /// With two slots of its index, and those that they replace while it grows.
  static constexpr std::uint64_t bytes_per_value =
      sizeof(Number) + sizeof(Cost) + 24 + ResidueFilter::bytes_per_value;

  explicit CostTable(Budget& budget) : budget_(budget), charge_(budget) { grow(); }

  std::size_t size() const { return values_.size(); }
  std::span<const Number> values() const { return values_; }
  const Number& value(std::size_t index) const { return values_[index]; }
  Cost cost(std::size_t index) const { return costs_[index]; }

  std::optional<Cost> find(const Number& value) const {
    const Slot& slot = slots_[place_of(value, hash_of(value))];
    return slot.rank == 0 ? std::nullopt : std::optional(costs_[slot.rank - 1]);
  }

  /// Whether the value is new, or cheaper than it was. Throws LimitReached.
  bool offer(const Number& value, Cost cost) {
    if (2 * size() == slots_.size()) grow();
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

  /// These two are made when they are first needed, after which nothing more may be offered.
  std::span<const Fingerprint> fingerprints() const {
    return fingerprints_.get(budget_, [this] {
      charge_.add(size() * sizeof(Fingerprint));
      return std::make_unique<std::vector<Fingerprint>>(values_.begin(), values_.end());
    });
  }

  const ResidueFilter& filter() const {
    return filter_.get(budget_, [this] { return std::make_unique<ResidueFilter>(values_); });
  }

 private:
  /// The hash spares nearly every miss a look at the value.
  struct Slot {
    std::uint32_t hash = 0;
    /// The value's index plus 1, or 0 in a free slot.
    std::uint32_t rank = 0;
  };

  static std::uint32_t hash_of(const Number& value) {
    const auto top = static_cast<std::uint64_t>(value.numerator());
    const auto bottom =
        static_cast<std::uint64_t>(value.denominator()) * static_cast<std::uint64_t>(value.root());
    const auto high = static_cast<std::uint64_t>((value.numerator() ^ value.denominator()) >> 64);
    return static_cast<std::uint32_t>(mix(top + (bottom + high * golden_step) * golden_step));
  }

  std::size_t place_of(const Number& value, std::uint32_t hash) const {
    const std::size_t last = slots_.size() - 1;
    for (std::size_t place = hash & last;; place = (place + 1) & last) {
      const Slot& slot = slots_[place];
      if (slot.rank == 0 || (slot.hash == hash && values_[slot.rank - 1] == value)) return place;
    }
  }

  [[gnu::noinline]] void grow() {
    constexpr std::size_t most_values = std::size_t{1} << 30U;
    const std::size_t room = std::max<std::size_t>(2 * size(), 8);
    if (room > most_values) throw LimitReached{Limit::memory};
    charge_.add((room - size()) * bytes_per_value);
    values_.reserve(room);
    costs_.reserve(room);
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * room))) {
      if (slot.rank != 0) slots_[place_of(values_[slot.rank - 1], slot.hash)] = slot;
    }
  }

  Budget& budget_;
  mutable MemoryCharge charge_;
  std::vector<Number> values_;
  std::vector<Cost> costs_;
  std::vector<Slot> slots_;
  mutable Lazy<std::vector<Fingerprint>> fingerprints_;
  mutable Lazy<ResidueFilter> filter_;
};

}  // namespace twentyfour::detail::general
