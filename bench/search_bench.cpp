#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <vector>

#include "base/random.hpp"
#include "engine/tables/kernel.hpp"
#include "twentyfour/census.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/contest.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour {
namespace {

using detail::Random;

const Options one_thread = {.threads = 1};

Rules countdown(Goal goal = Goal::closest) {
  Rules rules = preset("countdown").rules;
  rules.goal = goal;
  return rules;
}

void require(bool holds, const char* fault) {
  if (!holds) throw std::logic_error(fault);
}

std::vector<Puzzle> dealt_from(const Preset& game, Range targets, std::size_t count) {
  Random random(24);
  std::vector<Number> deck = game.deck;
  std::vector<Puzzle> puzzles(count);
  for (Puzzle& puzzle : puzzles) {
    random.shuffle(deck, game.hand_size);
    puzzle = {{deck.data(), deck.data() + game.hand_size}, random.within(targets)};
  }
  return puzzles;
}

/// Has the grader, which shares nothing with the search, confirm every expression first.
void time_solving(benchmark::State& state, const std::vector<Puzzle>& puzzles, const Rules& rules) {
  for (const Puzzle& puzzle : puzzles) {
    const Answer answer = solve(puzzle, rules, one_thread);
    require(answer.status != Status::unknown, "a search was cut short");
    if (!answer.expression) continue;
    const Puzzle made = {puzzle.numbers, answer.expression->value()};
    require(check(answer.expression->to_string(), made, rules).correct(), "an answer is illegal");
  }
  while (state.KeepRunningBatch(std::ssize(puzzles))) {
    for (const Puzzle& puzzle : puzzles) benchmark::DoNotOptimize(solve(puzzle, rules, one_thread));
  }
}

void random_games(benchmark::State& state, const char* name, Range targets) {
  time_solving(state, dealt_from(preset(name), targets, 2000), preset(name).rules);
}
BENCHMARK_CAPTURE(random_games, countdown, "countdown", Range{100, 999})
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(random_games, classic, "classic", Range{24, 24})->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(random_games, ccc, "ccc", Range{24, 24})->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(random_games, krypto, "krypto", Range{1, 25})->Unit(benchmark::kMicrosecond);

void hard_game(benchmark::State& state) {
  const Puzzle puzzle = {{3, 7, 25, 50, 75, 100}, 967};
  require(solve(puzzle, countdown()).status == Status::best, "967 is out of reach");
  time_solving(state, {puzzle}, countdown());
}
BENCHMARK(hard_game)->Unit(benchmark::kMicrosecond);

void proof(benchmark::State& state, const Puzzle& puzzle) {
  while (state.KeepRunning()) {
    require(solve(puzzle, countdown(Goal::exact), one_thread).status == Status::impossible,
            "no proof");
  }
}
// The first target is so near the largest value that bounds settle most of it. The second is not.
BENCHMARK_CAPTURE(proof, far, Puzzle{{3, 7, 8, 9, 25, 50, 75, 100}, 2'000'000'011})
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(proof, near, Puzzle{{3, 7, 8, 9, 25, 50, 75, 100}, 7'654'321})
    ->Unit(benchmark::kMillisecond);

std::vector<Number> multiples_of(int factor, int count) {
  std::vector<Number> numbers;
  for (int index = 1; index <= count; ++index) numbers.emplace_back(factor * index);
  return numbers;
}

Rules with_only(const char* operators) { return {.operators = parse_operators(operators)}; }

/// Puzzles that a person settles at a glance, and a complete search would take minutes over.
void cliff(benchmark::State& state, const Puzzle& puzzle, const Rules& rules) {
  time_solving(state, {puzzle}, rules);
}
BENCHMARK_CAPTURE(cliff, signs_of_a_sum,
                  Puzzle{{3448, 1656, 5646, 9588, 6155, 8757, 7692, 6943, 1116, 6378, 9879, 7056,
                          7539, 2405, 8924, 1602},
                         -16462},
                  with_only("+-"))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(cliff, signs_of_a_product, Puzzle{multiples_of(1, 16), 24}, with_only("*/"))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(cliff, below_the_least, Puzzle{multiples_of(1, 16), 24}, with_only("+*"))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(cliff, above_the_greatest, Puzzle{multiples_of(1, 12), 1'000'000'000'000},
                  countdown())
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(cliff, remainders, Puzzle{multiples_of(2, 12), 25}, with_only("+-*"))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(cliff, an_answer_in_hand,
                  Puzzle{{17, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73}, 987'654'321},
                  countdown())
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(cliff, remainders_under_a_cap, Puzzle{multiples_of(2, 12), 25},
                  Rules{.operators = parse_operators("+-*"), .max_value = 1000})
    ->Unit(benchmark::kMillisecond);

void proof_with_every_extra(benchmark::State& state) {
  const Options options = {.threads = static_cast<unsigned>(state.range())};
  while (state.KeepRunning()) {
    const Answer answer =
        solve({{2, 3, 5, 7, 8, 9}, 98'765'431}, preset("four-fours").rules, options);
    require(answer.status == Status::impossible, "a proof was cut short");
  }
}
BENCHMARK(proof_with_every_extra)->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);

void tchisla_targets(benchmark::State& state) {
  const std::vector<Number> sevens(9, 7);
  const Options options = {.threads = static_cast<unsigned>(state.range())};
  while (state.KeepRunning()) {
    require(targets(sevens, {1, 5000}, preset("tchisla").rules, options).complete,
            "a table was cut short");
  }
}
BENCHMARK(tchisla_targets)->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);

void sweep(benchmark::State& state) {
  const std::vector<Number> numbers = {3, 4, 7, 8, 9, 25, 50, 75, 100};
  const Options options = {.threads = static_cast<unsigned>(state.range())};
  while (state.KeepRunning()) {
    require(targets(numbers, {1, 10'000'000}, countdown(), options).complete,
            "a sweep was cut short");
  }
}
BENCHMARK(sweep)->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);

void large_hands(benchmark::State& state) {
  Random random(24);
  std::vector<Puzzle> puzzles(2000);
  std::vector<double> microseconds;
  for (Puzzle& puzzle : puzzles) {
    puzzle = {std::vector<Number>(8 + random.below(9)), random.within({100, 999})};
    for (Number& number : puzzle.numbers) number = random.within({1, 100});
    const auto start = std::chrono::steady_clock::now();
    require(solve(puzzle, {}, one_thread).status == Status::exact, "a large hand went unsolved");
    const auto taken = std::chrono::steady_clock::now() - start;
    microseconds.push_back(std::chrono::duration<double, std::micro>(taken).count());
  }
  time_solving(state, puzzles, {});
  std::sort(microseconds.begin(), microseconds.end());
  state.counters["p99_us"] = microseconds[microseconds.size() * 99 / 100];
  state.counters["worst_us"] = microseconds.back();
}
BENCHMARK(large_hands)->Unit(benchmark::kMicrosecond);

void countdown_census(benchmark::State& state) {
  const Options options = {.threads = static_cast<unsigned>(state.range())};
  while (state.KeepRunning()) {
    const Census result = census({.game = preset("countdown")}, options);
    require(result.solvable == 10'871'986, "the census is wrong");
  }
}
BENCHMARK(countdown_census)->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);

void textbook_hand(benchmark::State& state) {
  while (state.KeepRunning()) require(brute_force({12, 5, 13, 1}).value() == 21, "wrong value");
}
BENCHMARK(textbook_hand)->Unit(benchmark::kMicrosecond);

/// All six moves between one value and a table the size of a four-number one.
template <typename Kernel>
void kernel(benchmark::State& state, Kernel join) {
  Random random(24);
  std::vector<std::int32_t> values(160);
  for (auto& value : values) value = static_cast<std::int32_t>(random.within({1, 5000}));
  std::vector<std::int32_t> sums(detail::room_for_results(values.size()));
  std::vector<std::int32_t> products = sums;
  const detail::Results<std::int32_t> out = {sums.data(), products.data()};
  const detail::Moves moves = detail::additive_moves | detail::multiplicative_moves;
  const std::int32_t card = 75;
  const detail::Batch<std::int32_t> batch = {{&card, 1}, values, moves, 100, 999};
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(join(batch, out));
  }
}
BENCHMARK_CAPTURE(kernel, portable, detail::join_portable);
BENCHMARK_CAPTURE(kernel, fastest,
                  [](const auto& batch, auto out) { return detail::join_fastest(batch, out); });

}  // namespace
}  // namespace twentyfour
