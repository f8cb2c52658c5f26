#pragma once

#include <cstdint>
#include <span>

#include "census/marks.hpp"
#include "tables/tabulator.hpp"

namespace twentyfour::detail {

template <typename Domain, typename Side>
std::span<const CutTables<Domain>> tables_of(std::span<const CutSides<Side>> cuts, Arena& arena) {
  auto* const tables = arena.allocate<CutTables<Domain>>(cuts.size());
  std::ranges::transform(cuts, tables, [](const CutSides<Side>& cut) {
    return CutTables<Domain>{cut.small.table, cut.large.table, cut.plan};
  });
  return {tables, cuts.size()};
}

/// Marks the targets that a cut makes, in any domain: forwards from the values or backwards from
/// the targets that are still missing, whichever are fewer.
template <typename Domain>
class Marker {
 public:
  using Value = typename Domain::Value;

  /// What is kept of a sub-hand.
  struct Side {
    const Table<Domain>* table = nullptr;
    const Filter<Domain>* filter = nullptr;
  };

  Marker(const Domain& domain, Range targets, Tabulator<Domain>& tabulator, Marks& marks)
      : domain_(domain), targets_(targets), tabulator_(tabulator), marks_(marks) {}

  Side side_of(const Table<Domain>* table, Arena& arena) {
    return {table, tabulator_.filter(*table, arena)};
  }

  /// A side that will only ever be the larger one, joined to a single card.
  Side side_for_cards(std::span<const CutSides<Side>> cuts, Arena& arena) {
    return side_of(tabulator_.tabulate(tables_of<Domain>(cuts, arena), arena), arena);
  }

  void mark_own_values(const Side& side) { mark_targets_among(side.table->values()); }

  void mark(std::span<const CutSides<Side>> cuts) {
    for (const auto& cut : cuts) mark(*cut.small.table, cut.large, cut.plan);
  }

 private:
  void mark(const Table<Domain>& small, const Side& large, const MovePlan& plan) {
    const std::size_t missing = marks_.count_missing();
    for (std::size_t index = 0; index < small.size() && missing > 0; ++index) {
      const Value& a = small.values()[index];
      const Moves moves = small.moves_for(index, plan);
      if (missing < large.table->size() / 2 && !Domain::is_zero(a)) {
        tabulator_.meter().spend(4 * missing);
        mark_backwards(a, large, moves);
      } else {
        tabulator_.join({&a, 1}, large.table->values(), moves, targets_,
                        [this](auto results) { mark_targets_among(results); });
      }
    }
  }

  void mark_targets_among(std::span<const Value> values) {
    for (const Value& value : values) {
      if (const auto whole = Domain::whole_between(value, targets_.first, targets_.last)) {
        marks_.mark(static_cast<std::int64_t>(*whole));
      }
    }
  }

  bool holds(const Side& side, const Value& value) {
    if (!side.filter->may_contain(value)) return false;
    tabulator_.meter().spend(side.table->size() / 4);
    return side.table->index_of(value).has_value();
  }

  void mark_backwards(const Value& a, const Side& large, Moves moves) {
    marks_.mark_missing_if([&](std::int64_t target) {
      const auto value = domain_.from_number(target);
      return value && any_move(moves, [&](auto move) {
               Value b = {};
               return undo<move()>(domain_, a, *value, b) && holds(large, b);
             });
    });
  }

  const Domain domain_;
  Range targets_;
  Tabulator<Domain>& tabulator_;
  Marks& marks_;
};

}  // namespace twentyfour::detail
