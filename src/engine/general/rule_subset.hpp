#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/parts.hpp"
#include "engine/general/cost.hpp"
#include "engine/general/leaf.hpp"

// The general search tries narrow subsets of the rules before wider ones: whole steps with no
// extras, say, before roots and factorials. A subset allows only expressions that the rules do, so
// whatever it finds is an answer. The widest loses no value, so there "no" is a proof. The narrow
// ones have far smaller tables, and hold the answers that people like best.
namespace twentyfour::detail::general {

/// Up to this many cards an answer is the cheapest there is.
inline constexpr std::size_t most_cards_for_cheapest = 5;

struct RuleSubset {
  /// With the largest value filled in.
  Rules rules = {};
  Cost most_cost = any_cost;
  /// Where any value may be negated, v can be made just when -v can. A mirrored subset works with
  /// sizes alone, and has -a+b and a^-b as operations in place of the sign.
  bool mirrored = false;

  friend bool operator==(const RuleSubset&, const RuleSubset&) = default;
};

/// The subsets of some rules that are tried, the narrowest first.
struct SearchOrder {
  SearchOrder(Rules rules, std::span<const Leaf> leaves);

  /// For few cards: by their count of extras. The last of `by_steps` comes after these.
  std::vector<RuleSubset> by_extras;
  /// For many cards: by the kind of step. The last is the quickest that loses no value.
  std::vector<RuleSubset> by_steps;
  /// The rules themselves, for where a mirror image may have a needless sign.
  RuleSubset exact;
};

/// An operator as a subset uses it.
struct Operation {
  enum class Negated : std::uint8_t { neither, left, right };

  const OperatorRow* row = nullptr;
  Cost cost = 0;
  Negated negated = Negated::neither;

  Calculated apply(const Number& left, const Number& right) const {
    if (negated == Negated::neither) return row->apply(left, right);
    return negated == Negated::left ? row->apply(Parts::negated(left), right)
                                    : row->apply(left, Parts::negated(right));
  }
};

std::vector<Operation> operations_of(const RuleSubset& subset, int arity);

}  // namespace twentyfour::detail::general
