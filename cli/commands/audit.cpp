#include "twentyfour/audit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "rows.hpp"
#include "twentyfour/difficulty.hpp"

namespace twentyfour::cli {
namespace {

using Lines = std::vector<std::uint64_t>;
using Topics = std::vector<std::pair<std::string_view, const Lines&>>;

Topics levels_of(const Audit& audit) {
  Topics levels;
  for (const Lines& lines : audit.levels)
    levels.emplace_back(to_string(static_cast<Level>(levels.size())), lines);
  return levels;
}

std::string as_json(const Audit& audit, const Lines& bad_rows, const Rules& rules) {
  const Topics faults = {{"unsolvable", audit.unsolvable},
                         {"duplicates", audit.duplicates},
                         {"wrong_answers", audit.wrong_answers},
                         {"overlap", audit.overlap},
                         {"same_puzzle", audit.same_puzzle},
                         {"unknown", audit.unknown},
                         {"bad_rows", bad_rows}};
  JsonRecord record;
  record.exact("rows", audit.rows).exact("answers_checked", audit.answers_checked);
  for (const auto& [key, lines] : faults) record.exact(key, lines.size());
  record.open_object("levels");
  for (const auto& [key, lines] : levels_of(audit)) record.exact(key, lines.size());
  record.close_object().open_object("lines");
  for (const auto& [key, lines] : faults) record.exacts(key, lines);
  for (const auto& [key, lines] : levels_of(audit)) record.exacts(key, lines);
  return record.close_object().max_value(rules, !audit.unsolvable.empty()).end();
}

std::string table_row(std::string_view name, const Lines& lines, std::uint64_t rows) {
  const std::string start = fmt::format("  {:<13}{:>11}", name, with_commas(lines.size()));
  if (lines.empty()) return start + '\n';
  return fmt::format("{}{:>8}  {}\n", start, percentage(lines.size(), rows), first_lines(lines));
}

std::string as_text(const Audit& audit, bool compared, std::uint64_t rated_rows) {
  const std::uint64_t rows = audit.rows;
  std::string text =
      counted(rows, "row") + ", " + counted(audit.answers_checked, "answer") + " checked\n";
  text += table_row(audit.unsolvable_allowed ? "impossible" : "unsolvable", audit.unsolvable, rows);
  text += table_row("duplicates", audit.duplicates, rows);
  text += table_row("wrong answers", audit.wrong_answers, rows);
  if (compared) text += table_row("overlap", audit.overlap, rows);
  if (compared) text += table_row("same puzzle", audit.same_puzzle, rows);
  if (!audit.unknown.empty()) text += table_row("unknown", audit.unknown, rows);
  if (std::ranges::all_of(audit.levels, &Lines::empty)) return text;
  text += rated_rows < rows
              ? "Difficulty of the first " + counted(rated_rows, "row") + " (--rate all for more)\n"
              : "Difficulty\n";
  for (const auto& [level, lines] : levels_of(audit))
    text += table_row(level, lines, std::min(rows, rated_rows));
  return text;
}

Exit compare_with_file(Auditor& auditor, const std::string& path, const Settings& settings,
                       ColumnSetup columns) {
  // A named target column is read as a kept one, since the other set need not have it.
  columns.kept = columns.target;
  columns.kept_may_be_missing = true;
  columns.target = columns.answer = {};
  return for_each_hand(path, settings, columns, [&](const Row& row) {
    std::optional<Number> target = row.hand.target ? row.hand.target : settings.target;
    if (!row.kept.empty() && !row.kept[0].text.empty()) target = parse_number(row.kept[0].text);
    auditor.compare_with(row.hand.numbers, target);
  });
}

// Returns the first row, as it was read.
std::string audit_file(Auditor& auditor, Batch& set) {
  std::string first;
  set.gather([&](std::vector<Row>& rows) {
    std::vector<AuditRow> batch;
    for (Row& row : rows) {
      if (first.empty())
        first = fmt::format("Line {} was read as {}", row.line, to_text(row.puzzle));
      batch.push_back(
          {row.line, std::move(row.puzzle), std::move(row.samples[0].text), std::move(row.prompt)});
      for (Sample& sample : std::span(row.samples).subspan(1))
        batch.back().more_answers.push_back(std::move(sample.text));
    }
    if (!auditor.add(batch)) throw Interrupted{};
  });
  return first;
}

// Few sets are mostly wrong, so the likelier cause is how the file was read.
void warn_if_misread(const Audit& audit, const std::string& first_row, bool extracts) {
  const auto is_most = [](const Lines& lines, std::uint64_t all) {
    return all >= 3 && 3 * lines.size() > 2 * all;
  };
  if (!audit.unsolvable_allowed && is_most(audit.unsolvable, audit.rows)) {
    report("warning: most rows are unsolvable, so the file may be misread. " + first_row +
           ". See --rules, --target, --column and --target-last, or --allow-unsolvable if it is "
           "meant");
  } else if (is_most(audit.wrong_answers, audit.answers_checked)) {
    report("warning: most answers are wrong, so the file may be misread. " + first_row +
           ". See --rules, --target" + (extracts ? "" : ", --extract") + " and --column");
  }
}

Exit run_audit(const Settings& settings, Output& output) {
  if (settings.operands.size() != 1) throw InvalidInput("give one file to audit, or - for a pipe");
  const auto against = settings.get("--against");
  require(against != "-" || settings.operands.front() != "-",
          "only one of the two files can be standard input");
  const bool extracts = settings.reading.extract;
  const auto columns = read_columns(settings, extracts ? Answers::responses : Answers::written);
  Batch set(settings.operands.front(), settings, columns);
  Options options = settings.options;
  options.progress = [&set](double share) { set.show(share); };
  const std::uint64_t rated_rows =
      settings.get("--rate") == "all"
          ? UINT64_MAX
          : settings.get_whole("--rate").value_or(AuditSetup{}.rated_rows);
  Auditor auditor({.rules = settings.rules,
                   .reading = settings.reading,
                   .rated_rows = rated_rows,
                   .allow_unsolvable = settings.has("--allow-unsolvable")},
                  options);
  const bool other_is_bad =
      against && compare_with_file(auditor, *against, settings, columns) == Exit::bad_input;
  const std::string first_row = audit_file(auditor, set);

  const Audit& audit = auditor.report();
  output.write(settings.json ? as_json(audit, set.bad_lines(), settings.rules)
                             : as_text(audit, against.has_value(), rated_rows));
  output.flush();
  warn_if_misread(audit, first_row, extracts);
  if (largest_value(settings.rules) && !audit.unsolvable.empty()) {
    report("the unsolvable rows are so" + limits_that_matter(settings.rules));
  }
  if (audit.stopped_by)
    report("some rows are unknown: " + why_stopped_with_advice(*audit.stopped_by));
  if (set.finish() == Exit::bad_input || other_is_bad) return Exit::bad_input;
  if (!audit.unknown.empty()) return Exit::limit_reached;
  return audit.has_faults() ? Exit::negative : Exit::answered;
}

}  // namespace

Command audit_command() {
  return {.name = "audit",
          .operands = "FILE",
          .summary = "Find the faults in a puzzle set",
          .description =
              "Reads text, CSV or JSON and reports, with line numbers, the unsolvable rows, "
              "the duplicates, the wrong answers, the leaks against another file, and the "
              "spread of difficulty. Exits with 1 if it finds a fault.",
          .flags = Flags{{"--against", "FILE", "Also find the hands and puzzles in this file"},
                         {"--extract", "", "Find each answer in a whole response"},
                         {"--allow-unsolvable", "", "The set has impossible puzzles on purpose"},
                         {"--rate", "N", "Rate the first N rows (default 100000), or all"}} +
                   reading_flags() + column_flags() + usual_flags(),
          .common_flags = "--against --rules --target --json",
          .examples = {"twentyfour audit test.jsonl --against train.jsonl",
                       "twentyfour audit games.csv --rules countdown --json"},
          .run = run_audit};
}

}  // namespace twentyfour::cli
