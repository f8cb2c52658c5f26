#include "twentyfour/audit.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>

#include "base/integer.hpp"
#include "decks/sets/keys.hpp"
#include "twentyfour/batch.hpp"
#include "twentyfour/best.hpp"
#include "twentyfour/difficulty.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/generate.hpp"
#include "twentyfour/solve.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

// Seven bits to a byte, so that the key of a usual puzzle fits inside its std::string.
void append_compact(std::string& key, detail::UInt128 value) {
  for (; value >= 0x80U; value >>= 7U) key += static_cast<char>(value | 0x80U);
  key += static_cast<char>(value);
}

// The lowest bit says whether a sign and a denominator follow.
void append_number(std::string& key, const Number& number) {
  const bool negative = number.numerator() < 0;
  const bool plain = number.is_whole() && !negative;
  append_compact(key,
                 static_cast<detail::UInt128>(2 * detail::magnitude(number.numerator()) + !plain));
  if (!plain)
    append_compact(key, static_cast<detail::UInt128>(2 * number.denominator() + negative));
}

/// Equal exactly for the same numbers, whose order counts only if it is given.
std::string hand_key(std::span<const Number> hand, Order order) {
  std::vector<Number> cards(hand.begin(), hand.end());
  const auto parts = [](const Number& card) {
    return std::pair(card.numerator(), card.denominator());
  };
  if (order == Order::any) std::ranges::sort(cards, {}, parts);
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
  finding.key = detail::puzzle_key(row.puzzle.numbers, row.puzzle.target, setup.rules.order);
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

std::string detail::puzzle_key(std::span<const Number> hand, const Number& target, Order order) {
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

struct Auditor::State {
  AuditSetup setup;
  Options options;
  std::unordered_set<std::string> puzzles = {};
  HandSet other_hands = {};
  std::unordered_set<std::string> other_puzzles = {};
  Audit audit = {};

  void record(const AuditRow& row, Finding finding) {
    const auto note = [&row](bool applies, std::vector<std::uint64_t>& lines) {
      if (applies) lines.push_back(row.line);
    };
    ++audit.rows;
    audit.answers_checked += finding.has_answer ? 1 : 0;
    if (!audit.stopped_by) audit.stopped_by = finding.stopped_by;
    note(finding.status == Status::impossible, audit.unsolvable);
    note(finding.status == Status::unknown, audit.unknown);
    note(finding.wrong_answer, audit.wrong_answers);
    note(other_hands.contains(row.puzzle.numbers), audit.overlap);
    note(other_puzzles.contains(finding.key), audit.same_puzzle);
    note(!puzzles.insert(std::move(finding.key)).second, audit.duplicates);
    if (finding.level)
      audit.levels.at(static_cast<std::size_t>(*finding.level)).push_back(row.line);
  }
};

Auditor::Auditor(const AuditSetup& setup, const Options& options)
    : state_(std::make_unique<State>(State{setup, options})) {
  state_->setup.rules.goal = Goal::exact;
  if (setup.rules.extras != Extras{}) state_->setup.rated_rows = 0;
  state_->audit.unsolvable_allowed = setup.allow_unsolvable;
}
Auditor::Auditor(Auditor&& other) noexcept = default;
Auditor& Auditor::operator=(Auditor&& other) noexcept = default;
Auditor::~Auditor() = default;

void Auditor::compare_with(std::span<const Number> hand, const std::optional<Number>& target) {
  state_->other_hands.add(hand);
  if (!target) return;
  state_->other_puzzles.insert(detail::puzzle_key(hand, *target, state_->setup.rules.order));
}

bool Auditor::add(std::span<const AuditRow> rows) {
  std::vector<Finding> findings(rows.size());
  const auto work = [&](std::size_t index, const Options& share) {
    try {
      const bool rated = state_->audit.rows + index < state_->setup.rated_rows;
      findings[index] = examine(rows[index], state_->setup, rated, share);
    } catch (const InvalidInput& error) {
      throw InvalidInput("row " + std::to_string(rows[index].line) + ": " + error.what());
    }
  };
  if (!for_each_index(rows.size(), state_->options, work)) return false;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    state_->record(rows[index], std::move(findings[index]));
  }
  return true;
}

const Audit& Auditor::report() const { return state_->audit; }

}  // namespace twentyfour
