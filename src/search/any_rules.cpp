#include "search/any_rules.hpp"

#include <algorithm>

#include "general/climber.hpp"
#include "rules/gate.hpp"
#include "search/nearest.hpp"
#include "search/position.hpp"
#include "search/reachable.hpp"

namespace twentyfour::detail {
namespace {

using general::Climber;
using general::Leaf;

/// The fast search's quick try at a large hand, with no extras. It proves nothing if it fails.
std::optional<Expression> plain_guess(std::span<const Leaf> leaves, const Number& target,
                                      const Rules& rules, Budget& budget) {
  // Where it can only be a fallback, it must cost next to nothing.
  const std::size_t most_cards_searched = rules.use == Use::all ? 8 : 6;
  std::vector<Number> numbers;
  for (const Leaf& leaf : leaves) numbers.push_back(leaf.value);
  if (rules.shape != Shape::any || rules.brackets ||
      !std::ranges::all_of(numbers, &Number::is_rational)) {
    return std::nullopt;
  }
  Rules plain = {rules.arithmetic, Use::all, rules.operators, rules.order};
  if (plain.arithmetic == Arithmetic::truncating) plain.arithmetic = Arithmetic::integers;
  auto guess = Solver(numbers, plain, budget).guess(target, most_cards_searched);
  const auto is_legal = [&rules](const Step& step) { return allows(rules, step.result); };
  return guess && std::ranges::all_of(guess->steps(), is_legal) ? guess : std::nullopt;
}

/// Asks for the target's neighbours one by one, until the hand has earned its tables.
std::optional<Expression> nearest(Climber& climber, const Nearness& nearness, Budget& budget) {
  std::vector<std::pair<UInt128, Int128>> ranked;
  const auto keep = [&](Int128 value) {
    budget.charge(2 * sizeof(ranked[0]));
    if (const auto rank = nearness.rank(value)) ranked.emplace_back(*rank, value);
  };
  for (int rank = 0; !climber.list_candidates(keep); ++rank) {
    if (rank == INT32_MAX) throw LimitReached{Limit::time};
    const Number value = Number::ratio(nearness.value_at(rank));
    if (climber.makes(value)) return climber.simplest(value);
  }
  std::sort(ranked.begin(), ranked.end());
  for (const auto& [rank, value] : ranked) {
    if (auto found = climber.simplest(Number::ratio(value))) return found;
  }
  return std::nullopt;
}

/// Calls `ask` for each value of the range in turn, but skips what the hand's tables rule out once
/// it has earned them.
void for_each_candidate(Climber& climber, Range range, Budget& budget,
                        const std::function<void(std::int64_t)>& ask) {
  std::vector<std::int64_t> rest;
  std::int64_t next = range.first;
  const auto keep = [&](Int128 value) {
    if (value < next || value > range.last) return;
    budget.charge(2 * sizeof(next));
    rest.push_back(static_cast<std::int64_t>(value));
  };
  for (; !climber.list_candidates(keep); ++next) {
    ask(next);
    if (next == range.last) return;
  }
  std::sort(rest.begin(), rest.end());
  std::for_each(rest.begin(), std::unique(rest.begin(), rest.end()), ask);
}

Climber climber_for(std::span<const Number> numbers, const Rules& rules, Budget& budget) {
  return {std::vector<Leaf>(numbers.begin(), numbers.end()), rules, budget};
}

}  // namespace

Answer answer_from(std::optional<Expression> found, const Number& target,
                   std::optional<Limit> limit) {
  if (found && found->value() == target) return {Status::exact, std::move(found)};
  if (limit) return {Status::unknown, std::move(found), limit};
  return {found ? Status::best : Status::impossible, std::move(found)};
}

Answer solve_generally(std::vector<Leaf> leaves, const Number& target, const Rules& rules,
                       const Options& options) {
  Budget budget(options);
  std::optional<Expression> found;
  bool overflowed = false;
  const auto limit = limit_reached([&] {
    // Under Use::any it stands only if a limit stops the search for a shorter answer.
    found = plain_guess(leaves, target, rules, budget);
    if (found && rules.use == Use::all) return;
    Climber climber(std::move(leaves), rules, budget);
    found = climber.simplest(target);
    if (!found && rules.goal != Goal::exact) found = nearest(climber, {target, rules.goal}, budget);
    overflowed = climber.overflowed();
  });
  return answer_from(std::move(found), target, overflowed ? Limit::overflow : limit);
}

Answer solve_position(std::span<const Expression> table, const Number& target, const Rules& rules,
                      const Options& options) {
  if (!suits_fast_kernels(rules)) {
    return solve_generally(std::vector<Leaf>(table.begin(), table.end()), target, rules, options);
  }
  Puzzle position = {.target = target};
  for (const Expression& part : table) position.numbers.push_back(part.value());
  return solve_position(position, rules, options);
}

bool find_reachable(std::span<const Number> numbers, Range range, const Rules& rules,
                    Budget& budget, const std::function<void(std::int64_t)>& found) {
  if (suits_fast_kernels(rules)) {
    Solver solver(numbers, rules, budget);
    find_reachable(solver, range, budget, found);
    return !solver.overflowed();
  }
  Climber climber = climber_for(numbers, rules, budget);
  for_each_candidate(climber, range, budget, [&](std::int64_t value) {
    if (climber.makes(value)) found(value);
  });
  return !climber.overflowed();
}

bool find_simplest(std::span<const Number> numbers, Range range, const Rules& rules, Budget& budget,
                   const std::function<void(Expression)>& found) {
  if (suits_fast_kernels(rules)) {
    Solver solver(numbers, rules, budget);
    std::vector<std::int64_t> values;
    find_reachable(solver, range, budget, [&](std::int64_t value) {
      budget.charge(2 * sizeof(value));
      values.push_back(value);
    });
    std::sort(values.begin(), values.end());
    for (const std::int64_t value : values) {
      if (auto expression = solver.simplest(value)) found(*std::move(expression));
    }
    return !solver.overflowed();
  }
  Climber climber = climber_for(numbers, rules, budget);
  for_each_candidate(climber, range, budget, [&](std::int64_t value) {
    if (auto expression = climber.simplest(value)) found(*std::move(expression));
  });
  return !climber.overflowed();
}

}  // namespace twentyfour::detail
