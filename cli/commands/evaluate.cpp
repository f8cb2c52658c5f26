#include <algorithm>
#include <set>
#include <utility>

#include "commands/evaluate_table.hpp"
#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "io/path.hpp"
#include "io/terminal.hpp"
#include "io/whole_file.hpp"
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
      const Cell& own = sample.kept[at];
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
    record.open_object("versus")
        .exact("puzzles", versus->puzzles)
        .real("difference", versus->difference);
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

Exit run_evaluate(const Arguments& arguments, Output& output) {
  const Names& paths = arguments.operands;
  if (paths.empty()) throw InvalidInput("give one log or more to evaluate, or - for a pipe");
  if (arguments.has("--keep"))
    throw InvalidInput("a record here is for a group: use --by, not --keep");
  const Settings settings = read_settings(arguments);
  const auto report_path = arguments.get("--report", parse_report_path);
  const bool scored = arguments.has("--score");
  const EvaluationSetup setup = {
      .rules = settings.rules,
      .reading = read_reading(arguments),
      .by = arguments.get("--by", parse_names).value_or(Names{}),
      .k = arguments.get("--k", parse_each_k).value_or(EvaluationSetup{}.k),
      .for_report = report_path.has_value(),
      .baseline = arguments.get("--baseline")};
  LogColumns columns(setup.by, arguments.get("--score"));
  ColumnSetup wanted = read_columns(arguments, settings, Answers::responses);
  wanted.kept = setup.by;
  wanted.score = arguments.get("--score").value_or("");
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
  for (const Evaluation& each : settings.json ? std::span(groups) : std::span<const Evaluation>()) {
    append_json(text, each, columns, scored);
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
  // Here they need no --extract.
  Flags reading = reading_flags();
  for (Flag& flag : reading) flag.needs = {};
  return {
      .name = "evaluate",
      .operands = "FILE...",
      .summary = "Turn a log of a model's responses into a table",
      .description =
          "Grades each response as check --extract does, and gives for each group the accuracy "
          "with a 95% interval, pass@k, the reasons for failure, and how many failures hold a "
          "right expression. The interval takes puzzles as its unit.",
      .flags = join(
          {{{"--by", "A,B", "Group by these columns, or by file, size, level or effort"},
            {"--baseline", "VALUE", "Compare each other group with this one, puzzle by puzzle"},
            {"--k", "K,L", "Estimate pass@k for each of these (default 1)"},
            {"--score", "COLUMN", "Compare with the logged score, where 1 is full marks"},
            {"--report", "FILE", "Also draw the results in one HTML file"},
            json_flag()},
           reading,
           row_flags(),
           rule_flags(),
           limit_flags()}),
      .examples = {"twentyfour evaluate responses.jsonl --by model --k 1,8",
                   "twentyfour evaluate before.jsonl after.jsonl --by file --baseline before.jsonl",
                   "twentyfour evaluate responses.jsonl --score reward --report report.html"},
      .run = run_evaluate};
}

}  // namespace twentyfour::cli
