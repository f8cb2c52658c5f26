#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>
#include <span>
#include <type_traits>

#include "decks/census/marker.hpp"

namespace twentyfour::detail {

/// The table of a sub-hand. It will be joined many times, which repays some tidying: where cards
/// are optional, a value that fewer of them make is left to their own table. Looking only for the
/// small ones finds nearly all.
template <typename Domain>
const Table<Domain>* tabulate_side(std::span<const CutSides<Domain>> cuts, Use use,
                                   Tabulator<Domain>& tabulator, Arena& scratch, Arena& arena) {
  using Value = typename Domain::Value;
  static constexpr std::size_t small_values = 4096;
  constexpr std::ptrdiff_t longest_sorted = 32;
  const auto place_of = [](const Value& value) {
    return static_cast<std::size_t>(
        Domain::whole_between(value, 0, small_values - 1).value_or(small_values));
  };
  std::bitset<small_values + 1> made_by_fewer;
  for (const CutSides<Domain>& cut : use == Use::any ? cuts : cuts.first(0)) {
    for (const Table<Domain>* side : {cut.small, cut.large}) {
      for (const Value& value : side->values()) made_by_fewer[place_of(value)] = true;
    }
  }
  made_by_fewer[small_values] = false;

  const auto tidied = [&](std::span<const Value> values) {
    Value* const first = scratch.allocate<Value>(values.size());
    Value* end = first;
    for (const Value& value : values) {
      *end = value;
      end += made_by_fewer[place_of(value)] ? 0 : 1;
    }
    // The kernel skips a move by the size of a value, and in order those branches can be foreseen.
    if constexpr (std::is_integral_v<Value>) {
      if (end - first <= longest_sorted) std::sort(first, end);
    }
    return std::span<const Value>(first, end);
  };
  auto* const tables = scratch.allocate<CutTables<Domain>>(cuts.size());
  std::copy(cuts.begin(), cuts.end(), tables);
  const auto [sums, products] = tabulator.tabulate({tables, cuts.size()}, scratch)->groups({});
  return Table<Domain>::create(tidied(sums.values), tidied(products.values), false, arena);
}

}  // namespace twentyfour::detail
