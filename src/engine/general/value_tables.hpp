#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/general/cost_table.hpp"
#include "engine/general/rule_subset.hpp"
#include "engine/tables/hand.hpp"

// The forward direction under one subset of the rules: what is known of each set of cards, and what
// is worth building.
//
// A table holds every value of its set, with the least cost. It takes no account of brackets, so
// under a limit on those it may hold too much. As in the fast search, a set gets its table once the
// effort spent on searching it backwards nears what the table would cost.
namespace twentyfour::detail::general {

/// An operation, and the side on which the value that is taken from a list stands.
struct Placing {
  Operation operation;
  bool listed_is_left;

  Calculated apply(const Number& listed, const Number& other) const {
    return listed_is_left ? operation.apply(listed, other) : operation.apply(other, listed);
  }

  /// What may stand without brackets as one operand, which is made of these cards.
  Precedence loosest(bool listed, CardSet set) const {
    const OperatorRow& row = *operation.row;
    if (listed == listed_is_left) return row.loosest_left();
    return std::has_single_bit(set) ? row.loosest_right_regrouped() : row.loosest_right();
  }
};

/// A way to share a set between the operands of its last step. The values of one side are listed,
/// and the other is asked for what each of them needs.
struct Pairing {
  CardSet listed;
  CardSet asked;
  std::span<const Placing> placings;
};

class ValueTables {
 public:
  /// `hand` has a card for each leaf, and equal ones just where the leaves are equal.
  ValueTables(const RuleSubset& subset, std::span<const Leaf> leaves, const Hand& hand,
              Meter& meter);

  const RuleSubset& subset() const { return subset_; }
  Meter& meter() const { return meter_; }
  std::span<const Operation> one_operand_operations() const { return one_operand_; }
  const Leaf& first_leaf_of(unsigned set) const;

  /// Whether the subset allows a step with this result.
  bool admits(const Number& result) const {
    return (!subset_.mirrored || result.numerator() >= 0) && allows(subset_.rules, result);
  }
  /// Whether `op` or its inverse on these two is sure to give nothing, which is quicker to see than
  /// to work out. Most values are roots, and few pairs with a root in them are of any use.
  bool rules_out(Operator op, const Number& first, const Number& second) const {
    if (first.root() == second.root() || first == 0 || second == 0) return false;
    if (is_additive(op)) return true;
    // The radicand would be x*y^k, of which x can cancel no more than its own size.
    const auto& [y, x] = std::minmax(first, second, [](const Number& left, const Number& right) {
      return left.root() < right.root();
    });
    return (op == Operator::multiply || op == Operator::divide) &&
           x.root() / y.root() * (bits_of(size_of(y)) - 1) >= bits_of(size_of(x)) + largest_bits_;
  }
  /// False only if the set's cards are too small to make it.
  bool may_reach(CardSet set, const Number& value);

  /// Empty unless every card of the set is a digit.
  std::string digits_of(CardSet set) const;
  /// The values that the set has with no operator: its card, and its numerals.
  const CostTable& bare_values(CardSet set);

  std::span<const Pairing> pairings(CardSet set);
  const CostTable& listed_values(const Pairing& pairing);

  /// The set's table, whatever it costs.
  const CostTable& table(CardSet set);
  /// The set's table if it has one or has now earned one, else null.
  const CostTable* table_if_worthwhile(CardSet set);
  const CostTable* table_if_built(CardSet set) { return facts(set).table.get(); }
  void add_effort(CardSet set, std::uint64_t steps) { facts(set).effort += steps; }

  /// Notes that a step on these operands overflowed, where `set` was to have its result.
  void note_overflow(CardSet set, Operator op, const Number& first, const Number& second);
  /// Whether a step was skipped that the rules may allow, so that finding nothing proves nothing.
  bool overflowed() const { return overflowed_; }

 private:
  struct Facts {
    std::unique_ptr<CostTable> table;
    std::unique_ptr<CostTable> bare_values;
    std::optional<std::vector<Pairing>> pairings;
    /// For each root from the first to the eighth, what no part under it passes.
    std::array<Int128, 4> bounds = {};
    std::uint64_t effort = 0;
    std::uint64_t effort_weighed = 0;
  };

  Facts& facts(CardSet set) { return facts_[set] ? *facts_[set] : first_facts(set); }
  Facts& first_facts(CardSet set);
  bool build_within(CardSet set, std::uint64_t& allowance);
  void join(CardSet set, const Pairing& pairing, CostTable& values);
  bool offer(const Number& result, Cost cost, CostTable& values) const;
  void extend(const Number& value, Cost cost, CostTable& values);

  RuleSubset subset_;
  std::span<const Leaf> leaves_;
  const Hand& hand_;
  Meter& meter_;
  Arena arena_;
  int largest_bits_;
  std::vector<Operation> one_operand_;
  /// With the listed value on the right, on the left, and on either side.
  std::array<std::vector<Placing>, 3> placings_;
  std::vector<std::unique_ptr<Facts>> facts_;
  bool overflowed_ = false;
};

}  // namespace twentyfour::detail::general
