#include <algorithm>

#include "base/integer.hpp"
#include "engine/solutions/choice.hpp"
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

}  // namespace twentyfour::detail
