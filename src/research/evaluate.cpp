// A batch is graded on threads and then counted in order, so no result depends on the threads.

#include "twentyfour/evaluate.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <tuple>

#include "check/response/parts.hpp"
#include "research/tally.hpp"
#include "twentyfour/audit.hpp"
#include "twentyfour/batch.hpp"
#include "twentyfour/best.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

using detail::Example;
using detail::LogTally;

// What each thing that is kept takes, with the overhead of its containers.
constexpr std::size_t bytes_for_puzzle = 176;
constexpr std::size_t bytes_for_group = 1024;
constexpr std::size_t bytes_for_tries = 80;
constexpr std::size_t bytes_for_line = 32;

struct Graded {
  Verdict verdict = {};
  std::string puzzle_key = {};
  std::optional<Place> abandoned = {};
  /// The puzzle's number, once it has been met.
  std::size_t puzzle = 0;
  bool cut_off = false;
};

/// Whether the log itself gives a value for a name of `by`.
bool has_own_value(const LoggedResponse& response, std::size_t name) {
  return name < response.group.size() && response.group[name];
}

/// Puts "step-20" before "step-100", and "hard" after "medium".
std::tuple<std::string, double, std::string> sort_key(const std::string& value) {
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
    if (value == to_string(level)) return {"", static_cast<double>(level), value};
  }
  const std::size_t digits = std::min(value.find_first_of("0123456789"), value.size());
  const std::size_t start = digits == 1 && value[0] == '-' ? 0 : digits;
  return {value.substr(0, start), std::strtod(value.c_str() + start, nullptr), value};
}

Reading with_prompt(Reading reading, const LoggedResponse& response) {
  if (!response.prompt.empty()) reading.prompt = response.prompt;
  return reading;
}

Graded grade_one(const LoggedResponse& response, const EvaluationSetup& setup,
                 const Options& options) {
  const Puzzle& puzzle = response.puzzle;
  const Reading reading = with_prompt(setup.reading, response);
  const auto reply = detail::extract::reply_in(response.text, reading);
  Graded graded = {.verdict = grade(response.text, puzzle, setup.rules, reading, options),
                   .puzzle_key = puzzle_key(puzzle.numbers, puzzle.target, setup.rules.order),
                   .cut_off = response.cut_off || reply.cut_off};
  if (graded.verdict.correct()) return graded;
  // An example in the prompt is not an answer that the model abandoned.
  const std::string_view own_words = std::string_view(response.text).substr(reply.offset);
  graded.abandoned = detail::first_correct(own_words, puzzle, setup.rules, reading);
  if (graded.abandoned) graded.abandoned->offset += reply.offset;
  return graded;
}

bool needs_rating(const LoggedResponse& response, const EvaluationSetup& setup) {
  for (std::size_t at = 0; at < setup.by.size(); ++at) {
    if (setup.by[at] != "size" && describes_puzzle(setup.by[at]) && !has_own_value(response, at))
      return true;
  }
  return setup.for_report && setup.rules.extras == Extras{};
}

/// Numbers the puzzles, and rates each when a response first needs it. False if cancelled.
bool meet_puzzles(LogTally& log, std::span<const LoggedResponse> responses,
                  std::span<Graded> graded) {
  std::map<std::size_t, const Puzzle*> wanted;
  for (std::size_t row = 0; row < graded.size(); ++row) {
    const Puzzle& puzzle = responses[row].puzzle;
    const auto [entry, is_new] =
        log.numbering.try_emplace(graded[row].puzzle_key, log.puzzles.size());
    if (is_new) {
      log.puzzles.push_back({puzzle.numbers.size()});
      log.spend(bytes_for_puzzle + entry->first.size());
    }
    const std::size_t number = graded[row].puzzle = entry->second;
    if (!log.puzzles[number].rated && needs_rating(responses[row], log.setup))
      wanted.emplace(number, &puzzle);
  }
  const std::vector<std::pair<std::size_t, const Puzzle*>> jobs(wanted.begin(), wanted.end());
  return for_each_index(jobs.size(), log.options, [&](std::size_t job, const Options& share) {
    const auto [number, puzzle] = jobs[job];
    const Rating rating = rate(*puzzle, log.setup.rules, share);
    if (rating.stopped_by == Limit::cancelled) return;
    const double effort = rating.status == Status::exact ? std::min(rating.effort, 0x1p61) : 0;
    const auto band = static_cast<std::size_t>(std::bit_width(static_cast<std::uint64_t>(effort)));
    log.puzzles[number] = {puzzle->numbers.size(), true, rating.status, rating.level, band};
  });
}

/// The first two of each kind and reason.
void keep_example(LogTally& log, Example::Kind kind, const LoggedResponse& response,
                  const Graded& graded) {
  const auto is_alike = [&](const Example& kept) {
    return kept.kind == kind && kept.verdict.reason == graded.verdict.reason;
  };
  if (!log.setup.for_report || std::ranges::count_if(log.examples, is_alike) == 2) return;
  const std::string_view answer =
      extract_answer(response.text, with_prompt(log.setup.reading, response));
  std::optional<Place> marked;
  if (!answer.empty())
    marked = {static_cast<std::size_t>(answer.data() - response.text.data()), answer.size()};
  if (kind == Example::Kind::abandoned) marked = graded.abandoned;
  log.examples.push_back({kind, response, graded.verdict, marked});
}

detail::GroupKey group_of(const LogTally& log, const LoggedResponse& response, std::size_t puzzle) {
  detail::GroupKey group(log.setup.by.size());
  for (std::size_t at = 0; at < group.size(); ++at) {
    group[at] = has_own_value(response, at) ? response.group[at].value()
                                            : log.puzzles[puzzle].value_of(log.setup.by[at]);
  }
  return group;
}

void count_response(LogTally& log, const LoggedResponse& response, const Graded& graded) {
  using enum Example::Kind;
  const bool correct = graded.verdict.correct();
  const bool is_disputed = response.score && (*response.score >= 1) != correct;
  for (detail::Tally* tally : {&log.groups[group_of(log, response, graded.puzzle)], &log.whole}) {
    auto& [tries, counts] = *tally;
    if (tries.empty()) log.spend(bytes_for_group);
    if (tries[graded.puzzle].responses++ == 0) log.spend(bytes_for_tries);
    if (correct) ++tries[graded.puzzle].correct;
    ++counts.reasons[graded.verdict.reason];
    if (graded.abandoned) ++counts.abandoned;
    if (graded.cut_off) ++counts.cut_off;
    if (!is_disputed) continue;
    (correct ? counts.undercredited : counts.overcredited).push_back(response.line);
    log.spend(bytes_for_line);
  }
  if (response.score) ++log.scored;
  if (is_disputed && !correct) ++log.overcredited_reasons[graded.verdict.reason];
  const auto failure = graded.abandoned ? abandoned : failed;
  if (is_disputed) keep_example(log, correct ? undercredited : overcredited, response, graded);
  if (!is_disputed && !correct) keep_example(log, failure, response, graded);
}

}  // namespace

std::string detail::PuzzleFacts::value_of(std::string_view name) const {
  if (!describes_puzzle(name)) return "";
  if (name == "size") return std::to_string(size);
  if (status != Status::exact) return std::string(to_string(status));
  if (name == "level") return std::string(to_string(level));
  const std::uint64_t end = std::uint64_t{1} << band;
  return std::to_string(end / 2) + ".." + std::to_string(end);
}

bool describes_puzzle(std::string_view name) {
  return name == "size" || name == "level" || name == "effort";
}

bool is_cut_off(const LoggedResponse& response, const Reading& reading) {
  return response.cut_off ||
         detail::extract::reply_in(response.text, with_prompt(reading, response)).cut_off;
}

struct Evaluator::State : LogTally {};

Evaluator::Evaluator(EvaluationSetup setup, Options options) {
  if (std::ranges::count(setup.k, 0) > 0) throw InvalidInput("each k must be at least 1");
  require(!setup.baseline || setup.by.size() == 1, "a baseline needs exactly one name to group by");
  setup.reading.extract = true;
  setup.reading.allow_negation = true;
  log_ = std::make_unique<State>(State{{std::move(setup), std::move(options)}});
}

Evaluator::Evaluator(Evaluator&&) noexcept = default;
Evaluator& Evaluator::operator=(Evaluator&&) noexcept = default;
Evaluator::~Evaluator() = default;

bool Evaluator::add(std::span<const LoggedResponse> responses) {
  if (is_full()) return false;
  std::vector<Graded> graded(responses.size());
  const auto work = [&](std::size_t row, const Options& share) {
    graded[row] = grade_one(responses[row], log_->setup, share);
  };
  if (!for_each_index(graded.size(), log_->options, work) ||
      !meet_puzzles(*log_, responses, graded))
    return false;
  for (std::size_t row = 0; row < graded.size(); ++row)
    count_response(*log_, responses[row], graded[row]);
  return true;
}

bool Evaluator::is_full() const { return log_->options.memory_limit == 0; }

std::vector<Evaluation> Evaluator::groups() const {
  const std::optional<std::string>& baseline = log_->setup.baseline;
  if (baseline && !log_->groups.contains({*baseline})) {
    throw InvalidInput("no response has the baseline " + in_quotes(*baseline) + " as its " +
                       in_quotes(log_->setup.by.front()));
  }
  std::vector<Evaluation> results;
  for (const auto& [group, tally] : log_->groups) {
    Evaluation& result = results.emplace_back(tally.counts);
    result.group = group;
    result.accuracy = accuracy_of(tally.tries);
    for (const std::uint64_t k : log_->setup.k) result.pass_at[k] = pass_at(k, tally.tries);
    if (baseline && group.front() != *baseline)
      result.versus = compare(tally.tries, log_->groups.at({*baseline}).tries);
  }
  std::ranges::sort(results, [](const Evaluation& left, const Evaluation& right) {
    return std::ranges::lexicographical_compare(left.group, right.group, {}, sort_key, sort_key);
  });
  return results;
}

std::string Evaluator::report(std::string_view title) const {
  return report_page(*log_, groups(), title);
}

}  // namespace twentyfour
