#pragma once

#include "base/integer.hpp"
#include "rules/operators.hpp"

// How far an expression is from one that a pupil would write. Each use of an extra costs more than
// all else together, and the rest breaks ties. Costs add up over the tree, so the cheapest
// expression is made of cheapest parts.
namespace twentyfour::detail::general {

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

}  // namespace twentyfour::detail::general
