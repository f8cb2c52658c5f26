#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "twentyfour/check.hpp"
#include "twentyfour/generate.hpp"
#include "twentyfour/options.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour {

/// Equal exactly for the same target and the same numbers, whose order counts only if it is given.
std::string puzzle_key(std::span<const Number> hand, const Number& target, Order order);

struct AuditRow {
  /// What the report calls this row: its line in a file, or its index.
  std::uint64_t line = 0;
  Puzzle puzzle = {};
  /// Blank if the row has none, which is no fault.
  std::string answer = {};
  /// What the model was given, where the answer is a whole response.
  std::string prompt = {};
  /// The row is wrong if any of its answers is.
  std::vector<std::string> more_answers = {};
};

/// Each list holds the `line` of the rows behind it, in the order in which they came.
struct Audit {
  std::uint64_t rows = 0;
  /// Proven unable to make the target itself.
  std::vector<std::uint64_t> unsolvable = {};
  /// An earlier row has the same target and the same numbers, whose order counts only under
  /// Order::given.
  std::vector<std::uint64_t> duplicates = {};
  std::vector<std::uint64_t> wrong_answers = {};
  /// The hand is in the other set too, whatever its target there.
  std::vector<std::uint64_t> overlap = {};
  /// A limit stopped the search, so the row may be unsolvable.
  std::vector<std::uint64_t> unknown = {};
  /// The solvable rows that were rated, indexed by Level.
  std::array<std::vector<std::uint64_t>, 4> levels = {};
  /// How many rows had an answer to check.
  std::uint64_t answers_checked = 0;
  /// As the setup said.
  bool unsolvable_allowed = false;
  /// The limit behind the first unknown row.
  std::optional<Limit> stopped_by = {};
  /// The rows of `overlap` that would be duplicates of a row of the other set.
  std::vector<std::uint64_t> same_puzzle = {};

  bool has_faults() const {
    return !((unsolvable_allowed || unsolvable.empty()) && duplicates.empty() &&
             wrong_answers.empty() && overlap.empty());
  }

  friend bool operator==(const Audit&, const Audit&) = default;
};

struct AuditSetup {
  /// The goal plays no part.
  Rules rules = {};
  Reading reading = {};
  /// How many rows, from the first, are rated. That takes far longer than finding their faults.
  /// None is where the rules have extras.
  std::uint64_t rated_rows = 100'000;
  /// Whether the set has impossible puzzles on purpose. They are listed, but are no fault.
  bool allow_unsolvable = false;
};

/// Finds the faults of a puzzle set that comes a batch at a time. It keeps about 100 bytes a row.
/// The time limit is for each row.
class Auditor {
 public:
  explicit Auditor(const AuditSetup& setup = {}, Options options = {});

  /// Notes a row of the other set, for the rows added after it. With no target it is never the
  /// same puzzle as another. Throws InvalidInput.
  void compare_with(std::span<const Number> hand, const std::optional<Number>& target = {});

  /// Works on all threads, so give it hundreds of rows at once. If it is cancelled it returns
  /// false, and if a puzzle is malformed it throws InvalidInput; none of these rows is then added.
  bool add(std::span<const AuditRow> rows);

  const Audit& report() const { return audit_; }

 private:
  AuditSetup setup_;
  Options options_;
  std::unordered_set<std::string> puzzles_;
  HandSet other_hands_;
  std::unordered_set<std::string> other_puzzles_;
  Audit audit_ = {.unsolvable_allowed = setup_.allow_unsolvable};
};

}  // namespace twentyfour
