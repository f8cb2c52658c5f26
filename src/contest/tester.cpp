// A test runs the hands that catch the usual mistakes, and then all the cases in ascending order.
// It compares the answers with each mistake's, cuts the smallest failure down to one hand, and
// looks for a smaller one among the hands that it passed over.
#include "twentyfour/contest/tester.hpp"

#include <algorithm>
#include <atomic>
#include <set>

#include "contest/cases.hpp"
#include "contest/method.hpp"
#include "twentyfour/batch.hpp"

namespace twentyfour::contest {
namespace {

struct Cancelled {};

/// One hand, what the program said of it, and what is so.
struct Case {
  Cards hand;
  Claim said;
  Claim right;

  bool failed() const { return said != right; }
};

/// One input file, run and judged.
struct Trial {
  /// Empty if the run gave no answers that can be judged.
  std::vector<Case> cases = {};
  std::optional<FailedRun> failure = {};
  std::chrono::duration<double> time = {};
};

/// A method that answers as a program did.
struct Suspect {
  Method method;
  /// How many of the program's wrong answers it gives too.
  std::size_t explained = 0;
  /// How many of the program's right answers it gets wrong.
  std::size_t contradicted = 0;
};

/// Empty as soon as more than `allowance` answers differ. The wrong ones come first.
std::optional<Suspect> compare(const Method& method, std::span<const Case> cases,
                               std::size_t allowance) {
  Suspect suspect = {method};
  std::size_t differences = 0;
  for (const Case& each : cases) {
    const bool agrees = has_joker(each.hand)
                            ? !each.failed()
                            : !each.said.refuses && method.value(each.hand) == each.said.value;
    // Where the value is right and the working is not, the right method agrees as well.
    if (agrees && each.said.value != each.right.value) ++suspect.explained;
    if (agrees) continue;
    if (!each.failed()) ++suspect.contradicted;
    if (++differences > allowance) return std::nullopt;
  }
  return suspect;
}

/// The simplest method with one or two mistakes that gives every answer of the cases. Failing that,
/// one with one mistake, whose wrong answers and the program's agree nine times in ten.
std::optional<Suspect> suspect_for(const Problem& problem, std::vector<Case> cases) {
  // A mistake that does not fit nearly always differs on a case that failed.
  std::stable_partition(cases.begin(), cases.end(), std::mem_fn(&Case::failed));
  const auto wrong = static_cast<std::size_t>(std::ranges::count_if(
      cases, [](const Case& each) { return each.said.value != each.right.value; }));
  if (wrong == 0) return std::nullopt;

  const std::vector<Method> singles = Method(problem).with_one_more();
  for (const Method& method : singles) {
    if (auto suspect = compare(method, cases, 0)) return suspect;
  }
  for (const Method& first : singles) {
    for (const Method& method : first.with_one_more()) {
      if (auto suspect = compare(method, cases, 0)) return suspect;
    }
  }
  std::optional<Suspect> nearest;
  std::size_t allowance = wrong / 10;
  for (const Method& method : singles) {
    auto suspect = compare(method, cases, allowance);
    if (!suspect) continue;
    const std::size_t differences = wrong - suspect->explained + suspect->contradicted;
    nearest = std::move(suspect);
    allowance = differences - std::min<std::size_t>(differences, 1);
  }
  return nearest;
}

bool has_failed(const Trial& trial) { return trial.failure.has_value(); }

bool has_no_answers(const Trial& trial) { return trial.cases.empty(); }

/// At most `most` of the hands, evenly spread.
std::vector<Cards> spread(const std::vector<Cards>& hands, std::size_t most) {
  std::vector<Cards> kept(std::min(most, hands.size()));
  for (std::size_t index = 0; index < kept.size(); ++index) {
    kept[index] = hands[index * hands.size() / kept.size()];
  }
  return kept;
}

class Tester {
 public:
  Tester(const Problem& problem, const Runner& runner, const Options& options)
      : problem_(problem), runner_(runner), options_(options) {}

  TestReport run() {
    const std::vector<Cards> all = cases_for(problem_);
    std::vector<Cards> telling = telling_hands(problem_, options_);
    std::ranges::stable_sort(telling, is_smaller);
    try_hands(telling, has_failed);
    if (!report_.failure) try_hands(untried(all), has_failed);
    if (!report_.failure) return report_;

    try_hands(untried(telling), has_no_answers);
    const std::vector<Cards> rest = untried(all);
    report_.sampled = !report_.stopped_early && rest.size() > affordable_hands();
    try_hands(spread(rest, affordable_hands()), has_no_answers);
    const std::optional<Suspect> suspect = confirmed_suspect(all);
    report_.failure = smallest(cut_down(*report_.failure));
    if (!suspect || report_.stopped_early) return report_;
    report_.mistakes = suspect->method.mistakes();
    report_.explained = suspect->explained;
    report_.contradicted = suspect->contradicted;
    report_.explains_failure = spoils(suspect->method, report_.failure->hands.front());
    return report_;
  }

 private:
  /// Runs the hands as cases, and adds them to the report.
  void try_hands(std::span<const Cards> hands, bool (*is_last)(const Trial&)) {
    if (report_.stopped_early) return;
    for (Trial& trial : run_files(hands, is_last)) {
      times_.insert(trial.time);
      report_.slowest = std::max(report_.slowest, trial.time);
      if (has_no_answers(trial)) {
        report_.stopped_early = true;
        ++report_.cases;
        count_failure(trial.failure->hands.front(), trial);
      }
      for (const Case& each : trial.cases) {
        ++report_.cases;
        report_.too_little += each.said.value < each.right.value ? 1U : 0U;
        report_.too_much += each.said.value > each.right.value ? 1U : 0U;
        if (each.failed()) count_failure(each.hand, trial);
        tried_.insert(each.hand);
        cases_.push_back(each);
      }
    }
  }

  void count_failure(const Cards& hand, const Trial& trial) {
    if (++report_.failed > 1 && !is_smaller(hand, smallest_failed_)) return;
    smallest_failed_ = hand;
    report_.failure = trial.failure;
  }

  std::vector<Cards> untried(std::vector<Cards> hands) const {
    std::erase_if(hands, [this](const Cards& hand) { return tried_.contains(hand); });
    return hands;
  }

  /// For each stage after a failure. The quickest run tells a slow program from a busy machine.
  std::size_t affordable_hands() const {
    using namespace std::chrono_literals;
    constexpr std::size_t fewest_runs = 4;
    if (*times_.begin() < 8ms) return SIZE_MAX;
    const auto runs =
        static_cast<std::size_t>(2s / *std::next(times_.begin(), std::ssize(times_) / 2));
    return std::max(runs, fewest_runs) * problem_.hands_per_file();
  }

  /// A sample may fit a mistake by chance, so the mistake must then also foretell some failures.
  std::optional<Suspect> confirmed_suspect(const std::vector<Cards>& all) {
    constexpr int most_rounds = 3;
    constexpr std::size_t hands_per_round = 10;
    if (report_.stopped_early) return std::nullopt;
    std::optional<Method> earlier;
    for (int round = 0;; ++round) {
      std::optional<Suspect> suspect = suspect_for(problem_, cases_);
      if (!suspect || !report_.sampled || suspect->method == earlier) return suspect;
      if (round == most_rounds) return std::nullopt;
      earlier = suspect->method;
      std::vector<Cards> foretold = untried(all);
      std::erase_if(foretold, [&](const Cards& hand) { return !spoils(*earlier, hand); });
      try_hands(spread(foretold, hands_per_round), has_no_answers);
    }
  }

  bool spoils(const Method& method, const Cards& hand) const {
    return !has_joker(hand) && method.value(hand) != Method(problem_).value(hand);
  }

  /// The trials up to the first that `is_last`, which do not depend on the number of threads. The
  /// first file has one hand, and the others are as full as the problem allows.
  std::vector<Trial> run_files(std::span<const Cards> hands, bool (*is_last)(const Trial&)) const {
    std::vector<std::span<const Cards>> files;
    for (; !hands.empty(); hands = hands.subspan(files.back().size())) {
      files.push_back(
          hands.first(files.empty() ? 1 : std::min(problem_.hands_per_file(), hands.size())));
    }
    std::vector<Trial> trials(files.size());
    std::atomic<std::size_t> last = files.size();
    const auto run_file = [&](std::size_t index, const Options& /*share*/) {
      if (index < last && is_last(trials[index] = trial_of(files[index]))) last = index;
    };
    if (!for_each_index(files.size(), options_, run_file)) throw Cancelled{};
    const auto end = std::ranges::find_if(trials, is_last);
    if (end != trials.end()) trials.erase(end + 1, trials.end());
    return trials;
  }

  Trial trial_of(std::span<const Cards> hands) const {
    FailedRun failed = {{hands.begin(), hands.end()}, runner_(input_for(problem_, hands))};
    Trial trial = {.time = failed.run.time};
    const std::vector<std::string> answers = answers_in(problem_, failed.run.output);
    if (answers.size() != hands.size()) failed.answers = answers.size();
    if (failed.run.ending == Ending::finished && !failed.answers) {
      for (const Cards& hand : hands) {
        const Claim said = read_answer(problem_, hand, answers[trial.cases.size()]);
        trial.cases.push_back({hand, said, {Method(problem_).value(hand), has_joker(hand)}});
        if (failed.flaw.empty()) failed.flaw = said.flaw;
        failed.malformed = failed.malformed || said.malformed;
      }
      if (failed.malformed) trial.cases.clear();
    }
    if (has_no_answers(trial) || std::ranges::any_of(trial.cases, &Case::failed))
      trial.failure = failed;
    return trial;
  }

  FailedRun cut_down(FailedRun failure) const {
    if (failure.hands.size() == 1) return failure;
    for (const Cards& hand : failure.hands) {
      if (auto alone = trial_of({&hand, 1}).failure) return *alone;
    }
    failure.repeats = trial_of(failure.hands).failure.has_value();
    if (!failure.repeats || failure.run.ending == Ending::timed_out) return failure;
    for (std::size_t place = failure.hands.size(); place-- > 0 && failure.hands.size() > 2;) {
      std::vector<Cards> fewer = failure.hands;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(place));
      if (auto smaller = trial_of(fewer).failure) failure = std::move(*smaller);
    }
    return failure;
  }

  std::optional<Cards> passing_order(const FailedRun& failure) const {
    if (failure.run.ending == Ending::timed_out || problem_.rules.order == Order::given) return {};
    const Cards& hand = failure.hands.front();
    std::size_t runs_left = affordable_hands() / problem_.hands_per_file() / 4;
    for (Cards order = hand; std::ranges::next_permutation(order), order != hand;) {
      if (runs_left-- == 0) break;
      if (!trial_of({&order, 1}).failure) return order;
    }
    return std::nullopt;
  }

  /// The cases leave out most orders, and of five cards most hands. One of those may be smaller.
  FailedRun smallest(FailedRun failure) {
    const Cards hand = failure.hands.front();
    if (failure.hands.size() > 1 || has_joker(hand)) return failure;
    failure.passing_order = passing_order(failure);
    const bool every_order = failure.passing_order.has_value();
    std::vector<Cards> hands =
        untried(hands_up_to(problem_, std::ranges::max(hand) - (every_order ? 1 : 0), every_order));
    std::erase_if(hands, [&hand](const Cards& each) { return !is_smaller(each, hand); });
    if (hands.size() > affordable_hands()) {
      hands.resize(affordable_hands());
      report_.sampled = true;
    }
    const std::vector<Trial> trials = run_files(hands, has_failed);
    if (trials.empty() || !trials.back().failure) return failure;
    FailedRun smaller = cut_down(*trials.back().failure);
    if (smaller.hands.size() > 1) return failure;
    smaller.passing_order = passing_order(smaller);
    return smaller;
  }

  const Problem& problem_;
  const Runner& runner_;
  const Options& options_;
  TestReport report_;
  std::vector<Case> cases_;
  std::set<Cards> tried_;
  Cards smallest_failed_;
  std::multiset<std::chrono::duration<double>> times_;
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
