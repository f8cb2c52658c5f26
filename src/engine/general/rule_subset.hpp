#pragma once

#include <algorithm>
#include <compare>
#include <span>
#include <vector>

#include "base/arithmetic.hpp"
#include "engine/general/cost_table.hpp"
#include "engine/tables/hand.hpp"
#include "expression/fold.hpp"
#include "twentyfour/expression.hpp"

// The general search tries narrow subsets of the rules before wider ones: whole steps with no
// extras, say, before roots and factorials. A subset allows only expressions that the rules do, so
// whatever it finds is an answer. The widest loses no value, so there "no" is a proof. The narrow
// ones have far smaller tables, and hold the answers that people like best.
namespace twentyfour::detail::general {

/// One of the numbers that a search starts from: a card, or a value that is already worked out.
struct Leaf {
  explicit Leaf(const Number& card)
      : value(card), is_digit(card.is_whole() && card >= 0 && card <= 9) {}

  explicit Leaf(const Expression& worked) : Leaf(worked.value()) {
    is_bare = worked.postfix().size() == 1;
    is_digit = is_digit && is_bare && worked.numerals().empty();
    const auto of_number = [](const Number& /*number*/) { return Precedence::numeral; };
    const auto of_step = [this](Precedence left, Operator op, Precedence right) {
      const OperatorRow& row = row_of(op);
      if (row.arity() == 2 && left < row.loosest_left()) ++brackets;
      if (right < row.loosest_right_regrouped()) ++brackets;
      return row.precedence;
    };
    precedence = fold<Precedence>(worked.postfix(), of_number, of_step);
  }

  Number value;
  /// Whether it is a card that may be part of a numeral.
  bool is_digit = false;
  /// Whether it is a card or a numeral, as the right operand of a left-to-right step must be.
  bool is_bare = true;
  Precedence precedence = Precedence::numeral;
  /// The pairs that its working has spent.
  int brackets = 0;

  friend auto operator<=>(const Leaf&, const Leaf&) = default;
};

/// Up to this many cards an answer is the cheapest there is.
inline constexpr int most_cards_for_cheapest = 5;

struct RuleSubset {
  /// With the largest value filled in.
  Rules rules = {};
  Cost most_cost = any_cost;
  /// Where any value may be negated, v can be made just when -v can. A mirrored subset works with
  /// sizes alone, and has -a+b and a^-b as operations in place of the sign.
  bool mirrored = false;

  friend bool operator==(const RuleSubset&, const RuleSubset&) = default;
};

/// Narrows the steps to whole ones. An exact division is also a truncating one.
inline Rules in_whole_numbers(Rules rules, bool negatives) {
  if (allows(rules.arithmetic, -1)) {
    rules.arithmetic = negatives ? Arithmetic::integers : Arithmetic::non_negative;
  }
  rules.extras.point = rules.extras.recurring = false;
  return rules;
}

/// The subsets of some rules that are tried, the narrowest first.
struct SearchOrder {
  SearchOrder(Rules rules, std::span<const Leaf> leaves) {
    rules.max_value = largest_value(rules);
    exact = {rules};
    constexpr int usual_extras = 2;  // Most answers for a few cards take no more than this.
    for (int extras = 0; extras <= usual_extras && rules.extras != Extras{}; ++extras) {
      by_extras.push_back({rules, (extras + 1) * extra_cost - 1});
    }

    const auto is_a_size = [&](const Leaf& leaf) {
      return leaf.value >= 0 && allows(rules, leaf.value);
    };
    // Replacing each step by its size moves signs about, which a shape or a bracket limit notices.
    const bool mirrored = rules.extras.negate && rules.operators.add && rules.operators.subtract &&
                          rules.shape == Shape::any && !rules.brackets &&
                          std::ranges::all_of(leaves, is_a_size);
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

  /// For few cards: by their count of extras. The last of `by_steps` comes after these.
  std::vector<RuleSubset> by_extras;
  /// For many cards: by the kind of step. The last is the quickest that loses no value.
  std::vector<RuleSubset> by_steps;
  /// The rules themselves, for where a mirror image may have a needless sign.
  RuleSubset exact;
};

/// An operator as a subset uses it, between a value that is taken from a list and another.
struct Operation {
  const OperatorRow* row = nullptr;
  Cost cost = 0;
  bool negates_left = false;
  bool negates_right = false;
  bool listed_is_left = true;
  StepKinds kind = other_steps;

  /// An operator with one operand takes `other`.
  Calculated apply(const Number& listed, const Number& other) const {
    const Number& left = listed_is_left ? listed : other;
    const Number& right = listed_is_left ? other : listed;
    if (negates_left) return row->apply(Parts::negated(left), right);
    return negates_right ? row->apply(left, Parts::negated(right)) : row->apply(left, right);
  }

  /// What may stand without brackets as one operand, which is made of the cards of `set`.
  Precedence loosest(bool listed, CardSet set) const {
    if (listed == listed_is_left) return row->loosest_left();
    return is_one_card(set) ? row->loosest_right_regrouped() : row->loosest_right();
  }
};

inline std::vector<Operation> operations_of(const RuleSubset& subset, int arity) {
  // Less than an extra, since a sign may come free of a subtraction that is turned round.
  constexpr Cost sign = 64;
  std::vector<Operation> operations;
  for (const OperatorRow& row : operator_table) {
    if (row.arity() != arity || !allows(subset.rules, row.op)) continue;
    if (cost_of(row) > subset.most_cost || (subset.mirrored && row.op == Operator::negate))
      continue;
    operations.push_back({&row, cost_of(row)});
    if (subset.mirrored && row.op == Operator::power) {
      operations.push_back({.row = &row, .cost = cost_of(row) + sign, .negates_right = true});
    }
  }
  // In any order, -a+b is just b-a.
  if (subset.mirrored && arity == 2 && subset.rules.order == Order::given) {
    operations.push_back({.row = &row_of(Operator::add), .cost = sign, .negates_left = true});
  }
  return operations;
}

}  // namespace twentyfour::detail::general
