// Each way of working the hand is a runner in a race, whose speed halves with each unit of its
// cost. The puzzle is solved when the first runner arrives, so their speeds add up. A way's cost is
// a sum over its steps, which lets the race be run on the graph of parts without listing the ways.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

#include "rating/coefficients.hpp"
#include "rating/features.hpp"
#include "rating/labour.hpp"
#include "rating/rating.hpp"
#include "rating/route.hpp"

namespace twentyfour::detail {
namespace {

constexpr Fixed never = Fixed{1} << 40U;

/// What the length of a way costs. Four-card data cannot tell this, so it is set by judgement.
/// Under Use::all it makes up for the many more ways of each further card, until those become a
/// sample.
Fixed length_cost(std::uint32_t cards, Use use) {
  constexpr std::array<Fixed, 8> using_all = {0, -9, -6, -3, 0, 3, 7, 11};
  if (use == Use::any) return (Fixed{cards} - 5) * to_fixed(1.5);
  if (cards < using_all.size()) return using_all.at(cards) * fixed_one;
  return using_all.back() * fixed_one + (Fixed{cards} - 7) * to_fixed(0.25);
}

Fixed cost_of(const Features& features) {
  return std::inner_product(features.begin(), features.end(), feature_costs.begin(), Fixed{0}) /
         fixed_one;
}

/// The cost of one runner who is as fast as these two together.
Fixed together(Fixed first, Fixed second) {
  const Fixed speed = fixed_one + halved(std::abs(first - second));
  return std::min(first, second) -
         (log2_of(static_cast<std::uint64_t>(speed)) - log2_of(fixed_one));
}

/// Anyone tries the total of the cards, so that runner needs no luck: it costs just the adding.
Fixed cost_of_total(const Puzzle& puzzle) {
  Fixed labour = 0;
  for (const Number& card : puzzle.numbers) {
    labour += labour_of({puzzle.target, Operator::add, card, puzzle.target});
  }
  return to_fixed(4) + std::ssize(puzzle.numbers) * to_fixed(0.75) + tapered(labour);
}

}  // namespace

Fixed cost_of_race(const Ways& ways, const Puzzle& puzzle, const Rules& rules, Arena& arena) {
  const FeatureReader reader(puzzle.target);
  auto* const costs = arena.allocate<Fixed>(ways.parts.size());
  const auto race = [&](const Part& part, bool last) {
    Fixed cost = part.joins == nullptr ? 0 : never;
    for (const Join* join = part.joins; join != nullptr; join = join->next) {
      cost = together(cost, costs[join->left->index] + costs[join->right->index] +
                                cost_of(reader.of_step(*join, part, last)) +
                                labour_of(step_of(*join, part)));
    }
    return cost;
  };
  for (const Part* part : ways.parts) {
    if (part->cards < puzzle.numbers.size()) costs[part->index] = race(*part, false);
  }
  Fixed cost = never;
  for (const Part* root : ways.roots) {
    cost = together(cost, race(*root, true) + length_cost(root->cards, rules.use));
  }
  cost += cost_of(reader.of_hand(puzzle.numbers));
  return is_plain_total(puzzle, rules) ? std::min(cost, cost_of_total(puzzle)) : cost;
}

}  // namespace twentyfour::detail
