// A search on one thread does the same work in every run, on every processor. A change that moves
// one of these counts changes the speed: if it is for the better, pin the new count.

#include <gtest/gtest.h>

#include "decks/census/shared_tables.hpp"
#include "engine/nearest.hpp"
#include "engine/position.hpp"
#include "engine/solutions/forms.hpp"

namespace twentyfour::detail {
namespace {

const Rules countdown = preset("countdown").rules;

template <typename Job>
std::uint64_t work_of(Job job) {
  const Options options = {.time_limit = std::chrono::minutes(5), .threads = 1};
  Budget budget(options);
  job(budget);
  return budget.work();
}

std::uint64_t work_to_solve(const Puzzle& puzzle, const Rules& rules) {
  return work_of([&](Budget& budget) {
    Solver solver(puzzle.numbers, rules, budget);
    if (!solver.simplest(puzzle.target) && rules.goal != Goal::exact) {
      nearest(solver, puzzle.target, rules.goal);
    }
  });
}

std::uint64_t work_to_sweep(const std::vector<Number>& numbers, Range range, const Rules& rules) {
  return work_of([&](Budget& budget) { find_targets(numbers, range, rules, false, budget); });
}

std::uint64_t work_to_list(const Puzzle& puzzle, const Rules& rules) {
  return work_of([&](Budget& budget) {
    Arena arena(budget);
    Meter meter(budget);
    simplest_of_each(find_ways(puzzle, rules, {.ways = 1e9}, arena, meter), arena, meter);
  });
}

/// The simplest answer to each target in turn.
std::uint64_t work_under_wider_rules(const std::vector<Number>& numbers, Range range,
                                     const Rules& rules) {
  return work_of([&](Budget& budget) {
    general::GeneralSolver solver({numbers.begin(), numbers.end()}, rules, budget);
    for (std::int64_t target = range.first; target <= range.last; ++target) solver.simplest(target);
  });
}

std::uint64_t work_of_census(const Preset& game, Range range) {
  return work_of([&](Budget& budget) {
    const HandSpace space(game.deck, game.hand_size);
    const auto every_hand = [](const Places& /*cards*/) { return true; };
    const HandIds ids(space, game.hand_size, game.rules.order, every_hand, budget);
    MarkStore store(0, ids.first_of_size(game.hand_size + 1), range, budget);
    mark_with_shared_tables(ids, game.rules, store, budget);
  });
}

// A sort's comparisons count as work, and each standard library sorts in its own way.
void expect_work(std::uint64_t counted, double pinned) {
#ifdef __GLIBCXX__
  constexpr double leeway = 0;
#else
  constexpr double leeway = 0.01;
#endif
  EXPECT_NEAR(static_cast<double>(counted), pinned, leeway * pinned);
}

TEST(Work, OfFindingAnAnswer) {
  expect_work(work_to_solve({{3, 3, 8, 8}, 24}, {}), 200);
  expect_work(work_to_solve({{3, 6, 25, 50, 75, 100}, 952}, countdown), 17'757);
  expect_work(work_to_solve({{83, 7, 41, 19, 64, 92, 5, 28, 77, 13, 56, 38}, 1'234'567}, {}),
              1'791);
}

TEST(Work, OfProvingTheNearestValue) {
  expect_work(work_to_solve({{3, 7, 25, 50, 75, 100}, 967}, countdown), 25'384);
  expect_work(work_to_solve({{3, 7, 8, 9, 25, 50, 75, 100}, 7'654'321}, countdown), 9'221'793);
}

TEST(Work, OfLookingForAShorterAnswer) {
  const std::vector<Number> primes = {17, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73};
  expect_work(work_to_solve({primes, 987'654'321}, countdown), 24'707'057);
}

TEST(Work, OfSweepingARange) {
  expect_work(work_to_sweep({3, 7, 25, 50, 75, 100}, {100, 999}, countdown), 209'171);
  expect_work(work_to_sweep({2, 3, 5, 7, 11}, {-500, 500}, {}), 59'462);
}

TEST(Work, OfTheGeneralSearch) {
  const Rules& tchisla = preset("tchisla").rules;
  expect_work(work_under_wider_rules(std::vector<Number>(12, 8), {2017, 2017}, tchisla), 382'345);
  expect_work(work_under_wider_rules(std::vector<Number>(8, 4), {1, 200}, tchisla), 1'061'210);
  expect_work(
      work_under_wider_rules({2, 3, 5, 7, 9}, {987'654, 987'654}, preset("four-fours").rules),
      6'188'412);
}

TEST(Work, OfACensus) {
  expect_work(work_of_census(preset("countdown"), {100, 999}), 33'574'586);
  expect_work(work_of_census(preset("classic"), {24, 24}), 360'335);
  // Under the wider rules, it asks this of each hand.
  const auto count_a_year = [](Budget& budget) {
    const std::vector<Number> year = {2, 0, 2, 7};
    general::GeneralSolver solver({year.begin(), year.end()}, preset("year").rules, budget);
    for (int target = 1; target <= 100; ++target) solver.makes(target);
  };
  expect_work(work_of(count_a_year), 26'650);
}

TEST(Work, OfListingSolutions) {
  expect_work(work_to_list({{2, 3, 5, 7, 11, 13}, 24}, {}), 94'619);
}

}  // namespace
}  // namespace twentyfour::detail
