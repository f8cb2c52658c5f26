#include "commands/class_totals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/text.hpp"
#include "io/terminal.hpp"

namespace twentyfour::cli {
namespace {

/// A file with more pupils or questions is a data set, and nobody would read the list.
constexpr std::size_t most_in_class = 200;

/// The best first.
constexpr auto pupil_headings =
    std::to_array<std::string_view>({"pupil", "student", "name", "full name", "your name", "姓名",
                                     "学生", "email address", "email", "username"});

std::optional<std::size_t> find_pupil_column(const RowFile& file) {
  const auto& header = file.header();
  if (!header) return std::nullopt;
  std::vector<std::string_view> wanted(pupil_headings.begin(), pupil_headings.end());
  // In a form, whatever the teacher keeps says whose row it is.
  if (const Names& kept = file.columns().setup().kept; file.is_form() && !kept.empty())
    wanted.emplace_back(kept.front());
  for (const std::string_view heading : wanted) {
    for (std::size_t column = 0; column < header->names.size(); ++column) {
      if (equal_ignoring_case(header->names[column], heading)) return column;
    }
  }
  return std::nullopt;
}

std::string_view slip_for(Reason reason) {
  switch (reason) {
    case Reason::false_equation:
      return "working out a step wrongly";
    case Reason::false_claim:
      return "saying that it cannot be done";
    case Reason::not_best:
    case Reason::wrong_value:
      return "missing the target";
    case Reason::unused_number:
      return "leaving a card out";
    case Reason::unavailable_number:
      return "using a number that is not there";
    case Reason::syntax:
    case Reason::too_long:
      return "writing what cannot be read";
    default:
      return "taking a step that the rules do not allow";
  }
}

}  // namespace

void ClassTotals::Scores::add(const std::string& name, bool correct) {
  if (scores_.size() > most_in_class) return;
  auto score = std::ranges::find(scores_, name, &Score::name);
  if (score == scores_.end()) score = scores_.insert(score, {name});
  score->correct += correct ? 1 : 0;
  ++score->answers;
}

void ClassTotals::Scores::print(std::string_view title) const {
  if (scores_.empty() || scores_.size() > most_in_class) return;
  report(fmt::format("right answers by {}:", title));
  for (const auto& [name, correct, answers] : scores_)
    report(fmt::format("  {} of {}  {}", correct, answers, printable(name, 80)));
}

ClassTotals::ClassTotals(const RowFile& file)
    : file_(file), pupil_column_(find_pupil_column(file)) {}

void ClassTotals::add(const RawRow& raw, const Row& row) {
  for (const auto& [reason, message] : row.marks) {
    if (!reason) continue;
    ++reasons_[*reason];
    const bool correct = reason == Reason::correct;
    if (const auto& header = file_.header(); header && pupil_column_) {
      Names cells;
      header->read_row(raw.text, cells);
      cells.resize(header->names.size());
      by_pupil_.add(std::string(trim(cells[*pupil_column_])), correct);
    }
    if (pupil_column_ || file_.is_form())
      by_question_.add(
          file_.is_form() ? std::string(row.question) : to_text(row.puzzle, row.spellings),
          correct);
  }
}

void ClassTotals::print() const {
  std::uint64_t total = 0;
  std::string summary;
  std::pair<Reason, std::uint64_t> commonest = {};
  for (const auto& [reason, count] : reasons_) {
    summary +=
        fmt::format("{} {} {}", total == 0 ? ':' : ',', with_commas(count), to_string(reason));
    total += count;
    const bool is_slip =
        reason != Reason::correct && reason != Reason::unknown && reason != Reason::no_answer;
    if (is_slip && count > commonest.second) commonest = {reason, count};
  }
  by_pupil_.print("pupil");
  by_question_.print("question");
  if ((pupil_column_ || file_.is_form()) && commonest.second > 0) {
    report(fmt::format("the commonest slip is {} ({})", slip_for(commonest.first),
                       counted(commonest.second, "answer")));
  }
  report(counted(total, "answer") + summary);
}

}  // namespace twentyfour::cli
