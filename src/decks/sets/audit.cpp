#include "twentyfour/audit.hpp"

#include <algorithm>
#include <utility>

#include "base/integer.hpp"
#include "twentyfour/batch.hpp"
#include "twentyfour/best.hpp"
#include "twentyfour/difficulty.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/solve.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

// Seven bits to a byte, so that the key of a usual puzzle fits inside its std::string.
void append_compact(std::string& key, Int128 value) {
  for (; value >= 0x80; value >>= 7) key += static_cast<char>(value | 0x80);
  key += static_cast<char>(value);
}

// The lowest bit says whether a sign and a denominator follow.
void append_number(std::string& key, const Number& number) {
  const bool negative = number.numerator() < 0;
  const bool plain = number.is_whole() && !negative;
  append_compact(key, 2 * detail::magnitude(number.numerator()) + !plain);
  if (!plain) append_compact(key, 2 * number.denominator() + negative);
}

/// Equal exactly for the same numbers, whose order counts only if it is given.
std::string hand_key(std::span<const Number> hand, Order order) {
  std::vector<Number> cards(hand.begin(), hand.end());
  if (order == Order::any) std::ranges::sort(cards);
  std::string key;
  for (const Number& card : cards) append_number(key, card);
  return key;
}

struct Finding {
  Status status = Status::unknown;
  std::optional<Limit> stopped_by;
  bool has_answer = false;
  bool wrong_answer = false;
  std::optional<Level> level;
  std::string key;
};

Finding examine(const AuditRow& row, const AuditSetup& setup, bool rated, const Options& options) {
  validate(row.puzzle, setup.rules);
  Finding finding;
  finding.key = puzzle_key(row.puzzle.numbers, row.puzzle.target, setup.rules.order);
  Reading reading = setup.reading;
  reading.prompt = row.prompt;
  for (std::size_t at = 0; at <= row.more_answers.size(); ++at) {
    const std::string& answer = at == 0 ? row.answer : row.more_answers[at - 1];
    if (trim(answer).empty()) continue;
    finding.has_answer = true;
    const Verdict verdict = grade(answer, row.puzzle, setup.rules, reading, options);
    finding.wrong_answer |= !verdict.correct() && verdict.reason != Reason::unknown;
    // A true claim that there is no answer is correct too, but has no value.
    if (verdict.correct() && verdict.value) finding.status = Status::exact;
  }
  if (finding.status != Status::exact) {
    const Answer answer = solve(row.puzzle, setup.rules, options);
    finding.status = answer.status;
    if (answer.status == Status::unknown) finding.stopped_by = answer.stopped_by;
  }
  if (rated && finding.status == Status::exact) {
    const Rating rating = rate(row.puzzle, setup.rules, options);
    if (rating.status == Status::exact) finding.level = rating.level;
  }
  return finding;
}

}  // namespace

std::string puzzle_key(std::span<const Number> hand, const Number& target, Order order) {
  std::string key = hand_key(hand, order);
  append_number(key, target);
  return key;
}

void HandSet::add(std::span<const Number> hand) {
  validate(hand, {});
  keys_.insert(hand_key(hand, Order::any));
}

bool HandSet::contains(std::span<const Number> hand) const {
  return !keys_.empty() && keys_.contains(hand_key(hand, Order::any));
}

Auditor::Auditor(const AuditSetup& setup, Options options)
    : setup_(setup), options_(std::move(options)) {
  setup_.rules.goal = Goal::exact;
  if (setup_.rules.extras != Extras{}) setup_.rated_rows = 0;
}

void Auditor::compare_with(std::span<const Number> hand, const std::optional<Number>& target) {
  other_hands_.add(hand);
  if (target) other_puzzles_.insert(puzzle_key(hand, *target, setup_.rules.order));
}

bool Auditor::add(std::span<const AuditRow> rows) {
  std::vector<Finding> findings(rows.size());
  const auto work = [&](std::size_t index, const Options& share) {
    try {
      const bool rated = audit_.rows + index < setup_.rated_rows;
      findings[index] = examine(rows[index], setup_, rated, share);
    } catch (const InvalidInput& error) {
      throw InvalidInput("row " + std::to_string(rows[index].line) + ": " + error.what());
    }
  };
  if (!for_each_index(rows.size(), options_, work)) return false;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    Finding& finding = findings[index];
    const auto note = [&](bool applies, std::vector<std::uint64_t>& lines) {
      if (applies) lines.push_back(rows[index].line);
    };
    ++audit_.rows;
    audit_.answers_checked += finding.has_answer ? 1 : 0;
    if (!audit_.stopped_by) audit_.stopped_by = finding.stopped_by;
    note(finding.status == Status::impossible, audit_.unsolvable);
    note(finding.status == Status::unknown, audit_.unknown);
    note(finding.wrong_answer, audit_.wrong_answers);
    note(other_hands_.contains(rows[index].puzzle.numbers), audit_.overlap);
    note(other_puzzles_.contains(finding.key), audit_.same_puzzle);
    note(!puzzles_.insert(std::move(finding.key)).second, audit_.duplicates);
    if (finding.level) note(true, audit_.levels.at(static_cast<std::size_t>(*finding.level)));
  }
  return true;
}

}  // namespace twentyfour
