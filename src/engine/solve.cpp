#include "twentyfour/solve.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "engine/fast/solver.hpp"
#include "engine/nearest.hpp"
#include "engine/position.hpp"
#include "rules/gate.hpp"
#include "twentyfour/names.hpp"

namespace twentyfour {
namespace detail {
namespace {

using general::GeneralSolver;
using general::Leaf;

/// A hand this small is solved outright in well under a millisecond.
constexpr std::size_t rough_fold_size = 4;

/// The best of `best` and some quick guesses, to carry when a limit has stopped the real search. It
/// takes a fiftieth of the time limit at most, and less where that would be felt after a
/// cancellation.
std::optional<Expression> rough_answer(const Puzzle& puzzle, Rules rules, Steps steps,
                                       const Options& options, std::optional<Expression> best) {
  const Options brief{
      .time_limit = std::min<Seconds>(options.time_limit / 50, std::chrono::milliseconds(20))};
  Budget budget(brief);
  rules.use = Use::all;
  if (rules.goal == Goal::exact) rules.goal = Goal::closest;
  const auto solve_small = [&rules](const Puzzle& small) {
    return solve_position(small, rules, {.threads = 1}).expression;
  };
  const Nearness nearness(puzzle.target, rules.goal);
  if (best && !nearness.prefers(best->value(), std::nullopt)) best.reset();
  std::uint64_t attempt = 0;
  do {
    auto found = solve_by_folding(puzzle, rules, steps, rough_fold_size, attempt++, solve_small);
    if (!found) continue;
    if (found->value() == puzzle.target) return found;
    if (nearness.prefers(found->value(), best ? std::optional(best->value()) : std::nullopt))
      best = std::move(found);
  } while (!budget.exhausted());
  return best;
}

/// What a search has shown, from the best that it found and what stopped it.
Answer answer_from(std::optional<Expression> found, const Number& target,
                   std::optional<Limit> limit) {
  if (found && found->value() == target) return {Status::exact, std::move(found)};
  if (limit) return {Status::unknown, std::move(found), limit};
  return {found ? Status::best : Status::impossible, std::move(found)};
}

Answer solve_fast(const Puzzle& puzzle, const Rules& rules, const Options& options) {
  Budget budget(options);
  std::optional<Solver> solver(std::in_place, puzzle.numbers, rules, budget);
  std::optional<Expression> found;
  auto limit = limit_reached([&] {
    found = solver->simplest(puzzle.target);
    if (!found && rules.goal != Goal::exact) found = nearest(*solver, puzzle.target, rules.goal);
  });
  if (limit) found = solver->longer_answer();
  if (!limit && solver->overflowed()) limit = Limit::overflow;
  if (limit && !found && puzzle.numbers.size() > rough_fold_size) {
    const Steps steps = solver->plainest_steps(puzzle.target);
    const auto extreme = solver->extreme(puzzle.target > 0);
    solver.reset();  // The guesses may need its memory.
    limit_reached([&] { found = rough_answer(puzzle, rules, steps, options, extreme); });
  }
  return answer_from(std::move(found), puzzle.target, limit);
}

/// The fast search's quick try at a large hand, with no extras. It proves nothing if it fails.
std::optional<Expression> plain_guess(std::span<const Leaf> leaves, const Number& target,
                                      const Rules& rules, Budget& budget) {
  // Where it can only be a fallback, it must cost next to nothing.
  const std::size_t most_cards_searched =
      rules.use == Use::all ? last_quick_fold_size + 1 : first_fold_size;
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

Answer solve_generally(std::vector<Leaf> leaves, const Number& target, const Rules& rules,
                       const Options& options) {
  Budget budget(options);
  std::optional<Expression> found;
  bool overflowed = false;
  const auto limit = limit_reached([&] {
    // Under Use::any it stands only if a limit stops the search for a shorter answer.
    found = plain_guess(leaves, target, rules, budget);
    if (found && rules.use == Use::all) return;
    GeneralSolver solver(std::move(leaves), rules, budget);
    found = solver.simplest(target);
    if (!found && rules.goal != Goal::exact) found = nearest(solver, target, rules.goal, budget);
    overflowed = solver.overflowed();
  });
  return answer_from(std::move(found), target, overflowed ? Limit::overflow : limit);
}

}  // namespace

Answer solve_position(const Puzzle& puzzle, const Rules& rules, const Options& options) {
  if (suits_fast_kernels(rules)) return solve_fast(puzzle, rules, options);
  std::vector<Leaf> cards(puzzle.numbers.begin(), puzzle.numbers.end());
  return solve_generally(std::move(cards), puzzle.target, rules, options);
}

Answer solve_position(std::span<const Expression> table, const Number& target, const Rules& rules,
                      const Options& options) {
  if (!suits_fast_kernels(rules)) {
    return solve_generally(std::vector<Leaf>(table.begin(), table.end()), target, rules, options);
  }
  Puzzle position = {.target = target};
  for (const Expression& part : table) position.numbers.push_back(part.value());
  return solve_fast(position, rules, options);
}

}  // namespace detail

std::string_view to_string(Status status) {
  return name_for(status, {"exact", "best", "impossible", "unknown"});
}

Answer solve(const Puzzle& puzzle, const Rules& rules, const Options& options) {
  validate(puzzle, rules);
  return detail::solve_position(puzzle, rules, options);
}

void detail::validate_position(const Puzzle& position, const Rules& rules) {
  // The count and the target have the limits of any puzzle. Only the values are freer.
  validate({std::vector<Number>(position.numbers.size(), 1), position.target}, rules);
  for (const Number& value : position.numbers) {
    if (!allows(rules.arithmetic, value)) {
      throw InvalidInput(value.to_string() + " cannot be on the table when the arithmetic is " +
                         std::string(to_string(rules.arithmetic)));
    }
  }
}

}  // namespace twentyfour
