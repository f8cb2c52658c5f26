#include "engine/general/general_solver.hpp"

#include <algorithm>

#include "engine/general/retrace.hpp"
#include "expression/regroup.hpp"

namespace twentyfour::detail::general {
namespace {

std::vector<Leaf> arranged(std::vector<Leaf> leaves, Order order) {
  if (order == Order::any) std::sort(leaves.begin(), leaves.end());
  return leaves;
}

/// A card 4 and a 4 that was worked out cannot change places, so the hand knows leaves by rank.
Hand hand_of(std::span<const Leaf> leaves, Order order) {
  std::vector<Number> ranks;
  for (const Leaf& leaf : leaves)
    ranks.emplace_back(std::ranges::find(leaves, leaf) - leaves.begin());
  return {ranks, order};
}

bool has_sign(const Expression& expression) {
  return std::ranges::count(expression.postfix(), Expression::Token(Operator::negate)) != 0;
}

}  // namespace

GeneralSolver::GeneralSolver(std::vector<Leaf> leaves, const Rules& rules, Budget& budget)
    : leaves_(arranged(std::move(leaves), rules.order)),
      hand_(hand_of(leaves_, rules.order)),
      order_(rules, leaves_),
      meter_(budget),
      fewest_cards_(hand_.fewest_cards(rules.use)) {}

ValueTables& GeneralSolver::tables_for(const RuleSubset& subset) {
  const auto known = std::ranges::find(tables_, subset, &ValueTables::subset);
  return known != tables_.end() ? *known : tables_.emplace_back(subset, leaves_, hand_, meter_);
}

std::optional<Expression> GeneralSolver::find(const RuleSubset& subset, const Number& value,
                                              std::size_t count, bool cheapest) {
  return retrace(tables_for(subset), hand_.sets_of(count), value, cheapest);
}

std::optional<Expression> GeneralSolver::simplest_with(const Number& value, std::size_t count) {
  const bool few = count <= most_cards_for_cheapest;
  for (const RuleSubset& subset : few ? order_.by_extras : order_.by_steps) {
    if (auto found = find(subset, value, count, true)) return found;
  }
  if (!few) return std::nullopt;
  // Every answer has a mirror image with no more extras, signs aside. So if the cheapest image has
  // no sign, no answer has fewer extras.
  const RuleSubset& widest = order_.by_steps.back();
  auto found = find(widest, value, count, true);
  return found && widest.mirrored && has_sign(*found) ? find(order_.exact, value, count, true)
                                                      : found;
}

std::optional<Expression> GeneralSolver::simplest(const Number& value) {
  for (std::size_t count = fewest_cards_; count <= hand_.size(); ++count) {
    if (const auto found = simplest_with(value, count))
      return regrouped(*found, order_.exact.rules);
  }
  return std::nullopt;
}

bool GeneralSolver::makes(const Number& value) {
  // For a few cards and no extras, the narrower subsets save less than their tables cost.
  const std::span subsets(order_.by_steps);
  const bool tries_all = hand_.size() > most_cards_for_cheapest || !order_.by_extras.empty();
  for (const RuleSubset& subset : tries_all ? subsets : subsets.last(1)) {
    for (std::size_t count = fewest_cards_; count <= hand_.size(); ++count) {
      if (find(subset, value, count, false)) return true;
    }
  }
  return false;
}

bool GeneralSolver::list_candidates(const std::function<void(Int128)>& visit) {
  ValueTables& widest = tables_for(order_.by_steps.back());
  // Every other set is a part of this one, so it costs less and has most likely been built.
  if (widest.table_if_built(hand_.all()) == nullptr) return false;
  for (std::size_t count = fewest_cards_; count <= hand_.size(); ++count) {
    for (const CardSet set : hand_.sets_of(count)) {
      const CostTable& values = widest.table(set);
      meter_.spend(values.size());
      for (std::size_t index = 0; index < values.size(); ++index) {
        const Number& value = values.value(index);
        if (value.is_whole()) visit(value.numerator());
        if (value.is_whole() && widest.subset().mirrored) visit(-value.numerator());
      }
    }
  }
  return true;
}

}  // namespace twentyfour::detail::general
