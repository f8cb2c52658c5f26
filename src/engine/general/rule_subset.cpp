#include "engine/general/rule_subset.hpp"

#include <algorithm>

namespace twentyfour::detail::general {
namespace {

/// Most answers for a few cards take no more extras than this.
constexpr int usual_extras = 2;

/// Replacing each step by its size moves signs about, which a shape or a count of brackets notices.
bool can_mirror(const Rules& rules, std::span<const Leaf> leaves) {
  const auto is_a_size = [&rules](const Leaf& leaf) {
    return leaf.value.numerator() >= 0 && allows(rules, leaf.value);
  };
  return rules.extras.negate && rules.operators.add && rules.operators.subtract &&
         rules.shape == Shape::any && !rules.brackets && std::ranges::all_of(leaves, is_a_size);
}

/// Narrows the steps to whole ones. An exact division is also a truncating one.
Rules in_whole_numbers(Rules rules, bool negatives) {
  if (allows(rules.arithmetic, -1)) {
    rules.arithmetic = negatives ? Arithmetic::integers : Arithmetic::non_negative;
  }
  rules.extras.point = rules.extras.recurring = false;
  return rules;
}

}  // namespace

SearchOrder::SearchOrder(Rules rules, std::span<const Leaf> leaves) {
  rules.max_value = largest_value(rules);
  exact = {rules};
  for (int extras = 0; extras <= usual_extras && rules.extras != Extras{}; ++extras) {
    by_extras.push_back({rules, cost_of_extras(extras)});
  }

  const bool mirrored = can_mirror(rules, leaves);
  Rules plain = rules;
  plain.extras = {};
  Rules unsigned_rules = rules;
  unsigned_rules.extras.negate = false;
  // A negative step can usually be turned round, unless the cards must keep their places.
  const bool negatives = rules.order == Order::given;
  by_steps = {{in_whole_numbers(plain, negatives)},
              {in_whole_numbers(unsigned_rules, negatives)},
              {in_whole_numbers(rules, true), any_cost, mirrored},
              {rules, any_cost, mirrored}};
  by_steps.erase(std::unique(by_steps.begin(), by_steps.end()), by_steps.end());
}

std::vector<Operation> operations_of(const RuleSubset& subset, int arity) {
  // Less than an extra, since a sign may come free of a subtraction that is turned round.
  constexpr Cost sign = 64;
  std::vector<Operation> operations;
  for (const OperatorRow& row : operator_table) {
    if (row.arity() != arity || !allows(subset.rules, row.op)) continue;
    if (subset.mirrored && row.op == Operator::negate) continue;
    operations.push_back({&row, cost_of(row)});
    if (subset.mirrored && row.op == Operator::power) {
      operations.push_back({&row, cost_of(row) + sign, Operation::Negated::right});
    }
  }
  // In any order, -a+b is just b-a.
  if (subset.mirrored && arity == 2 && subset.rules.order == Order::given) {
    operations.push_back({&row_of(Operator::add), sign, Operation::Negated::left});
  }
  std::erase_if(operations,
                [&subset](const Operation& each) { return each.cost > subset.most_cost; });
  return operations;
}

}  // namespace twentyfour::detail::general
