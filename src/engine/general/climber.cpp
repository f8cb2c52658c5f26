#include "engine/general/climber.hpp"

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

Climber::Climber(std::vector<Leaf> leaves, const Rules& rules, Budget& budget)
    : leaves_(arranged(std::move(leaves), rules.order)),
      hand_(hand_of(leaves_, rules.order)),
      ladders_(rules, leaves_),
      meter_(budget),
      arena_(budget),
      fewest_cards_(hand_.fewest_cards(rules.use)),
      sets_(leaves_.size() + 1) {}

Stock& Climber::stock(const Rung& rung) {
  const auto known = std::ranges::find(stocks_, rung, &Stock::rung);
  return known != stocks_.end() ? *known : stocks_.emplace_back(rung, leaves_, hand_, meter_);
}

std::span<const CardSet> Climber::sets_of(std::size_t count) {
  if (sets_[count].empty()) sets_[count] = hand_.sets_of(count, arena_);
  return sets_[count];
}

std::optional<Expression> Climber::find(const Rung& rung, const Number& value, std::size_t count,
                                        bool cheapest) {
  return retrace(stock(rung), sets_of(count), value, cheapest);
}

std::optional<Expression> Climber::simplest_with(const Number& value, std::size_t count) {
  const bool few = count <= most_cards_for_cheapest;
  for (const Rung& rung : few ? ladders_.by_extras : ladders_.by_steps) {
    if (auto found = find(rung, value, count, true)) return found;
  }
  if (!few) return std::nullopt;
  // Every answer has a mirror image with no more extras, signs aside. So if the cheapest image has
  // no sign, no answer has fewer extras.
  const Rung& top = ladders_.by_steps.back();
  auto found = find(top, value, count, true);
  return found && top.mirrored && has_sign(*found) ? find(ladders_.exact, value, count, true)
                                                   : found;
}

std::optional<Expression> Climber::simplest(const Number& value) {
  for (std::size_t count = fewest_cards_; count <= hand_.size(); ++count) {
    if (const auto found = simplest_with(value, count))
      return regrouped(*found, ladders_.exact.rules);
  }
  return std::nullopt;
}

bool Climber::makes(const Number& value) {
  // For a few cards and no extras, the lower rungs save less than their tables cost.
  const std::span rungs(ladders_.by_steps);
  const bool climbs = hand_.size() > most_cards_for_cheapest || !ladders_.by_extras.empty();
  for (const Rung& rung : climbs ? rungs : rungs.last(1)) {
    for (std::size_t count = fewest_cards_; count <= hand_.size(); ++count) {
      if (find(rung, value, count, false)) return true;
    }
  }
  return false;
}

bool Climber::list_candidates(const std::function<void(Int128)>& visit) {
  Stock& top = stock(ladders_.by_steps.back());
  // Every other set is a part of this one, so it costs less and has most likely been built.
  if (top.table_if_built(hand_.all()) == nullptr) return false;
  for (std::size_t count = fewest_cards_; count <= hand_.size(); ++count) {
    for (const CardSet set : sets_of(count)) {
      const CostTable& values = top.table(set);
      meter_.spend(values.size());
      for (std::size_t index = 0; index < values.size(); ++index) {
        const Number& value = values.value(index);
        if (value.is_whole()) visit(value.numerator());
        if (value.is_whole() && top.rung().mirrored) visit(-value.numerator());
      }
    }
  }
  return true;
}

}  // namespace twentyfour::detail::general
