#include "twentyfour/evaluate.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "io/disk.hpp"
#include "rows.hpp"

namespace twentyfour::cli {
namespace {

std::vector<std::uint64_t> parse_each_k(std::string_view text) {
  std::vector<std::uint64_t> each_k;
  for (const std::string& item : parse_names(text)) {
    each_k.push_back(read_all<std::uint64_t>(item).value_or(0));
    if (each_k.back() == 0) throw InvalidInput(in_quotes(item) + " is not a whole number from 1");
  }
  return each_k;
}

std::string parse_report_path(std::string_view path) {
  const std::string ending = name_of(path_of(path).extension());
  if (!ending.empty() && !equal_ignoring_case(ending, ".html") &&
      !equal_ignoring_case(ending, ".htm")) {
    throw InvalidInput("the report is HTML, so its name should end in .html");
  }
  return std::string(path);
}

/// Turns rows into responses, and notes what the columns turned out to hold.
class LogColumns {
 public:
  LogColumns(Names by, std::optional<std::string> score)
      : by_(std::move(by)), score_(std::move(score)), seen_(by_.size()), literals_(by_.size()) {}

  void take(Row& row, const std::string& file, std::vector<LoggedResponse>& responses) {
    for (Sample& sample : row.samples) {
      ++rows_;
      has_text_ = has_text_ || !sample.text.empty();
      if (score_ && !sample.score && unscored_++ == 0) first_unscored_ = row.line;
      responses.push_back({row.line, row.puzzle, std::move(sample.text), group_of(sample, file),
                           sample.score, row.prompt, sample.cut_off});
    }
  }

  /// These two throw InvalidInput where the results would mean nothing.
  void end_file(const std::string& file) {
    if (std::exchange(rows_before_file_, rows_) == rows_)
      throw InvalidInput(file + " has no rows that can be evaluated");
    if (!std::exchange(has_text_, false))
      throw InvalidInput(file + " has no responses: say where with --column answer=NAME");
  }

  void verify(const std::string& file) const {
    for (std::size_t at = 0; at < by_.size(); ++at) {
      if (seen_[at] || describes_puzzle(by_[at])) continue;
      throw InvalidInput("--by: " + file + " has no column named " + in_quotes(by_[at]));
    }
    if (!score_ || unscored_ == 0) return;
    const std::string missing = "no number under " + in_quotes(*score_);
    if (unscored_ == rows_) throw InvalidInput("--score: " + file + " has " + missing);
    report(file + " has " + counted(unscored_, "response") + " with " + missing +
           ", the first on line " + std::to_string(first_unscored_));
  }

  /// Writes the group's values, each with the type that it had in the file.
  void add_group(JsonRecord& record, const Evaluation& evaluation) const {
    for (std::size_t at = 0; at < by_.size(); ++at) {
      const std::string& value = evaluation.group[at];
      const bool is_size = by_[at] == "size" && !seen_[at];
      record.cell(by_[at], {value, is_size || literals_[at].contains(value), !value.empty()});
    }
  }

 private:
  std::vector<std::optional<std::string>> group_of(const Sample& sample, const std::string& file) {
    std::vector<std::optional<std::string>> group(by_.size());
    for (std::size_t at = 0; at < by_.size(); ++at) {
      // A line of plain text has no cells.
      const Cell own = sample.kept.empty() ? Cell{} : sample.kept[at];
      const Cell cell = by_[at] == "file" && !own.present ? Cell{file, false, true} : own;
      if (!cell.present) continue;
      seen_[at] = true;
      if (cell.is_json) literals_[at].insert(cell.text);
      group[at] = trim(cell.text);
    }
    return group;
  }

  Names by_;
  std::optional<std::string> score_;
  std::vector<bool> seen_;
  std::vector<std::set<std::string>> literals_;
  bool has_text_ = false;
  std::uint64_t rows_ = 0;
  std::uint64_t rows_before_file_ = 0;
  std::uint64_t unscored_ = 0;
  std::uint64_t first_unscored_ = 0;
};

void append_json(std::string& out, const Evaluation& each, const LogColumns& columns, bool scored) {
  const Accuracy& accuracy = each.accuracy;
  JsonRecord record(out);
  columns.add_group(record.open_object("group"), each);
  record.close_object().exact("responses", accuracy.responses).exact("puzzles", accuracy.puzzles);
  record.exact("correct", accuracy.correct).real("accuracy", accuracy.share());
  record.open_list("interval").real({}, accuracy.low).real({}, accuracy.high).close_list();
  record.open_object("pass_at");
  for (const auto& [k, share] : each.pass_at) record.real(std::to_string(k), share);
  record.close_object().open_object("reasons");
  for (const auto& [reason, count] : by_frequency(each.reasons))
    record.exact(to_string(reason), count);
  record.close_object().exact("abandoned", each.abandoned).exact("cut_off", each.cut_off);
  if (const auto& versus = each.versus) {
    record.open_object("versus").exact("puzzles", versus->puzzles);
    record.real("difference", versus->difference);
    record.open_list("interval").real({}, versus->low).real({}, versus->high).close_list();
    record.exact("gained", versus->gained).exact("lost", versus->lost).close_object();
  }
  if (scored) {
    record.exact("overcredited", each.overcredited.size())
        .exact("undercredited", each.undercredited.size());
    record.open_object("lines").exacts("overcredited", each.overcredited);
    record.exacts("undercredited", each.undercredited).close_object();
  }
  record.end();
}

std::size_t width_of(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

/// The first `names` columns are aligned left, and the others right.
std::string aligned(std::span<const Names> lines, std::size_t names) {
  std::vector<std::size_t> widths(lines.front().size());
  for (const Names& line : lines) {
    for (std::size_t at = 0; at < line.size(); ++at)
      widths[at] = std::max(widths[at], width_of(line[at]));
  }
  std::string text;
  for (const Names& line : lines) {
    for (std::size_t at = 0; at < line.size(); ++at) {
      const std::string padding(widths[at] - width_of(line[at]), ' ');
      text.append(at < names ? line[at] + padding : padding + line[at])
          .append(at + 1 < line.size() ? "  " : "\n");
    }
  }
  return text;
}

std::string disputed(const std::string& name, std::span<const Evaluation> groups,
                     std::vector<std::uint64_t> Evaluation::*lines) {
  std::vector<std::uint64_t> all;
  for (const Evaluation& each : groups)
    all.insert(all.end(), (each.*lines).begin(), (each.*lines).end());
  std::ranges::sort(all);
  return all.empty() ? "" : name + ": " + first_lines(all) + '\n';
}

/// A table with a row for each group, and then the totals by reason.
std::string as_table(std::span<const Evaluation> groups, const Names& by, bool scored) {
  std::string text = aligned(table_of(groups, by, scored), by.size());
  for (const std::string& note : notes_on(groups)) text += note + '\n';
  if (const auto lines = comparison_of(groups); !lines.empty())
    text += '\n' + aligned(lines, 1) + '\n';
  std::map<Reason, std::uint64_t> reasons;
  for (const Evaluation& each : groups) {
    for (const auto& [reason, count] : each.reasons) reasons[reason] += count;
  }
  const auto with_count = [](const auto& each) {
    return with_commas(each.second).append(" ").append(to_string(each.first));
  };
  return text + "Reasons: " + joined(by_frequency(reasons), ", ", with_count) + '\n' +
         disputed("Overcredited", groups, &Evaluation::overcredited) +
         disputed("Undercredited", groups, &Evaluation::undercredited);
}

Exit run_evaluate(const Settings& settings, Output& output) {
  const Names& paths = settings.operands;
  if (paths.empty()) throw InvalidInput("give one log or more to evaluate, or - for a pipe");
  if (settings.has("--keep"))
    throw InvalidInput("a record here is for a group: use --by, not --keep");
  const auto report_path = settings.get("--report", parse_report_path);
  const bool scored = settings.has("--score");
  const EvaluationSetup setup = {
      .rules = settings.rules,
      .reading = settings.reading,
      .by = settings.get("--by", parse_names).value_or(Names{}),
      .k = settings.get("--k", parse_each_k).value_or(EvaluationSetup{}.k),
      .for_report = report_path.has_value(),
      .baseline = settings.get("--baseline")};
  LogColumns columns(setup.by, settings.get("--score"));
  ColumnSetup wanted = read_columns(settings, Answers::responses);
  wanted.kept = setup.by;
  wanted.score = settings.get("--score").value_or("");
  wanted.kept_may_be_missing = true;
  std::optional<WholeFile> page;
  // Opening the page against each log in turn makes sure that it replaces none of them.
  for (const std::string& path : paths) {
    if (report_path) page.emplace(*report_path, path);
  }

  Options options = settings.options;
  options.progress = {};
  Evaluator evaluator(setup, options);
  // One log is open at a time, since a run may have saved a thousand.
  Exit status = Exit::answered;
  std::optional<Batch> log;
  std::string said;
  for (const std::string& path : paths) {
    if (log) status = std::max(status, log->finish(&said));
    log.emplace(path, settings, wanted).gather([&](std::vector<Row>& rows) {
      std::vector<LoggedResponse> responses;
      for (Row& row : rows) columns.take(row, path, responses);
      if (evaluator.is_full()) report(why_stopped_with_advice(Limit::memory));
      return evaluator.add(responses);
    });
    columns.end_file(log->name());
  }
  const std::string name = paths.size() == 1 ? log.value().name() : counted(paths.size(), "log");
  columns.verify(name);

  const std::vector<Evaluation> groups = evaluator.groups();
  std::string text = settings.json ? "" : as_table(groups, setup.by, scored);
  for (const Evaluation& each : groups) {
    if (settings.json) append_json(text, each, columns, scored);
  }
  output.write(text);
  output.flush();
  if (page) {
    page->output().write(evaluator.report(name_of(path_of(name).filename())));
    page->commit();
  }
  return std::max(status, log.value().finish(&said));
}

}  // namespace

Command evaluate_command() {
  return {
      .name = "evaluate",
      .operands = "FILE...",
      .summary = "Turn a log of a model's responses into a table",
      .description =
          "Grades each response as check --extract does, and gives for each group the accuracy "
          "with a 95% interval, pass@k, the reasons for failure, and how many failures hold a "
          "right expression. The interval takes puzzles as its unit.",
      .flags =
          Flags{{"--by", "A,B", "Group by these columns, or by file, size, level or effort"},
                {"--baseline", "VALUE", "Compare each other group with this one, puzzle by puzzle"},
                {"--k", "K,L", "Estimate pass@k for each of these (default 1)"},
                {"--score", "COLUMN", "Compare with the logged score, where 1 is full marks"},
                {"--report", "FILE", "Also draw the results in one HTML file"}} +
          needing("", reading_flags()) + column_flags() +
          under("Files", {{"--keep", "A,B", "Not for this command: use --by"}}) + usual_flags(),
      .common_flags = "--by --baseline --k --report --json",
      .examples = {"twentyfour evaluate responses.jsonl --by model --k 1,8",
                   "twentyfour evaluate before.jsonl after.jsonl --by file --baseline before.jsonl",
                   "twentyfour evaluate responses.jsonl --score reward --report report.html"},
      .run = run_evaluate};
}

}  // namespace twentyfour::cli
