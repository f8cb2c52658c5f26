#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/budget.hpp"
#include "engine/general/cost.hpp"
#include "engine/general/fingerprint.hpp"
#include "engine/general/lazy.hpp"

namespace twentyfour::detail::general {

/// Distinct values in the order in which they came, each with the least cost that it was offered
/// at.
class CostTable {
 public:
  /// With two slots of its index, and those that they replace while it grows.
  static constexpr std::uint64_t bytes_per_value =
      sizeof(Number) + sizeof(Cost) + 24 + ResidueFilter::bytes_per_value;

  explicit CostTable(Budget& budget) : budget_(budget), charge_(budget) { grow(); }

  std::size_t size() const { return values_.size(); }
  const Number& value(std::size_t index) const { return values_[index]; }
  Cost cost(std::size_t index) const { return costs_[index]; }

  std::optional<Cost> find(const Number& value) const {
    const Slot& slot = slots_[place_of(value, hash_of(value))];
    return slot.rank == 0 ? std::nullopt : std::optional(costs_[slot.rank - 1]);
  }

  /// Whether the value is new, or cheaper than it was. Throws LimitReached.
  bool offer(const Number& value, Cost cost);

  /// These two are made when they are first needed, after which nothing more may be offered.
  std::span<const Fingerprint> fingerprints() const;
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

  void grow();

  Budget& budget_;
  mutable MemoryCharge charge_;
  std::size_t room_ = 0;
  std::vector<Number> values_;
  std::vector<Cost> costs_;
  std::vector<Slot> slots_;
  mutable Lazy<std::vector<Fingerprint>> fingerprints_;
  mutable Lazy<ResidueFilter> filter_;
};

}  // namespace twentyfour::detail::general
