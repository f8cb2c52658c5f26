// Each way of working the hand is a runner in a race, whose speed halves with each unit of its
// cost. The puzzle is solved when the first runner arrives, so their speeds add up. A way's cost is
// a sum over its steps, which lets the race be run on the graph of parts without listing the ways.

#include <algorithm>
#include <array>
#include <cstdlib>

#include "rating/features.hpp"
#include "rating/labour.hpp"
#include "rating/rating.hpp"

namespace twentyfour::detail {
namespace {

constexpr Fixed never = Fixed{1} << 40U;

/// What the length of a way costs, by judgement, since four-card data cannot tell. Under Use::all
/// it makes up for the many more ways of each further card, until those become a sample.
Fixed length_cost(std::uint32_t cards, Use use) {
  constexpr std::array<Fixed, 8> using_all = {0, -9, -6, -3, 0, 3, 7, 11};
  if (use == Use::any) return (Fixed{cards} - 5) * to_fixed(1.5);
  if (cards < using_all.size()) return using_all.at(cards) * fixed_one;
  return using_all.back() * fixed_one + (Fixed{cards} - 7) * to_fixed(0.25);
}

/// Features, each times its cost.
struct Weighed {
  Fixed total = 0;

  void add(const Feature& feature, Fixed amount) { total += feature.cost * amount; }
  Fixed cost() const { return total / fixed_one; }
};

/// Given a fraction card, people first try what makes it whole, such as a third of 9.
Fixed saving_for_clearing(const Join& join, const Part& made) {
  const auto is_fraction_card = [](const Part* side) {
    return side->cards == 1 && !side->value.is_whole();
  };
  const bool clears = join.op == Operator::multiply && made.value.is_whole() &&
                      (is_fraction_card(join.left) || is_fraction_card(join.right));
  return clears ? to_fixed(2.5) : 0;
}

/// The cost of one runner who is as fast as these two together.
Fixed together(Fixed first, Fixed second) {
  const Fixed speed = fixed_one + halved(std::abs(first - second));
  return std::min(first, second) -
         (log2_of(static_cast<std::uint64_t>(speed)) - log2_of(fixed_one));
}

/// Anyone tries the total of the cards, so that runner needs no luck: it costs just the adding.
Fixed cost_of_total(const Puzzle& puzzle, Operators allowed) {
  Fixed labour = 0;
  for (const Number& card : puzzle.numbers) {
    labour += labour_of({puzzle.target, Operator::add, card, puzzle.target});
  }
  // With only sums to try it is soon found, and with only adding nobody has to think of it.
  if (!allowed.multiply && !allowed.divide) {
    const Fixed adding = (std::ssize(puzzle.numbers) - 5) * to_fixed(0.5);
    return (allowed.subtract ? std::max(adding, to_fixed(2.5)) : adding) + tapered(labour);
  }
  return to_fixed(4) + std::ssize(puzzle.numbers) * to_fixed(0.75) + tapered(labour);
}

}  // namespace

Fixed cost_of_race(const Ways& ways, const Puzzle& puzzle, const Rules& rules, Arena& arena) {
  const FeatureReader<Weighed> reader(puzzle.target);
  auto* const costs = arena.allocate<Fixed>(ways.parts.size());
  const auto race = [&](const Part& part, bool last) {
    Fixed cost = part.joins == nullptr ? 0 : never;
    for (const Join* join = part.joins; join != nullptr; join = join->next) {
      cost = together(cost, costs[join->left->index] + costs[join->right->index] +
                                reader.of_step(*join, part, last).cost() +
                                labour_of(step_of(*join, part)) - saving_for_clearing(*join, part));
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
  cost += reader.of_hand(puzzle.numbers).cost();
  return is_plain_total(puzzle, rules) ? std::min(cost, cost_of_total(puzzle, rules.operators))
                                       : cost;
}

}  // namespace twentyfour::detail
