#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "twentyfour/check.hpp"
#include "twentyfour/options.hpp"

namespace twentyfour {

struct EvaluationSetup {
  Rules rules = {};
  /// `extract` is taken to be set.
  Reading reading = {};
  /// The names by which responses are grouped.
  std::vector<std::string> by = {};
  /// Each is at least 1.
  std::vector<std::uint64_t> k = {1};
  /// Rates each puzzle and keeps a few examples, so that `Evaluator::report` can show them.
  bool for_report = false;
  /// With one name in `by`, the value of the group with which the others are compared.
  std::optional<std::string> baseline = {};
};

/// Whether the name is "size", "level" or "effort", which a puzzle itself can give a value for.
bool describes_puzzle(std::string_view name);

struct LoggedResponse {
  /// How the results refer to it.
  std::uint64_t line = 0;
  Puzzle puzzle = {};
  std::string text = {};
  /// Its value under each name of `by`. A missing one is blank, unless the name `describes_puzzle`.
  std::vector<std::optional<std::string>> group = {};
  /// What the log gave it, where 1 is full marks.
  std::optional<double> score = {};
  /// What the model was given, if the log has it.
  std::string prompt = {};
  /// The log says that it ran out of tokens.
  bool cut_off = false;
};

/// Whether it ran out of tokens, or ends inside a reasoning block.
bool is_cut_off(const LoggedResponse& response, const Reading& reading);

struct Accuracy {
  std::uint64_t responses = 0;
  /// The order of the numbers counts only under Order::given.
  std::uint64_t puzzles = 0;
  std::uint64_t correct = 0;
  /// The ends of a 95% interval for the share that is correct, with puzzles as the unit.
  double low = 0;
  double high = 1;

  double share() const {
    return responses == 0 ? 0 : static_cast<double>(correct) / static_cast<double>(responses);
  }
};

/// A group against the baseline, on the puzzles that both have.
struct Comparison {
  std::uint64_t puzzles = 0;
  /// The mean of the puzzles' differences in accuracy, and the ends of a paired 95% interval.
  std::optional<double> difference = {};
  double low = -1;
  double high = 1;
  /// The puzzles on which the group did better, and worse.
  std::uint64_t gained = 0;
  std::uint64_t lost = 0;
};

/// How one group of responses did.
struct Evaluation {
  std::vector<std::string> group = {};
  Accuracy accuracy = {};
  /// For each k, the unbiased estimate over the puzzles with at least k responses, if any have.
  std::map<std::uint64_t, std::optional<double>> pass_at = {};
  std::map<Reason, std::uint64_t> reasons = {};
  /// Failed responses that hold a right expression somewhere.
  std::uint64_t abandoned = 0;
  /// The lines that were given full marks and are wrong, and those that were not and are right.
  std::vector<std::uint64_t> overcredited = {};
  std::vector<std::uint64_t> undercredited = {};
  std::uint64_t cut_off = 0;
  /// Empty for the baseline itself, and where there is none.
  std::optional<Comparison> versus = {};
};

/// The headings, and then the cells of each group.
using TableText = std::vector<std::vector<std::string>>;

/// What the terminal and the report show. `scored` adds the disagreements with the log's scores.
TableText table_of(std::span<const Evaluation> groups, std::span<const std::string> by,
                   bool scored);

/// The same for the groups that have a `versus`. Empty if none has.
TableText comparison_of(std::span<const Evaluation> groups);

/// Sentences to go under the table, on what its figures do not show.
std::vector<std::string> notes_on(std::span<const Evaluation> groups);

/// The commonest first.
std::vector<std::pair<Reason, std::uint64_t>> by_frequency(
    const std::map<Reason, std::uint64_t>& reasons);

/// Grades a log a batch at a time. It keeps a few counts for each puzzle of each group, and the
/// lines on which it disagrees with the log.
class Evaluator {
 public:
  /// Throws InvalidInput for a k of 0, or a baseline without exactly one name in `by`.
  explicit Evaluator(EvaluationSetup setup = {}, Options options = {});
  Evaluator(Evaluator&&) noexcept;
  Evaluator& operator=(Evaluator&&) noexcept;
  ~Evaluator();

  /// Works on threads. False if it `is_full` or was cancelled, and then none of the batch counts.
  /// Throws InvalidInput for a malformed puzzle, or for groups by difficulty under rules with no
  /// rating.
  bool add(std::span<const LoggedResponse> responses);

  /// Whether what it keeps has reached the memory limit.
  bool is_full() const;

  /// Sorted by their values, with numbers and levels in their own order. Throws InvalidInput if
  /// none is the baseline.
  std::vector<Evaluation> groups() const;

  /// One HTML page that loads nothing and runs nothing.
  std::string report(std::string_view title) const;

 private:
  struct State;
  std::unique_ptr<State> log_;
};

}  // namespace twentyfour
