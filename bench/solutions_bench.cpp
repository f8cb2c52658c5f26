#include <benchmark/benchmark.h>

#include <cstdint>
#include <vector>

#include "twentyfour/check.hpp"
#include "twentyfour/difficulty.hpp"
#include "twentyfour/solutions.hpp"

namespace twentyfour {
namespace {

std::vector<Puzzle> every_classic_hand() {
  std::vector<Puzzle> puzzles;
  for (int a = 1; a <= 13; ++a) {
    for (int b = a; b <= 13; ++b) {
      for (int c = b; c <= 13; ++c) {
        for (int d = c; d <= 13; ++d) puzzles.push_back({{a, b, c, d}, 24});
      }
    }
  }
  return puzzles;
}

/// How many solutions there are in all, or 0 if a list is incomplete or holds a wrong one.
std::size_t count_checked(const std::vector<Puzzle>& puzzles) {
  std::size_t count = 0;
  for (const Puzzle& puzzle : puzzles) {
    const Solutions found = solutions(puzzle);
    for (const Expression& expression : found.expressions) {
      if (!found.complete || !check(expression.to_string(), puzzle).correct()) return 0;
    }
    count += found.expressions.size();
  }
  return count;
}

template <typename Work>
void time_each(benchmark::State& state, const std::vector<Puzzle>& puzzles, Work work) {
  for ([[maybe_unused]] auto iteration : state) {
    for (const Puzzle& puzzle : puzzles) benchmark::DoNotOptimize(work(puzzle));
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(puzzles.size()));
}

void solutions_of_every_hand(benchmark::State& state) {
  const std::vector<Puzzle> puzzles = every_classic_hand();
  if (count_checked(puzzles) != 3017) return state.SkipWithError("wrong solutions");
  time_each(state, puzzles, [](const Puzzle& puzzle) { return solutions(puzzle); });
}
BENCHMARK(solutions_of_every_hand)->Unit(benchmark::kMillisecond);

/// The argument is n, for the numbers 1 to n and the target 24.
void solutions_of_one_to(benchmark::State& state) {
  std::vector<Puzzle> puzzles(1);
  for (int card = 1; card <= state.range(0); ++card) puzzles[0].numbers.emplace_back(card);
  if (count_checked(puzzles) == 0) return state.SkipWithError("wrong solutions");
  time_each(state, puzzles, [](const Puzzle& puzzle) { return solutions(puzzle); });
}
BENCHMARK(solutions_of_one_to)->DenseRange(5, 7)->Unit(benchmark::kMillisecond);

void rate_every_hand(benchmark::State& state) {
  const std::vector<Puzzle> puzzles = every_classic_hand();
  int solvable = 0;
  for (const Puzzle& puzzle : puzzles) solvable += rate(puzzle).status == Status::exact ? 1 : 0;
  if (solvable != 1362) return state.SkipWithError("wrong ratings");
  time_each(state, puzzles, [](const Puzzle& puzzle) { return rate(puzzle); });
}
BENCHMARK(rate_every_hand)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace twentyfour
