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

/// Hands logs to an evaluator, and notes what their columns turned out to hold.
struct LogReader {
  Names by;
  std::optional<std::string> score;
  /// For each name in `by` that some row has, its values that were JSON of another type than text.
  std::map<std::string, std::set<std::string>> literals = {};
  std::uint64_t responses = 0;
  std::uint64_t unscored = 0;
  std::uint64_t first_unscored = 0;

  LoggedResponse take(const Row& row, Sample& sample, const std::string& path) {
    ++responses;
    if (score && !sample.score && unscored++ == 0) first_unscored = row.line;
    std::vector<std::optional<std::string>> group(by.size());
    for (std::size_t at = 0; at < by.size(); ++at) {
      Cell cell = sample.kept[at];
      if (by[at] == "file" && !cell.present) cell = {path, false, true};
      if (!cell.present) continue;
      std::set<std::string>& seen = literals[by[at]];
      if (cell.is_json) seen.insert(cell.text);
      group[at] = trim(cell.text);
    }
    return {row.line,     row.puzzle, std::move(sample.text), std::move(group),
            sample.score, row.prompt, sample.cut_off};
  }

  /// This and `verify` throw InvalidInput where the results would mean nothing.
  void read(Batch& log, const std::string& path, Evaluator& evaluator) {
    const std::uint64_t before = responses;
    bool has_text = false;
    log.gather([&](std::vector<Row>& rows) {
      std::vector<LoggedResponse> block;
      for (Row& row : rows) {
        for (Sample& sample : row.samples) block.push_back(take(row, sample, path));
      }
      for (const LoggedResponse& each : block) has_text = has_text || !each.text.empty();
      if (evaluator.is_full()) report(why_stopped_with_advice(Limit::memory));
      if (!evaluator.add(block)) throw Interrupted{};
    });
    if (responses == before) throw InvalidInput(log.name() + " has no rows that can be evaluated");
    if (!has_text)
      throw InvalidInput(log.name() + " has no responses: say where with --column answer=NAME");
  }

  void verify(const std::string& file) const {
    for (const std::string& name : by) {
      if (literals.contains(name) || describes_puzzle(name)) continue;
      throw InvalidInput("--by: " + file + " has no column named " + in_quotes(name));
    }
    if (!score || unscored == 0) return;
    const std::string missing = "no number under " + in_quotes(*score);
    if (unscored == responses) throw InvalidInput("--score: " + file + " has " + missing);
    report(file + " has " + counted(unscored, "response") + " with " + missing +
           ", the first on line " + std::to_string(first_unscored));
  }
};

std::string as_json(const Evaluation& each, const LogReader& logs) {
  const Accuracy& accuracy = each.accuracy;
  JsonRecord record;
  record.open_object("group");
  // Each value has the type that it had in the file.
  for (std::size_t at = 0; const std::string& name : logs.by) {
    const std::string& value = each.group[at++];
    const auto seen = logs.literals.find(name);
    const bool bare = seen == logs.literals.end() ? name == "size" : seen->second.contains(value);
    record.cell(name, {value, bare, !value.empty()});
  }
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
  if (logs.score) {
    record.exact("overcredited", each.overcredited.size())
        .exact("undercredited", each.undercredited.size());
    record.open_object("lines").exacts("overcredited", each.overcredited);
    record.exacts("undercredited", each.undercredited).close_object();
  }
  return record.end();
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

std::string disputed(const std::string& name, std::vector<std::uint64_t> lines) {
  std::ranges::sort(lines);
  return lines.empty() ? "" : name + ": " + first_lines(lines) + '\n';
}

/// A table with a row for each group, and then the totals by reason.
std::string as_table(std::span<const Evaluation> groups, const Names& by, bool scored) {
  std::string text = aligned(table_of(groups, by, scored), by.size());
  for (const std::string& note : notes_on(groups)) text += note + '\n';
  if (const auto lines = comparison_of(groups); !lines.empty())
    text += '\n' + aligned(lines, 1) + '\n';
  Evaluation all;
  for (const Evaluation& each : groups) {
    for (const auto& [reason, count] : each.reasons) all.reasons[reason] += count;
    for (const std::uint64_t line : each.overcredited) all.overcredited.push_back(line);
    for (const std::uint64_t line : each.undercredited) all.undercredited.push_back(line);
  }
  const auto with_count = [](const auto& each) {
    return with_commas(each.second).append(" ").append(to_string(each.first));
  };
  return text + "Reasons: " + joined(by_frequency(all.reasons), ", ", with_count) + '\n' +
         disputed("Overcredited", all.overcredited) + disputed("Undercredited", all.undercredited);
}

Exit run_evaluate(const Settings& settings, Output& output) {
  const Names& paths = settings.operands;
  if (paths.empty()) throw InvalidInput("give one log or more to evaluate, or - for a pipe");
  require(!settings.has("--keep"), "a record here is for a group: use --by, not --keep");
  const auto report_path = settings.get("--report", parse_report_path);
  const EvaluationSetup setup = {
      .rules = settings.rules,
      .reading = settings.reading,
      .by = settings.get("--by", parse_names).value_or(Names{}),
      .k = settings.get("--k", parse_each_k).value_or(EvaluationSetup{}.k),
      .for_report = report_path.has_value(),
      .baseline = settings.get("--baseline")};
  LogReader logs = {setup.by, settings.get("--score")};
  ColumnSetup wanted = read_columns(settings, Answers::responses);
  wanted.kept = setup.by;
  wanted.score = logs.score.value_or("");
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
    logs.read(log.emplace(path, settings, wanted), path, evaluator);
  }
  const std::string name = paths.size() == 1 ? log.value().name() : counted(paths.size(), "log");
  logs.verify(name);

  const std::vector<Evaluation> groups = evaluator.groups();
  if (settings.json) {
    for (const Evaluation& each : groups) output.write(as_json(each, logs));
  } else {
    output.write(as_table(groups, setup.by, logs.score.has_value()));
  }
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
