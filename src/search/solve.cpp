#include "twentyfour/solve.hpp"

#include <algorithm>
#include <array>

#include "rules/gate.hpp"
#include "search/any_rules.hpp"
#include "search/folding.hpp"
#include "search/nearest.hpp"
#include "search/position.hpp"

namespace twentyfour {
namespace detail {
namespace {

/// A hand this small is solved outright in well under a millisecond.
constexpr std::size_t rough_fold_size = 4;

/// The best of `best` and some quick guesses, to carry when a limit has stopped the real search. It
/// takes a fiftieth of the time limit at most, and less where that would be felt after a
/// cancellation.
std::optional<Expression> rough_answer(const Puzzle& puzzle, Rules rules, Steps steps,
                                       const Options& options, std::optional<Expression> best) {
  const Options brief{.time_limit = std::min<std::chrono::duration<double>>(
                          options.time_limit / 50, std::chrono::milliseconds(20))};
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
    if (found && found->value() == puzzle.target) return found;
    if (found &&
        nearness.prefers(found->value(), best ? std::optional(best->value()) : std::nullopt)) {
      best = std::move(found);
    }
  } while (!budget.exhausted());
  return best;
}

}  // namespace

Answer solve_position(const Puzzle& puzzle, const Rules& rules, const Options& options) {
  if (!suits_fast_kernels(rules)) {
    const std::vector<general::Leaf> cards(puzzle.numbers.begin(), puzzle.numbers.end());
    return solve_generally(cards, puzzle.target, rules, options);
  }
  Budget budget(options);
  std::optional<Expression> found;
  std::optional<Limit> limit;
  Steps steps = Steps::positive;
  std::optional<Expression> extreme;
  {
    Solver solver(puzzle.numbers, rules, budget);
    limit = limit_reached([&] {
      found = solver.simplest(puzzle.target);
      if (!found && rules.goal != Goal::exact) found = nearest(solver, puzzle.target, rules.goal);
    });
    if (limit) found = solver.longer_answer();
    if (!limit && solver.overflowed()) limit = Limit::overflow;
    if (limit) {
      steps = solver.plainest_steps(puzzle.target);
      extreme = solver.extreme(puzzle.target > 0);
    }
  }
  if (limit && !found && puzzle.numbers.size() > rough_fold_size) {
    within_limits([&] { found = rough_answer(puzzle, rules, steps, options, extreme); });
  }
  return answer_from(std::move(found), puzzle.target, limit);
}

}  // namespace detail

std::string_view to_string(Status status) {
  constexpr auto names =
      std::to_array<std::string_view>({"exact", "best", "impossible", "unknown"});
  return names.at(static_cast<std::size_t>(status));
}

Answer solve(const Puzzle& puzzle, const Rules& rules, const Options& options) {
  validate(puzzle, rules);
  return detail::solve_position(puzzle, rules, options);
}

}  // namespace twentyfour
