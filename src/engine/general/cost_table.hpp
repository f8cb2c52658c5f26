#pragma once

#include <algorithm>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/budget.hpp"
#include "base/integer.hpp"
#include "base/parallel.hpp"
#include "engine/general/fingerprint.hpp"
#include "rules/operators.hpp"

namespace twentyfour::detail::general {

/// How far an expression is from one that a pupil would write. Each use of an extra costs more than
/// all else together, and the rest breaks ties. Costs add up over the tree, so the cheapest
/// expression is made of cheapest parts.
using Cost = int;

inline constexpr Cost extra_cost = 1024;
inline constexpr Cost any_cost = 1024 * extra_cost;

/// The most that an expression with this many extras can cost.
constexpr Cost cost_of_extras(int extras) { return (extras + 1) * extra_cost - 1; }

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

/// Distinct values in the order in which they came, each with the least cost that it was offered
/// at.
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
    const std::uint64_t mixed = (top + bottom * 0xD6E8'FEB8'6659'FD93U) * 0x9E37'79B9'7F4A'7C15U;
    const auto high = static_cast<std::uint64_t>((value.numerator() ^ value.denominator()) >> 64);
    return static_cast<std::uint32_t>((mixed ^ mixed >> 29U ^ high) * 0xBF58'476D'1CE4'E5B9U >>
                                      32U);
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

  Budget& budget_;
  mutable MemoryCharge charge_;
  std::size_t room_ = 0;
  std::vector<Number> values_;
  std::vector<Cost> costs_;
  std::vector<Slot> slots_;
  mutable Lazy<std::vector<Fingerprint>> fingerprints_;
  mutable Lazy<ResidueFilter> filter_;
};

/// The values that no last step with two operands gives one set of cards. Half of all questions
/// have been asked before, as v-a-b is v-b-a, and what failed once fails again at no greater cost.
/// Any thread may use it.
class DeadEnds {
 public:
  explicit DeadEnds(Budget& budget) : negated_costs_(budget) {}

  bool holds(const Number& value, Cost most_cost) {
    const std::scoped_lock lock(mutex_);
    const std::optional<Cost> known = negated_costs_.find(value);
    return known && *known <= negated(most_cost);
  }

  void add(const Number& value, Cost most_cost) {
    const std::scoped_lock lock(mutex_);
    negated_costs_.offer(value, negated(most_cost));
  }

 private:
  /// No cheapest expression nears `any_cost`, so what is left of that is as good as all of it.
  static Cost negated(Cost most_cost) { return -std::min(most_cost, any_cost / 2); }

  std::mutex mutex_;
  CostTable negated_costs_;
};

}  // namespace twentyfour::detail::general
