#include <algorithm>

#include "base/integer.hpp"
#include "engine/solutions/forms.hpp"
#include "rating/labour.hpp"
#include "rating/rating.hpp"
#include "rules/operators.hpp"

namespace twentyfour::detail {
namespace {

constexpr std::size_t many_solutions = 5;
constexpr std::size_t many_cards = 5;

/// A bit for each kind of step that a way might do without.
using StepKinds = unsigned;
constexpr StepKinds scaling = 1;
constexpr StepKinds division = 2;
constexpr StepKinds fraction = 4;
constexpr StepKinds large_step = 8;

/// The kinds of step that every way has.
StepKinds unavoidable_steps(const Ways& ways, const Number& target, Arena& arena) {
  const auto whole_size = [](const Number& value) {
    return floor_divide(magnitude(value.numerator()), value.denominator());
  };
  const Int128 large = std::max<Int128>(2 * whole_size(target), 10);
  auto* const needs = arena.allocate<StepKinds>(ways.parts.size());
  for (const Part* part : ways.parts) {
    StepKinds common = part->joins == nullptr ? 0 : ~0U;
    for (const Join* join = part->joins; join != nullptr; join = join->next) {
      common &= needs[join->left->index] | needs[join->right->index] |
                (is_additive(join->op) ? 0 : scaling) |
                (is_additive(join->op) || join->op == Operator::multiply ? 0 : division);
    }
    if (part->joins != nullptr && !part->value.is_whole()) common |= fraction;
    if (part->joins != nullptr && whole_size(part->value) > large) common |= large_step;
    needs[part->index] = common;
  }
  StepKinds common = ~0U;
  for (const Part* root : ways.roots) common &= needs[root->index];
  return common;
}

bool ends_on_times_table(const Part* root) {
  for (const Join* join = root->joins; join != nullptr; join = join->next) {
    if (is_in_times_tables(step_of(*join, *root))) return true;
  }
  return false;
}

/// The first that hold, up to `most` of them.
std::vector<Trait> those_that_hold(std::initializer_list<std::pair<Trait, bool>> candidates,
                                   std::size_t most = SIZE_MAX) {
  std::vector<Trait> traits;
  for (const auto& [trait, holds] : candidates) {
    if (holds && traits.size() < most) traits.push_back(trait);
  }
  return traits;
}

bool is_table_product(const Number& value) {
  for (int factor = 2; factor <= 12 && value.is_whole(); ++factor) {
    const Number other = Number::ratio(value.numerator(), factor);
    if (is_in_times_tables({factor, Operator::multiply, other})) return true;
  }
  return false;
}

}  // namespace

std::vector<Trait> traits_of(const Ways& ways, const Puzzle& puzzle, Arena& arena, Meter& meter) {
  const bool whole = ways.is_whole();
  const bool lone = ways.roots.size() == 1 && ways.roots.front()->ways == 1;
  const std::size_t count = lone ? 1 : count_solutions(ways, many_solutions, arena, meter);
  const StepKinds needs = unavoidable_steps(ways, puzzle.target, arena);
  const std::size_t fewest_cards = ways.roots.front()->cards;

  return those_that_hold(
      {{Trait::one_way, whole && count == 1},
       {Trait::many_ways, count == many_solutions},
       {Trait::plain_sum, (needs & scaling) == 0 && fewest_cards > 1},
       {Trait::familiar_product, std::ranges::any_of(ways.roots, ends_on_times_table)},
       {Trait::needs_division, whole && (needs & (division | fraction)) == division},
       {Trait::needs_fraction, whole && (needs & fraction) != 0},
       {Trait::needs_large_step, whole && (needs & large_step) != 0},
       // Smaller choices of cards are searched first, so even a sample starts with the shortest
       // way.
       {Trait::needs_many_steps, fewest_cards >= many_cards}});
}

// An easy puzzle is explained by what helps, a hard one by what hinders, and a medium one by one of
// each. What helps is read from the hinted answer, so that the two never point different ways.
std::vector<Trait> reasons_for(const Rating& rating, const Plan& plan, bool whole) {
  const auto has = [&](Trait trait) { return std::ranges::count(rating.traits, trait) > 0; };
  const auto fact = [&](Trait trait) { return std::pair(trait, has(trait)); };
  const std::vector<Step>& steps = plan.steps;
  const bool sums = plan.only_sums().has_value();
  const bool fractional = has(Trait::needs_fraction);
  const bool heavy = std::ranges::any_of(steps, [](const Step& step) {
    return step.left.is_whole() && step.right.is_whole() && step.result.is_whole() &&
           labour_of(step) > fixed_one;
  });
  const bool small = !heavy && !fractional && !has(Trait::needs_large_step);
  const bool medium = rating.level == Level::medium;
  const bool familiar = !steps.empty() && is_in_times_tables(steps.back());
  const bool misleads = whole && !has(Trait::familiar_product) && !familiar && !steps.empty() &&
                        is_table_product(steps.back().result);

  // In each list the most telling comes first. A fraction is never crowded out.
  std::vector<Trait> hinders = those_that_hold(
      {{Trait::large_numbers, heavy && !fractional},
       {Trait::one_way, has(Trait::one_way) && !(medium && fractional)},
       fact(Trait::needs_fraction),
       fact(Trait::needs_large_step),
       fact(Trait::needs_division),
       {Trait::long_sum, !medium && sums && steps.size() > 2},
       {Trait::few_ways, whole && !has(Trait::one_way) && !has(Trait::many_ways)},
       {Trait::no_familiar_product, misleads},
       {Trait::long_route, has(Trait::needs_many_steps) && steps.size() >= 4 && !medium}},
      medium ? 1 : 2);
  if (rating.level > Level::medium)
    return hinders.empty() ? std::vector{Trait::hard_to_spot} : hinders;

  std::vector<Trait> reasons =
      those_that_hold({{Trait::plain_sum, sums && has(Trait::plain_sum) && plan.cancelling.empty()},
                       {Trait::familiar_product, familiar},
                       {Trait::cards_cancel, plan.cancelling.size() > 1},
                       {Trait::few_steps, steps.size() + plan.tidying.size() <= 2},
                       fact(Trait::many_ways)},
                      medium ? 1 : 2);
  if (medium) reasons.insert(reasons.begin(), hinders.begin(), hinders.end());
  if (!reasons.empty()) return reasons;
  return {small ? Trait::small_steps : Trait::easy_for_its_size};
}

}  // namespace twentyfour::detail
