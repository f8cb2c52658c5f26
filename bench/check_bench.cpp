#include <benchmark/benchmark.h>

#include <random>
#include <string>
#include <vector>

#include "twentyfour/review.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour {
namespace {

struct Submission {
  Puzzle puzzle;
  std::string text;
};

/// Right answers to seeded four-card hands.
std::vector<Submission> submissions(const std::string& before, const std::string& after) {
  std::mt19937 random(24);
  std::vector<Submission> all;
  while (all.size() < 1000) {
    Puzzle puzzle;
    for (int card = 0; card < 4; ++card) puzzle.numbers.emplace_back(1 + random() % 13);
    if (const auto expression = solve(puzzle).expression) {
      all.push_back({puzzle, (before + expression->to_string()).append(after)});
    }
  }
  return all;
}

void grade(benchmark::State& state, const std::vector<Submission>& all, Reading reading,
           Reason expected) {
  for (const auto& [puzzle, text] : all) {
    if (check(text, puzzle, {}, reading).reason != expected) {
      return state.SkipWithError("wrong verdict");
    }
  }
  std::size_t next = 0;
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(check(all[next].text, all[next].puzzle, {}, reading));
    next = next + 1 == all.size() ? 0 : next + 1;
  }
  state.SetItemsProcessed(state.iterations());
}

void check_right_answer(benchmark::State& state) {
  grade(state, submissions("", ""), {}, Reason::correct);
}
BENCHMARK(check_right_answer);

void check_wrong_answer(benchmark::State& state) {
  grade(state, submissions("", "+99"), {}, Reason::unavailable_number);
}
BENCHMARK(check_wrong_answer);

void check_wide_answer(benchmark::State& state) {
  const Puzzle puzzle = {{4, 4, 4, 4}, 73};
  const Rules& rules = preset("four-fours").rules;
  for ([[maybe_unused]] auto iteration : state) {
    if (!check("√√√(4^4!)+4/.(4)", puzzle, rules).correct()) state.SkipWithError("wrong verdict");
  }
}
BENCHMARK(check_wide_answer);

void check_working(benchmark::State& state) {
  const Puzzle puzzle = {{4, 1, 8, 7}, 24};
  for ([[maybe_unused]] auto iteration : state) {
    if (!review_steps("8 - 4 = 4\n7 - 1 = 6\n4 * 6 = 24", puzzle).verdict.correct())
      state.SkipWithError("wrong verdict");
  }
}
BENCHMARK(check_working);

/// The argument is the bytes of thinking before the answer.
void check_response(benchmark::State& state) {
  const std::string thinking(static_cast<std::size_t>(state.range(0)), '?');
  grade(state, submissions("<think>" + thinking + "</think>\n<answer>", "</answer>"),
        {.extract = true}, Reason::correct);
}
BENCHMARK(check_response)->Arg(0)->Arg(4096);

}  // namespace
}  // namespace twentyfour
