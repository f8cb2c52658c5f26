#include <algorithm>

#include "base/integer.hpp"
#include "engine/solutions/forms.hpp"
#include "rating/features.hpp"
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

/// The most telling first.
using Candidates = std::initializer_list<std::pair<Trait, bool>>;

void add_those_that_hold(std::vector<Trait>& reasons, std::size_t most, Candidates candidates) {
  for (const auto& [trait, holds] : candidates) {
    if (holds && reasons.size() < most) reasons.push_back(trait);
  }
}

bool is_table_product(const Number& value) {
  for (int factor = 2; factor <= 12 && value.is_whole(); ++factor) {
    if (is_in_times_tables(
            {factor, Operator::multiply, Number::ratio(value.numerator(), factor)})) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::vector<Trait> traits_of(const Ways& ways, const Puzzle& puzzle, Arena& arena, Meter& meter) {
  const bool whole = ways.coverage == Coverage::whole;
  const bool lone = ways.roots.size() == 1 && ways.roots.front()->ways == 1;
  const std::size_t count = lone ? 1 : count_solutions(ways, many_solutions, arena, meter);
  const StepKinds needs = unavoidable_steps(ways, puzzle.target, arena);
  const std::size_t fewest_cards = ways.roots.front()->cards;

  std::vector<Trait> traits;
  const auto note = [&traits](Trait trait, bool holds) {
    if (holds) traits.push_back(trait);
  };
  note(Trait::one_way, whole && count == 1);
  note(Trait::many_ways, count == many_solutions);
  note(Trait::plain_sum, (needs & scaling) == 0 && fewest_cards > 1);
  note(Trait::familiar_product,
       std::any_of(ways.roots.begin(), ways.roots.end(), ends_on_times_table));
  note(Trait::needs_division, whole && (needs & (division | fraction)) == division);
  note(Trait::needs_fraction, whole && (needs & fraction) != 0);
  note(Trait::needs_large_step, whole && (needs & large_step) != 0);
  // Smaller choices of cards are searched first, so even a sample starts with the shortest way.
  note(Trait::needs_many_steps, fewest_cards >= many_cards);
  return traits;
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

  std::vector<Trait> reasons;
  if (rating.level != Level::easy) {
    const bool misleads = whole && !steps.empty() && is_table_product(steps.back().result) &&
                          !has(Trait::familiar_product) && !is_in_times_tables(steps.back());
    add_those_that_hold(
        reasons, medium ? 1 : 2,
        // A fraction is never crowded out.
        {{Trait::large_numbers, heavy && !fractional},
         {Trait::one_way, has(Trait::one_way) && !(medium && fractional)},
         fact(Trait::needs_fraction),
         fact(Trait::needs_large_step),
         fact(Trait::needs_division),
         {Trait::long_sum, !medium && sums && steps.size() > 2},
         {Trait::few_ways, whole && !has(Trait::one_way) && !has(Trait::many_ways)},
         {Trait::no_familiar_product, misleads},
         {Trait::long_route, has(Trait::needs_many_steps) && steps.size() >= 4 && !medium}});
  }
  if (rating.level <= Level::medium) {
    add_those_that_hold(
        reasons, medium ? reasons.size() + 1 : 2,
        {{Trait::plain_sum, sums && has(Trait::plain_sum) && plan.cancelling.empty()},
         {Trait::familiar_product, !steps.empty() && is_in_times_tables(steps.back())},
         {Trait::cards_cancel, plan.cancelling.size() > 1},
         {Trait::few_steps, steps.size() + plan.tidying.size() <= 2},
         fact(Trait::many_ways)});
  }
  if (!reasons.empty()) return reasons;
  if (rating.level > Level::medium) return {Trait::hard_to_spot};
  return {small ? Trait::small_steps : Trait::easy_for_its_size};
}

}  // namespace twentyfour::detail
