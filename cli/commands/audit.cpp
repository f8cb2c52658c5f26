#include "twentyfour/audit.hpp"

#include <algorithm>

#include "formats/json_record.hpp"
#include "formats/row_block.hpp"
#include "formats/text.hpp"
#include "io/signals.hpp"
#include "io/terminal.hpp"
#include "settings.hpp"
#include "twentyfour/batch.hpp"
#include "twentyfour/difficulty.hpp"

namespace twentyfour::cli {
namespace {

using Lines = std::vector<std::uint64_t>;

constexpr std::size_t most_lines_shown = 8;
constexpr std::size_t most_errors_shown = 20;

// Reads a file a block at a time, and says on standard error which rows it could not read.
class SetReader {
 public:
  // `need_target` is false for a file of which only the hands count.
  SetReader(const std::string& path, const Settings& settings, bool need_target)
      : settings_(settings), need_target_(need_target), input_(path), file_(input_) {}

  // Replaces `rows` with the next ones. False at the end of the file.
  bool read(std::vector<AuditRow>& rows) {
    share_before_ = input_.share_consumed().value_or(0);
    if (!block_.refill(file_)) return false;
    rows.assign(block_.size(), {});
    std::vector<std::string> errors(block_.size());
    const auto work = [&](std::size_t index, const Options& /*share*/) {
      try {
        rows[index] = parse(block_[index]);
      } catch (const InvalidInput& error) {
        errors[index] = error.what();
      }
    };
    const Options options = {.threads = settings_.options.threads, .cancelled = interrupted};
    if (!for_each_index(rows.size(), options, work)) throw Interrupted{};
    for (std::size_t index = 0; index < errors.size(); ++index) {
      if (!errors[index].empty()) note_error(block_[index].line, errors[index]);
    }
    std::erase_if(rows, [](const AuditRow& row) { return row.line == 0; });
    return true;
  }

  void show(double share_of_block) const {
    std::optional<double> share = input_.share_consumed();
    if (share) share = share_before_ + (*share - share_before_) * share_of_block;
    show_progress(share);
  }

  const Lines& bad_lines() const { return bad_lines_; }

 private:
  AuditRow parse(const RawRow& raw) const {
    auto [hand, answer] = file_.parse(raw);
    if (need_target_) {
      return {raw.line, settings_.puzzle(std::move(hand.numbers), hand.target), std::move(answer)};
    }
    validate(hand.numbers, {});
    return {raw.line, {std::move(hand.numbers)}};
  }

  void note_error(std::uint64_t line, const std::string& message) {
    bad_lines_.push_back(line);
    if (bad_lines_.size() <= most_errors_shown) {
      report(input_.name() + ", line " + std::to_string(line) + ": " + message);
    } else if (bad_lines_.size() == most_errors_shown + 1) {
      report(input_.name() + " has more bad rows");
    }
  }

  const Settings& settings_;
  bool need_target_;
  Input input_;
  RowFile file_;
  RowBlock block_;
  double share_before_ = 0;
  Lines bad_lines_;
};

struct Topic {
  std::string_view key;
  const Lines& lines;
};

std::vector<Topic> levels_of(const Audit& audit) {
  std::vector<Topic> levels;
  for (const Lines& lines : audit.levels) {
    levels.push_back({to_string(static_cast<Level>(levels.size())), lines});
  }
  return levels;
}

std::string as_json(const Audit& audit, const std::vector<Topic>& faults) {
  std::string text;
  JsonRecord record(text);
  record.exact("rows", audit.rows);
  for (const Topic& fault : faults) record.exact(fault.key, fault.lines.size());
  const std::vector<Topic> levels = levels_of(audit);
  record.open_object("levels");
  for (const Topic& level : levels) record.exact(level.key, level.lines.size());
  record.close_object().open_object("lines");
  for (const Topic& fault : faults) record.exacts(fault.key, fault.lines);
  for (const Topic& level : levels) record.exacts(level.key, level.lines);
  record.close_object().end();
  return text;
}

std::string table_row(const Topic& topic, std::uint64_t rows) {
  std::string text(topic.key);
  std::ranges::replace(text, '_', ' ');
  text += align_right(with_commas(topic.lines.size()), 24 - text.size());
  if (topic.lines.empty()) return "  " + text + '\n';
  text += align_right(percentage(topic.lines.size(), rows), 8);
  text += topic.lines.size() == 1 ? "  line" : "  lines";
  for (const std::uint64_t line :
       std::span(topic.lines).first(std::min(topic.lines.size(), most_lines_shown))) {
    text += ' ' + std::to_string(line);
  }
  return "  " + text + (topic.lines.size() > most_lines_shown ? " ...\n" : "\n");
}

std::string as_text(const Audit& audit, const std::vector<Topic>& faults, bool compared,
                    std::uint64_t rated_rows) {
  std::string text = counted(audit.rows, "row") + '\n';
  for (const Topic& fault : faults) {
    const bool always_shown = fault.key != "unknown" && (fault.key != "overlap" || compared);
    if (fault.key == "bad_rows" || (fault.lines.empty() && !always_shown)) continue;
    text += table_row(fault, audit.rows);
  }
  if (std::ranges::all_of(audit.levels, &Lines::empty)) return text;
  text += rated_rows < audit.rows
              ? "Difficulty of the first " + counted(rated_rows, "row") + " (--rate all for more)\n"
              : "Difficulty\n";
  for (const Topic& level : levels_of(audit))
    text += table_row(level, std::min(audit.rows, rated_rows));
  return text;
}

// Returns how many rows of the file could not be read.
std::size_t compare_with_file(Auditor& auditor, const std::string& path, const Settings& settings) {
  SetReader other(path, settings, false);
  for (std::vector<AuditRow> rows; other.read(rows); other.show(1)) {
    for (const AuditRow& row : rows) auditor.compare_with(row.puzzle.numbers);
  }
  return other.bad_lines().size();
}

Exit run(const Arguments& arguments, Output& output) {
  if (arguments.operands.size() != 1) throw InvalidInput("give one file to audit, or - for a pipe");
  const auto against = arguments.get("--against");
  if (against == "-" && arguments.operands.front() == "-") {
    throw InvalidInput("only one of the two files can be standard input");
  }
  const Settings settings = read_settings(arguments);
  SetReader set(arguments.operands.front(), settings, true);
  Options options = settings.options;
  options.progress = [&set](double share) { set.show(share); };
  const std::uint64_t rated_rows =
      arguments.get("--rate") == "all"
          ? UINT64_MAX
          : arguments.get_whole("--rate").value_or(AuditSetup{}.rated_rows);
  Auditor auditor({.rules = settings.rules,
                   .reading = {.extract = arguments.has("--extract"),
                               .allow_negation = arguments.has("--allow-negation")},
                   .rated_rows = rated_rows},
                  options);
  const std::size_t bad_elsewhere = against ? compare_with_file(auditor, *against, settings) : 0;
  for (std::vector<AuditRow> rows; set.read(rows);) {
    if (!auditor.add(rows)) throw Interrupted{};
  }

  const Audit& audit = auditor.report();
  const std::vector<Topic> faults = {{"unsolvable", audit.unsolvable},
                                     {"duplicates", audit.duplicates},
                                     {"wrong_answers", audit.wrong_answers},
                                     {"overlap", audit.overlap},
                                     {"unknown", audit.unknown},
                                     {"bad_rows", set.bad_lines()}};
  output.write(settings.json ? as_json(audit, faults)
                             : as_text(audit, faults, against.has_value(), rated_rows));
  if (const std::size_t bad = set.bad_lines().size() + bad_elsewhere; bad > 0) {
    output.flush();
    report(counted(bad, "bad row") + " could not be audited");
    return Exit::bad_input;
  }
  if (!audit.unknown.empty()) return Exit::limit_reached;
  return audit.has_faults() ? Exit::negative : Exit::answered;
}

}  // namespace

Command audit_command() {
  return {.name = "audit",
          .operands = "FILE",
          .summary = "Find the faults in a puzzle set",
          .description =
              "Reads text, CSV or JSON Lines and reports, with line numbers, the unsolvable rows, "
              "the duplicates, the wrong answers, the hands shared with another file, and the "
              "spread of difficulty. Exits with 1 if it finds a fault.",
          .flags = join({{{"--against", "FILE", "Also find the rows whose hand is in this file"},
                          {"--extract", "", "Find each answer in a whole response"},
                          {"--allow-negation", "", "Admit answers such as -3+27"},
                          {"--rate", "N", "Rate the first N rows (default 100000), or all"},
                          json_flag()},
                         rule_flags(),
                         limit_flags()}),
          .examples = {"twentyfour audit test.jsonl --against train.jsonl",
                       "twentyfour audit games.csv --rules countdown --json"},
          .run = run};
}

}  // namespace twentyfour::cli
