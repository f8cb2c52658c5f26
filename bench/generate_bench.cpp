#include <benchmark/benchmark.h>

#include <utility>
#include <vector>

#include "twentyfour/audit.hpp"
#include "twentyfour/generate.hpp"

namespace twentyfour {
namespace {

using Batches = std::vector<std::vector<AuditRow>>;

constexpr std::int64_t puzzles = 1'000'000;

template <typename Take>
void deal(Take take) {
  Generator generator({.count = puzzles,
                       .seed = 24,
                       .numbers = Range{1, 100},
                       .hand_sizes = Range{3, 4},
                       .targets = Range{10, 100}},
                      {.threads = 1});
  for (auto batch = generator.next(); !batch.empty(); batch = generator.next()) take(batch);
}

const Batches& dealt_rows() {
  static const Batches all = [] {
    Batches batches;
    deal([&batches](std::vector<DealtPuzzle>& batch) {
      batches.emplace_back();
      for (auto& [puzzle, expression] : batch) {
        batches.back().push_back(
            {0, std::move(puzzle), expression ? expression->to_string() : "?"});
      }
    });
    return batches;
  }();
  return all;
}

bool audits_clean(const AuditSetup& setup) {
  Auditor auditor(setup, {.threads = 1});
  for (const std::vector<AuditRow>& batch : dealt_rows()) auditor.add(batch);
  return auditor.report().rows == puzzles && !auditor.report().has_faults();
}

template <typename Work>
void time_on_clean_set(benchmark::State& state, Work work) {
  if (!audits_clean({.rated_rows = 0})) return state.SkipWithError("the set has faults");
  for ([[maybe_unused]] auto iteration : state) work();
  state.SetItemsProcessed(state.iterations() * puzzles);
}

void generate_million(benchmark::State& state) {
  time_on_clean_set(state, [] {
    deal([](std::vector<DealtPuzzle>& batch) { benchmark::DoNotOptimize(batch.data()); });
  });
}

void audit_million(benchmark::State& state) {
  time_on_clean_set(state, [] { benchmark::DoNotOptimize(audits_clean({})); });
}

// About one candidate in a million is solvable.
void generate_rare(benchmark::State& state) {
  const Recipe rare = {
      .count = 1, .seed = 4, .numbers = Range{1, 3'000'000}, .hand_sizes = Range{3, 3}};
  for ([[maybe_unused]] auto iteration : state) {
    if (Generator(rare, {.threads = 1}).next().empty()) state.SkipWithError("it dealt nothing");
  }
}

BENCHMARK(generate_rare)->Unit(benchmark::kMillisecond);
BENCHMARK(generate_million)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK(audit_million)->Unit(benchmark::kSecond)->Iterations(1);

}  // namespace
}  // namespace twentyfour
