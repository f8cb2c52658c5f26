// A search on one thread does the same work in every run, on every processor. A change that moves
// one of these counts changes the speed: if it is for the better, pin the new count.

#include <gtest/gtest.h>

#include "engine/nearest.hpp"
#include "engine/reachable.hpp"
#include "engine/solutions/choice.hpp"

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
  return work_of([&](Budget& budget) {
    Solver solver(numbers, rules, budget);
    find_reachable(solver, range, budget, [](std::int64_t) {});
  });
}

std::uint64_t work_to_list(const Puzzle& puzzle, const Rules& rules) {
  return work_of([&](Budget& budget) {
    Arena arena(budget);
    Meter meter(budget);
    simplest_of_each(find_ways(puzzle, rules, {.ways = 1e9}, arena, meter), arena, meter);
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

TEST(Work, OfListingSolutions) {
  expect_work(work_to_list({{2, 3, 5, 7, 11, 13}, 24}, {}), 94'619);
}

}  // namespace
}  // namespace twentyfour::detail
