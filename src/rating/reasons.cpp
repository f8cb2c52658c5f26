// An easy puzzle is explained by what helps, a hard one by what hinders, and a medium one by one of
// each. What helps is read from the hinted answer, so that the two never point different ways.

#include <algorithm>

#include "rating/labour.hpp"
#include "rating/rating.hpp"

namespace twentyfour::detail {
namespace {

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

std::vector<Trait> reasons_for(const Rating& rating, const Plan& plan, bool whole) {
  const auto has = [&](Trait trait) { return std::ranges::count(rating.traits, trait) > 0; };
  const auto fact = [&](Trait trait) { return std::pair(trait, has(trait)); };
  const std::vector<Step>& steps = plan.steps;
  const bool sums = plan.only_sums().has_value();
  const bool fraction = has(Trait::needs_fraction);
  const bool heavy = std::ranges::any_of(steps, [](const Step& step) {
    return step.left.is_whole() && step.right.is_whole() && step.result.is_whole() &&
           labour_of(step) > fixed_one;
  });
  const bool small = !heavy && !fraction && !has(Trait::needs_large_step);
  const bool medium = rating.level == Level::medium;

  std::vector<Trait> reasons;
  if (rating.level != Level::easy) {
    const bool misleads = whole && !steps.empty() && is_table_product(steps.back().result) &&
                          !has(Trait::familiar_product) && !is_in_times_tables(steps.back());
    add_those_that_hold(
        reasons, medium ? 1 : 2,
        // A fraction is never crowded out.
        {{Trait::large_numbers, heavy && !fraction},
         {Trait::one_way, has(Trait::one_way) && !(medium && fraction)},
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
