#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "twentyfour/difficulty.hpp"
#include "twentyfour/evaluate.hpp"

// What is kept of a log, and what works out and shows its figures.
namespace twentyfour::detail {

using GroupKey = std::vector<std::string>;

/// The responses to one puzzle.
struct Tries {
  std::uint64_t responses = 0;
  std::uint64_t correct = 0;
};
/// By the puzzle's number.
using TriesByPuzzle = std::map<std::size_t, Tries>;

/// The counts of one group of responses.
struct Tally {
  TriesByPuzzle tries = {};
  /// All but what follows from `tries`.
  Evaluation counts = {};
};

struct PuzzleFacts {
  std::size_t size = 0;
  bool rated = false;
  /// Only a puzzle that was rated and can be made has a level and an effort.
  Status status = Status::unknown;
  Level level = {};
  /// Effort grows by factors, so its bands start at 0, 1, 2, 4, 8 and so on.
  std::size_t band = 0;

  /// Empty unless the name `describes_puzzle`.
  std::string value_of(std::string_view name) const;
};

struct Example {
  enum class Kind : std::uint8_t { overcredited, undercredited, abandoned, failed };

  Kind kind = Kind::failed;
  LoggedResponse response = {};
  Verdict verdict = {};
  /// The answer that was graded, or the right one that was abandoned.
  std::optional<Place> marked = {};
};

struct LogTally {
  EvaluationSetup setup = {};
  /// Its memory limit is what the counts leave for searches.
  Options options = {};
  std::unordered_map<std::string, std::size_t> numbering = {};
  std::vector<PuzzleFacts> puzzles = {};
  std::map<GroupKey, Tally> groups = {};
  Tally whole = {};
  /// How many responses came with a score.
  std::uint64_t scored = 0;
  std::map<Reason, std::uint64_t> overcredited_reasons = {};
  std::vector<Example> examples = {};

  void spend(std::uint64_t bytes) { options.memory_limit -= std::min(bytes, options.memory_limit); }
};

Accuracy accuracy_of(const TriesByPuzzle& puzzles);
/// The chance that some of k responses, drawn without replacement, is correct.
std::optional<double> pass_at(std::uint64_t k, const TriesByPuzzle& puzzles);
Comparison compare(const TriesByPuzzle& puzzles, const TriesByPuzzle& baseline);

/// A group's value, printable and cut short.
std::string group_label(std::string_view value);
/// "4.6% to 69.9%".
std::string interval_of(const Accuracy& accuracy);

std::string report_page(const LogTally& log, std::span<const Evaluation> groups,
                        std::string_view name);

/// A group's accuracy at each hand size, in each band of effort, or at each value of a column.
struct Curve {
  GroupKey group = {};
  std::map<double, Accuracy> points = {};
};

/// Accuracy with its intervals. `labels` names each place that a curve has a point at.
std::string plot(std::span<const Curve> curves, const std::map<double, std::string>& labels);
/// Users' text as HTML, with a ? for each character that is not printable, line ends aside.
std::string escaped(std::string_view text);
/// `name` may have attributes after it.
std::string element(std::string_view name, std::string_view content);
/// The class that gives the nth curve its colour.
std::string colour(std::size_t curve);
extern const std::string_view page_style;

}  // namespace twentyfour::detail
