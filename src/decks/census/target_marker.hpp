#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <type_traits>

#include "engine/tables/tabulator.hpp"

namespace twentyfour::detail {

/// Marks the targets that one hand makes in a row of bits. It joins each cut forwards from the
/// values or backwards from the targets that are still missing, whichever is less work.
template <typename Domain>
class TargetMarker {
 public:
  using Value = typename Domain::Value;
  using Values = std::span<const Value>;

  TargetMarker(const Domain& domain, Tabulator<Domain>& tabulator, Range targets,
               std::span<std::uint64_t> marks)
      : domain_(domain), tabulator_(tabulator), targets_(targets), marks_(marks) {}

  void mark(Values values) {
    const auto [first, last] = targets_;
    for (const Value& value : values) {
      if (const auto whole = Domain::whole_between(value, first, last)) {
        const auto place = static_cast<std::size_t>(*whole - first);
        marks_[place / 64] |= std::uint64_t{1} << (place % 64);
      }
    }
  }

  void mark(std::span<const CutTables<Domain>> cuts) {
    // Low targets fill first, so joining only between the missing ones spares most of the marking.
    std::size_t low = 0;
    std::size_t high = marks_.size() - 1;
    for (const CutTables<Domain>& cut : cuts) {
      while (missing_in(low) == 0) {
        if (low++ == high) return;
      }
      while (missing_in(high) == 0) --high;
      mark(cut, {target_at(low, std::countr_zero(missing_in(low))),
                 target_at(high, 63 - std::countl_zero(missing_in(high)))});
    }
  }

 private:
  std::int64_t target_at(std::size_t word, int bit) const {
    return targets_.first + (static_cast<std::int64_t>(64 * word) + bit);
  }

  std::uint64_t missing_in(std::size_t word) const {
    const auto spare = word + 1 == marks_.size() ? 63 - (targets_.last - targets_.first) % 64 : 0;
    return ~marks_[word] << spare >> spare;
  }

  bool misses_fewer_than(std::size_t count) const {
    std::size_t missing = 0;
    for (std::size_t word = marks_.size(); word-- > 0 && missing < count;) {
      missing += static_cast<std::size_t>(std::popcount(missing_in(word)));
    }
    return missing < count;
  }

  void mark(const CutTables<Domain>& cut, Range window) {
    const auto mark_all = [this](Values values) { mark(values); };
    // One step backwards costs about two forwards, and far more where the vector kernel takes them.
    std::size_t few = cut.large->size() / 2;
    if constexpr (std::is_same_v<Value, std::int32_t>) {
      if (domain_.lowest() >= 0) few = cut.large->size() / 32;
    }
    if (!misses_fewer_than(few)) return tabulator_.join(cut, window, mark_all);
    for (const auto& [values, moves] : cut.small->groups(cut.plan)) {
      for (const Value& a : values) {
        if (Domain::is_zero(a)) {
          tabulator_.join({&a, 1}, cut.large->values(), moves, window, mark_all);
        } else {
          tabulator_.meter().spend(4 * few);
          mark_backwards(a, moves, cut);
        }
      }
    }
  }

  void mark_backwards(const Value& a, Moves moves, const CutTables<Domain>& cut) {
    for (std::size_t word = 0; word < marks_.size(); ++word) {
      for (std::uint64_t missing = missing_in(word); missing != 0; missing &= missing - 1) {
        const int bit = std::countr_zero(missing);
        const auto target = domain_.from_number(target_at(word, bit));
        const auto reaches_target = [&](auto move) {
          Value b = {};
          if (!undo<move()>(domain_, a, *target, b)) return false;
          if (!cut.large_filter->may_contain(b)) return false;
          tabulator_.meter().spend(cut.large->size() / 4);
          return cut.large->index_of(b).has_value();
        };
        if (target && any_move(moves, reaches_target)) marks_[word] |= std::uint64_t{1} << bit;
      }
    }
  }

  const Domain domain_;
  Tabulator<Domain>& tabulator_;
  Range targets_;
  std::span<std::uint64_t> marks_;
};

}  // namespace twentyfour::detail
