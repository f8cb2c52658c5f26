// A batch is graded on threads and then counted in order, so no result depends on the threads.

#include "twentyfour/evaluate.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <unordered_map>

#include "check/response/parts.hpp"
#include "check/response/scan.hpp"
#include "research/report.hpp"
#include "research/tally.hpp"
#include "twentyfour/batch.hpp"
#include "twentyfour/best.hpp"
#include "twentyfour/difficulty.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

using detail::Example;
using detail::Graded;
using detail::GroupKey;
using detail::PuzzleFacts;
using detail::Tally;

// With the overhead of its containers.
constexpr std::size_t bytes_for_puzzle = 176;

/// What the log itself gives for a name of `by`, or null.
const std::string* given_value(const LoggedResponse& response, std::size_t name) {
  return name < response.group.size() && response.group[name] ? &*response.group[name] : nullptr;
}

std::string key_of(const Puzzle& puzzle, Order order) {
  std::vector<Number> numbers = puzzle.numbers;
  if (order != Order::given) std::ranges::sort(numbers);
  std::string key = puzzle.target.to_string();
  for (const Number& number : numbers) key.append(" ").append(number.to_string());
  return key;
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

}  // namespace

class Evaluator::State {
 public:
  State(EvaluationSetup setup, Options options)
      : setup_(std::move(setup)), options_(std::move(options)) {
    if (std::ranges::count(setup_.k, 0) > 0) throw InvalidInput("each k must be at least 1");
    if (setup_.baseline && setup_.by.size() != 1)
      throw InvalidInput("a baseline needs exactly one name to group by");
    setup_.reading.extract = true;
    setup_.reading.allow_negation = true;
  }

  bool add(std::span<const LoggedResponse> responses) {
    if (is_full()) return false;
    std::vector<Graded> graded(responses.size());
    const auto work = [&](std::size_t row, const Options& share) {
      graded[row] = grade_one(responses[row], share);
    };
    if (!for_each_index(graded.size(), spare(), work) || !meet_puzzles(responses, graded))
      return false;
    for (std::size_t row = 0; row < graded.size(); ++row) count(responses[row], graded[row]);
    return true;
  }

  bool is_full() const { return bytes_kept_ >= options_.memory_limit; }

  std::vector<Evaluation> groups() const {
    std::vector<Evaluation> results;
    results.reserve(groups_.size());
    const auto baseline = setup_.baseline ? groups_.find({*setup_.baseline}) : groups_.end();
    if (setup_.baseline && baseline == groups_.end()) {
      throw InvalidInput("no response has the baseline " + in_quotes(*setup_.baseline) +
                         " as its " + in_quotes(setup_.by.front()));
    }
    for (const auto& [group, tally] : groups_) {
      results.push_back(tally.summary(group, setup_.k));
      if (baseline != groups_.end() && group != baseline->first)
        results.back().versus = tally.versus(baseline->second);
    }
    std::ranges::sort(results, [](const Evaluation& left, const Evaluation& right) {
      return std::ranges::lexicographical_compare(left.group, right.group, {}, sort_key, sort_key);
    });
    return results;
  }

  std::string report(std::string_view title) const {
    detail::ReportFacts facts = report_;
    facts.title = title;
    facts.by = setup_.by;
    facts.whole = whole_.summary({}, setup_.k);
    facts.groups = groups();
    if (groups_.size() > detail::most_plotted_groups ||
        std::ranges::any_of(setup_.by, describes_puzzle)) {
      facts.plotted = {whole_.curves({}, puzzles_)};
    } else {
      for (const Evaluation& each : facts.groups) {
        facts.plotted.push_back(groups_.at(each.group).curves(each.group, puzzles_));
      }
    }
    return detail::report_page(facts);
  }

 private:
  /// The limits for searches, which have the memory that the counts leave.
  Options spare() const {
    Options options = options_;
    options.memory_limit -= std::min(bytes_kept_, options.memory_limit);
    return options;
  }

  Reading reading_of(const LoggedResponse& response) const {
    Reading reading = setup_.reading;
    if (!response.prompt.empty()) reading.prompt = response.prompt;
    return reading;
  }

  Graded grade_one(const LoggedResponse& response, const Options& options) const {
    const Puzzle& puzzle = response.puzzle;
    const Reading reading = reading_of(response);
    Graded graded = {.verdict = grade(response.text, puzzle, setup_.rules, reading, options),
                     .puzzle_key = key_of(puzzle, setup_.rules.order)};
    const auto reply = detail::extract::reply_in(response.text, reading);
    graded.cut_off = response.cut_off || reply.cut_off;
    if (graded.verdict.correct()) return graded;
    // An example in the prompt is not an answer that the model abandoned.
    const std::size_t start = reply.offset;
    graded.abandoned = detail::first_correct(std::string_view(response.text).substr(start), puzzle,
                                             setup_.rules, reading);
    if (graded.abandoned) graded.abandoned->offset += start;
    return graded;
  }

  bool needs_rating(const LoggedResponse& response) const {
    for (std::size_t at = 0; at < setup_.by.size(); ++at) {
      const std::string& name = setup_.by[at];
      if (name != "size" && describes_puzzle(name) && !given_value(response, at)) return true;
    }
    return setup_.for_report && setup_.rules.extras == Extras{};
  }

  PuzzleFacts rated(const Puzzle& puzzle, const Options& options) const {
    const Rating rating = rate(puzzle, setup_.rules, options);
    const std::int64_t band = rating.status == Status::exact ? detail::band_of(rating.effort) : 0;
    return {puzzle.numbers.size(), true, rating.status, rating.level, band};
  }

  /// Numbers the puzzles, and rates each when a response first needs it. False if cancelled.
  bool meet_puzzles(std::span<const LoggedResponse> responses, std::span<Graded> graded) {
    std::map<std::size_t, const Puzzle*> wanted;
    for (std::size_t row = 0; row < graded.size(); ++row) {
      const Puzzle& puzzle = responses[row].puzzle;
      const auto [entry, is_new] = numbering_.try_emplace(graded[row].puzzle_key, puzzles_.size());
      if (is_new) {
        puzzles_.push_back({puzzle.numbers.size()});
        bytes_kept_ += bytes_for_puzzle + entry->first.size();
      }
      const std::size_t number = graded[row].puzzle = entry->second;
      if (!puzzles_[number].rated && needs_rating(responses[row])) wanted.emplace(number, &puzzle);
    }
    const std::vector<std::pair<std::size_t, const Puzzle*>> jobs(wanted.begin(), wanted.end());
    std::vector<PuzzleFacts> facts(jobs.size());
    const auto work = [&](std::size_t job, const Options& share) {
      facts[job] = rated(*jobs[job].second, share);
    };
    if (!for_each_index(jobs.size(), spare(), work)) return false;
    for (std::size_t job = 0; job < jobs.size(); ++job) puzzles_[jobs[job].first] = facts[job];
    return true;
  }

  void count(const LoggedResponse& response, const Graded& graded) {
    GroupKey group(setup_.by.size());
    for (std::size_t at = 0; at < group.size(); ++at) {
      if (const std::string* given = given_value(response, at)) {
        group[at] = *given;
      } else if (describes_puzzle(setup_.by[at])) {
        group[at] = puzzles_[graded.puzzle].value_of(setup_.by[at]);
      }
    }
    bytes_kept_ += groups_[group].add(response, graded) + whole_.add(response, graded);
    report_.scored += response.score ? 1U : 0U;
    const bool correct = graded.verdict.correct();
    if (detail::is_disputed(response, graded.verdict)) {
      if (!correct) ++report_.overcredited_reasons[graded.verdict.reason];
      keep_example(correct ? Example::Kind::undercredited : Example::Kind::overcredited, response,
                   graded);
    } else if (!correct) {
      keep_example(graded.abandoned ? Example::Kind::abandoned : Example::Kind::failed, response,
                   graded);
    }
  }

  /// The first two of each kind and reason.
  void keep_example(Example::Kind kind, const LoggedResponse& response, const Graded& graded) {
    const auto is_alike = [&](const Example& kept) {
      return kept.kind == kind && kept.verdict.reason == graded.verdict.reason;
    };
    if (!setup_.for_report || std::ranges::count_if(report_.examples, is_alike) == 2) return;
    std::optional<Place> marked = graded.abandoned;
    if (kind != Example::Kind::abandoned) {
      const std::string_view answer = extract_answer(response.text, reading_of(response));
      marked.reset();
      if (!answer.empty())
        marked = {static_cast<std::size_t>(answer.data() - response.text.data()), answer.size()};
    }
    report_.examples.push_back({kind, response, graded.verdict, marked});
  }

  EvaluationSetup setup_;
  Options options_;
  std::unordered_map<std::string, std::size_t> numbering_;
  std::vector<PuzzleFacts> puzzles_;
  std::map<GroupKey, Tally> groups_;
  Tally whole_;
  std::uint64_t bytes_kept_ = 0;
  detail::ReportFacts report_;
};

bool describes_puzzle(std::string_view name) {
  return name == "size" || name == "level" || name == "effort";
}

bool is_cut_off(const LoggedResponse& response, Reading reading) {
  reading.prompt = response.prompt;
  return response.cut_off || detail::extract::reply_in(response.text, reading).cut_off;
}

Evaluator::Evaluator(EvaluationSetup setup, Options options)
    : state_(std::make_unique<State>(std::move(setup), std::move(options))) {}
Evaluator::Evaluator(Evaluator&&) noexcept = default;
Evaluator& Evaluator::operator=(Evaluator&&) noexcept = default;
Evaluator::~Evaluator() = default;

bool Evaluator::add(std::span<const LoggedResponse> responses) { return state_->add(responses); }

bool Evaluator::is_full() const { return state_->is_full(); }

std::vector<Evaluation> Evaluator::groups() const { return state_->groups(); }

std::string Evaluator::report(std::string_view title) const { return state_->report(title); }

}  // namespace twentyfour
