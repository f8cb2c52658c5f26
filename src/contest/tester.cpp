// A test runs the cases in ascending order, cuts the first failure down to one hand, looks for a
// smaller one among the hands that it passed over, and compares the answers with each mistake's.
#include "twentyfour/contest/tester.hpp"

#include <algorithm>
#include <atomic>
#include <functional>
#include <set>

#include "contest/cases.hpp"
#include "contest/trial.hpp"
#include "twentyfour/batch.hpp"

namespace twentyfour::contest {
namespace {

struct Cancelled {};

bool explains(const std::optional<Method>& method, std::span<const Case> cases) {
  return method && std::ranges::all_of(cases, [&](const Case& each) {
           if (has_joker(each.hand)) return !each.failed();
           return !each.said.refuses && method->value(each.hand) == each.said.value;
         });
}

std::vector<Mistake> mistakes_behind(const Problem& problem, std::vector<Case> cases) {
  // A mistake that does not fit nearly always differs on a case that failed.
  std::stable_partition(cases.begin(), cases.end(), std::mem_fn(&Case::failed));
  if (cases.front().said.value == cases.front().right.value) return {};
  const Method right(problem);
  const std::vector<Mistake> possible = right.possible_mistakes();
  for (const Mistake mistake : possible) {
    if (explains(right.with(mistake), cases)) return {mistake};
  }
  for (const Mistake first : possible) {
    for (const Mistake second : possible) {
      if (first < second && explains(right.with(first)->with(second), cases))
        return {first, second};
    }
  }
  return {};
}

class Tester {
 public:
  Tester(const Problem& problem, const Runner& runner, const Options& options)
      : problem_(problem), runner_(runner), options_(options) {}

  TestReport run() const {
    const std::vector<Cards> hands = cases_for(problem_);
    TestReport report;
    std::vector<Case> cases;
    for (Trial& trial : run_files(hands, [](const Trial& each) { return each.cases.empty(); })) {
      report.slowest = std::max(report.slowest, trial.time);
      report.stopped_early = trial.cases.empty();
      if (!report.failure) report.failure = std::move(trial.failure);
      cases.insert(cases.end(), trial.cases.begin(), trial.cases.end());
    }
    report.cases = cases.size() + (report.stopped_early ? 1 : 0);
    report.failed = report.stopped_early ? 1 : 0;
    for (const Case& each : cases) {
      report.failed += each.failed() ? 1U : 0U;
      report.too_little += each.said.value < each.right.value ? 1U : 0U;
      report.too_much += each.said.value > each.right.value ? 1U : 0U;
    }
    if (!report.failure) return report;
    report.failure = smallest(cut_down(*report.failure), hands);
    if (!report.stopped_early) report.mistakes = mistakes_behind(problem_, std::move(cases));
    return report;
  }

 private:
  /// The trials up to the first that `is_last`, which do not depend on the number of threads. The
  /// first file has one hand, and the others are as full as the problem allows.
  std::vector<Trial> run_files(std::span<const Cards> hands, bool (*is_last)(const Trial&)) const {
    std::vector<std::span<const Cards>> files;
    for (; !hands.empty(); hands = hands.subspan(files.back().size())) {
      files.push_back(
          hands.first(files.empty() ? 1 : std::min(problem_.hands_per_file, hands.size())));
    }
    std::vector<std::optional<Trial>> slots(files.size());
    std::atomic<std::size_t> end = files.size();
    const auto run_file = [&](std::size_t index, const Options& /*share*/) {
      if (index >= end || !is_last(slots[index].emplace(problem_, runner_, files[index]))) return;
      for (std::size_t seen = end; index < seen && !end.compare_exchange_weak(seen, index + 1);) {
      }
    };
    if (!for_each_index(files.size(), options_, run_file)) throw Cancelled{};
    std::vector<Trial> trials;
    for (std::size_t index = 0; index < end; ++index) trials.push_back(std::move(*slots[index]));
    return trials;
  }

  std::optional<FailedRun> failure_on(std::span<const Cards> hands) const {
    return Trial(problem_, runner_, hands).failure;
  }

  FailedRun cut_down(FailedRun failure) const {
    if (failure.hands.size() == 1) return failure;
    for (const Cards& hand : failure.hands) {
      if (auto alone = failure_on({&hand, 1})) return *alone;
    }
    failure.repeats = failure_on(failure.hands).has_value();
    if (!failure.repeats || failure.run.ending == Ending::timed_out) return failure;
    for (std::size_t place = failure.hands.size(); place-- > 0 && failure.hands.size() > 2;) {
      std::vector<Cards> fewer = failure.hands;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(place));
      if (auto smaller = failure_on(fewer)) failure = std::move(*smaller);
    }
    return failure;
  }

  std::optional<Cards> passing_order(const Cards& hand) const {
    for (Cards order = hand; std::ranges::next_permutation(order), order != hand;) {
      if (!failure_on({&order, 1})) return order;
    }
    return std::nullopt;
  }

  /// The cases leave out most orders, and of five cards most hands. One of those may be smaller.
  FailedRun smallest(FailedRun failure, const std::vector<Cards>& tried) const {
    const Cards hand = failure.hands.front();
    if (failure.hands.size() > 1 || failure.run.ending == Ending::timed_out || has_joker(hand)) {
      return failure;
    }
    failure.passing_order = passing_order(hand);
    std::vector<Cards> untried =
        hands_up_to(problem_, std::ranges::max(hand) - 1, failure.passing_order.has_value());
    const std::set<Cards> known(tried.begin(), tried.end());
    std::erase_if(untried, [&known](const Cards& each) { return known.contains(each); });
    const auto trials =
        run_files(untried, [](const Trial& each) { return each.failure.has_value(); });
    if (trials.empty() || !trials.back().failure) return failure;
    FailedRun smaller = cut_down(*trials.back().failure);
    if (smaller.hands.size() > 1) return failure;
    if (smaller.run.ending != Ending::timed_out)
      smaller.passing_order = passing_order(smaller.hands.front());
    return smaller;
  }

  const Problem& problem_;
  const Runner& runner_;
  const Options& options_;
};

}  // namespace

std::optional<TestReport> test_program(const Problem& problem, const Runner& runner,
                                       const Options& options) {
  try {
    return Tester(problem, runner, options).run();
  } catch (const Cancelled&) {
    return std::nullopt;
  }
}

}  // namespace twentyfour::contest
