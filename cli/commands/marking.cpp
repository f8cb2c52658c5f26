// What `check` makes of a whole file: totals and, for a teacher, the sheet with its marks.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "commands/commands.hpp"
#include "formats/text.hpp"
#include "io/disk.hpp"

namespace twentyfour::cli {
namespace {

std::optional<std::size_t> find_pupil_column(const RowFile& file) {
  const auto& header = file.header();
  if (!header) return std::nullopt;
  // The best first.
  Names headings = {"pupil", "student", "name",          "full name", "your name",
                    "姓名",  "学生",    "email address", "email",     "username"};
  // In a form, whatever the teacher keeps says whose row it is.
  if (const Names& kept = file.columns().setup().kept; file.is_form() && !kept.empty())
    headings.push_back(kept.front());
  for (const std::string& heading : headings) {
    if (const auto column = header->column_named(heading)) return column;
  }
  return std::nullopt;
}

std::string_view slip_for(Reason reason) {
  static const std::map<Reason, std::string_view> slips = {
      {Reason::false_equation, "working out a step wrongly"},
      {Reason::false_claim, "saying that it cannot be done"},
      {Reason::not_best, "missing the target"},
      {Reason::wrong_value, "missing the target"},
      {Reason::unused_number, "leaving a card out"},
      {Reason::unavailable_number, "using a number that is not there"},
      {Reason::syntax, "writing what cannot be read"},
      {Reason::too_long, "writing what cannot be read"}};
  return slips.contains(reason) ? slips.at(reason) : "taking a step that the rules do not allow";
}

/// A file with more pupils or questions is a data set, and nobody would read the list.
constexpr std::size_t most_in_class = 200;

struct Score {
  std::string name;
  std::uint64_t correct = 0;
  std::uint64_t answers = 0;
};

void add_score(std::vector<Score>& scores, std::string_view name, Reason reason) {
  if (scores.size() > most_in_class) return;
  auto score = std::ranges::find(scores, name, &Score::name);
  if (score == scores.end()) score = scores.insert(score, {std::string(name)});
  score->correct += reason == Reason::correct ? 1 : 0;
  ++score->answers;
}

void print_scores(const std::vector<Score>& scores, std::string_view title) {
  if (scores.empty() || scores.size() > most_in_class) return;
  report(fmt::format("right answers by {}:", title));
  for (const auto& [name, correct, answers] : scores)
    report(fmt::format("  {} of {}  {}", correct, answers, printable(name, 80)));
}

void print_reasons(const std::map<Reason, std::uint64_t>& reasons, bool is_class) {
  std::uint64_t total = 0;
  std::string summary;
  std::pair<Reason, std::uint64_t> commonest = {};
  for (const auto& [reason, count] : reasons) {
    summary +=
        fmt::format("{} {} {}", total == 0 ? ':' : ',', with_commas(count), to_string(reason));
    total += count;
    const bool is_slip =
        reason != Reason::correct && reason != Reason::unknown && reason != Reason::no_answer;
    if (is_slip && count > commonest.second) commonest = {reason, count};
  }
  if (is_class && commonest.second > 0) {
    report(fmt::format("the commonest slip is {} ({})", slip_for(commonest.first),
                       counted(commonest.second, "answer")));
  }
  report(counted(total, "answer") + summary);
}

/// A sheet that came with semicolons goes back to a spreadsheet that expects them.
char separator_for(const std::string& path, const CsvHeader& header) {
  const std::string extension = name_of(path_of(path).extension());
  if (equal_ignoring_case(extension, ".tsv")) return '\t';
  if (equal_ignoring_case(extension, ".csv")) return header.separator == ';' ? ';' : ',';
  throw InvalidInput("--output takes a name that ends in .csv or .tsv");
}

/// A table written back for a spreadsheet, with `reason` and `message` after each answer.
class MarkedSheet {
 public:
  MarkedSheet(const std::string& path, const std::string& input_path, const RowFile& input)
      : header_(input.header().value()),
        separator_(separator_for(path, header_)),
        file_(path, input_path) {
    for (const Question& question : header_.questions) answer_columns_.push_back(question.column);
    if (answer_columns_.empty()) {
      // Where no heading is the answers', the marks come last.
      const std::string_view name = input.columns().answer_name();
      const auto column = name.empty() ? std::nullopt : header_.column_named(name);
      answer_columns_.push_back(column.value_or(header_.names.size() - 1));
    }
    marks_.assign(answer_columns_.size(), {"reason", "message"});
    // Without a byte-order mark, Excel does not take the file for UTF-8.
    file_.output().write(byte_order_mark);
    write_row(header_.names);
  }

  void add(const Row& row) {
    const auto reason_of = [](const Mark& mark) { return to_string(mark.reason); };
    marks_.push_back({joined(row.marks, "\n", reason_of), joined(row.marks, "\n", &Mark::message)});
    if (!row.fault.empty()) marks_.back() = {"error", row.fault};
    if (marks_.size() == answer_columns_.size()) write_row(row.cells);
  }

  void commit() { file_.commit(); }

 private:
  void write_row(Names cells) {
    const Names& names = header_.names;
    cells.resize(names.size());
    for (; !marks_.empty(); marks_.pop_back()) {
      const std::size_t after = answer_columns_[marks_.size() - 1] + 1;
      const auto place = cells.begin() + static_cast<std::ptrdiff_t>(after);
      const bool was_marked =
          after + 1 < names.size() && names[after] == "reason" && names[after + 1] == "message";
      cells.insert(cells.erase(place, place + (was_marked ? 2 : 0)),
                   {marks_.back().first, marks_.back().second});
    }
    file_.output().write(joined(cells, {&separator_, 1}, spreadsheet_cell) + "\r\n");
  }

  const CsvHeader& header_;
  char separator_;
  std::vector<std::size_t> answer_columns_;
  /// A reason and a message for each answer so far of the row that is under way.
  std::vector<std::pair<std::string, std::string>> marks_;
  WholeFile file_;
};

}  // namespace

Exit mark_file(const Settings& settings, Output& output, const RowHandler& grade, Answers answers) {
  const std::string& input = settings.flags.at("--input");
  Batch batch(input, settings, read_columns(settings, answers));
  require(batch.file().header() || !settings.has("--output"),
          "--output hands back a CSV or TSV sheet with a header; for other files, save what --json "
          "prints");
  std::optional<MarkedSheet> sheet;
  if (const auto path = settings.get("--output")) sheet.emplace(*path, input, batch.file());
  const std::optional<std::size_t> pupil = find_pupil_column(batch.file());
  const bool is_class = pupil || batch.file().is_form();
  std::map<Reason, std::uint64_t> reasons;
  std::vector<Score> by_pupil;
  std::vector<Score> by_question;
  batch.answer(output, grade, [&](const Row& row) {
    if (sheet) sheet->add(row);
    for (const Mark& mark : row.marks) {
      ++reasons[mark.reason];
      if (pupil) add_score(by_pupil, trim(row.cell(*pupil)), mark.reason);
      if (is_class)
        add_score(by_question,
                  row.question.empty() ? to_text(row.puzzle, row.spellings) : row.question,
                  mark.reason);
    }
  });
  if (sheet) sheet->commit();
  const Exit status = batch.finish();
  print_scores(by_pupil, "pupil");
  print_scores(by_question, "question");
  print_reasons(reasons, is_class);
  return status;
}

}  // namespace twentyfour::cli
