#include <fmt/format.h>

#include <vector>

#include "commands/class_totals.hpp"
#include "commands/marked_sheet.hpp"
#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "rows.hpp"
#include "twentyfour/best.hpp"

namespace twentyfour::cli {
namespace {

bool is_true_claim(const Review& review) {
  return review.verdict.correct() && !review.verdict.value;
}

class Grader {
 public:
  Grader(const Arguments& arguments, const Settings& settings)
      : settings_(settings),
        reading_(read_reading(arguments)),
        steps_(arguments.has("--steps")),
        best_(arguments.has("--best")) {}

  /// A plain answer gives a review that is only a verdict.
  Review review_of(const Row& row, const Options& options) const {
    const Rules& rules = settings_.rules;
    Reading reading = reading_;
    reading.prompt = row.prompt;
    Review review;
    if (steps_) {
      review =
          (best_ ? review_best : review_steps)(row.answer, row.puzzle, rules, reading, options);
    } else {
      review.verdict =
          (best_ ? check_best : grade)(row.answer, row.puzzle, rules, reading, options);
    }
    if (!row.spellings.empty())
      review.verdict.message = sentence_for(review.verdict, row.spellings);
    if (!review.stopped_by) review.stopped_by = review.verdict.stopped_by;
    return review;
  }

  void append_json(std::string& out, const Review& review) const {
    const Verdict& verdict = review.verdict;
    JsonRecord record(out);
    record.boolean("correct", verdict.correct()).text("reason", to_string(verdict.reason));
    record.text("message", verdict.message).exact("value", verdict.value);
    if (steps_) {
      record.exact("faulty_line", review.faulty_line).exact("dead_end_line", review.dead_end_line);
      record.exacts("left", review.left).boolean("complete", review.complete);
      record.texts("remarks", review.remarks).texts("labels", review.labels);
    }
    record.max_value(settings_.rules, is_true_claim(review) || review.dead_end_line)
        .end(review.stopped_by);
  }

  std::string in_full(const Review& review, const Row& row) const {
    std::string text;
    if (const auto& place = review.verdict.place) text = underline(row.answer, *place) + '\n';
    text += fault_of(review) + '\n';
    for (const std::string& note : notes(review, row)) text += note + '\n';
    return text;
  }

  std::string one_line(const Review& review, const Row& row) const {
    std::string text =
        fmt::format("{}: {}", to_text(row.puzzle, row.spellings), to_string(review.verdict.reason));
    if (!review.verdict.correct()) text += ". " + fault_of(review);
    for (const std::string& note : notes(review, row))
      text += (text.ends_with('.') ? " " : ". ") + note;
    return text + '\n';
  }

  std::string for_pupil(const Review& review, const Row& row) const {
    std::string text = fault_of(review);
    for (const std::string& note : notes(review, row)) text += ' ' + note;
    return text;
  }

 private:
  static std::string fault_of(const Review& review) {
    if (!review.faulty_line) return review.verdict.message;
    return fmt::format("Line {}: {}", *review.faulty_line, review.verdict.message);
  }

  /// What there is to say after the verdict.
  std::vector<std::string> notes(const Review& review, const Row& row) const {
    const bool near_will_do = best_ && settings_.rules.goal != Goal::exact;
    const std::string aim =
        near_will_do ? "the best answer" : as_typed(row.puzzle.target, row.spellings);
    const std::string limit = under_largest_value(settings_.rules);
    std::vector<std::string> found;
    if (const auto& step = review.dead_end) {
      found.push_back(fmt::format("After {} on line {}, {} can no longer be made{}.",
                                  printable(row.answer.substr(step->offset, step->length)),
                                  review.dead_end_line.value_or(0), aim, limit));
    } else if (review.dead_end_line) {
      found.push_back(fmt::format("{} cannot be made from these numbers{}.", aim, limit));
    }
    if (!limit.empty() && is_true_claim(review)) found.push_back("That holds" + limit + '.');
    if (steps_ && review.stopped_by) {
      found.push_back(fmt::format("The search {}was stopped: {}.",
                                  review.complete ? "" : "for a dead end ",
                                  why_stopped_with_advice(*review.stopped_by)));
    }
    for (const Remark remark : review.remarks) found.emplace_back(sentence_for(remark));
    return found;
  }

  const Settings& settings_;
  Reading reading_;
  bool steps_;
  bool best_;
};

Exit check_file(const std::string& path, const Arguments& arguments, const Settings& settings,
                Output& output, const RowHandler& grade_row, Answers answers) {
  Batch batch(path, settings, read_columns(arguments, settings, answers));
  std::optional<MarkedSheet> sheet;
  if (const auto name = arguments.get("--output")) sheet.emplace(*name, path, batch.file());
  ClassTotals totals(batch.file());
  batch.answer(output, grade_row, [&](const RawRow& raw, const Row& row) {
    totals.add(raw, row);
    if (sheet) sheet->add(raw, row);
  });
  if (sheet) sheet->commit();
  const Exit status = batch.finish();
  totals.print();
  return status;
}

Exit run_check(const Arguments& arguments, Output& output) {
  arguments.refuse_both("--steps", "--extract");
  const Settings settings = read_settings(arguments);
  const Grader grader(arguments, settings);
  const bool hands_back = arguments.has("--output");
  const auto grade_row = [&](Row& row, const Options& options, std::string& out) {
    const Review review = grader.review_of(row, options);
    row.marks.push_back({review.verdict.reason, hands_back ? grader.for_pupil(review, row) : ""});
    if (settings.json) {
      grader.append_json(out, review);
    } else {
      out += row.line == 0 ? grader.in_full(review, row) : grader.one_line(review, row);
    }
    if (!review.complete || review.verdict.reason == Reason::unknown) return Exit::limit_reached;
    return review.verdict.correct() ? Exit::answered : Exit::negative;
  };
  const Answers answers = arguments.has("--extract") ? Answers::responses : Answers::written;
  if (const auto path = input_path(arguments))
    return check_file(*path, arguments, settings, output, grade_row, answers);
  return answer_rows(arguments, settings, output, grade_row, answers);
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .operands = "ANSWER NUMBERS...",
      .summary = "Grade an answer, working, or a claim that there is none",
      .description =
          "Grades an answer exactly, as people and language models write it, and says what is "
          "wrong and where. An ANSWER of - is read from standard input. With --input, each row "
          "brings its own answer, and totals follow on standard error.",
      .flags = join(
          {{{"--steps", "", "Also say after which step the target is out of reach"},
            {"--allow-rounding", "", "In working, let a rounded decimal stand for the exact value"},
            {"--best", "", "Grade against the goal, so that the nearest value is right"},
            {"--extract", "", "Find the final answer in a whole response"},
            {.name = "--output",
             .value = "FILE",
             .help = "Write the sheet back, with a mark after each answer",
             .needs = "--input"}},
           reading_flags(),
           {json_flag()},
           input_flags(),
           rule_flags(),
           limit_flags()}),
      .examples = {"twentyfour check \"8/(3-8/3)\" 3 3 8 8",
                   "twentyfour check --steps - 4 4 6 8 < working.txt",
                   "twentyfour check --best 1+1+1+1 1 1 1 1 --rules ccc",
                   "twentyfour check --input class.csv --output marked.csv",
                   "twentyfour check --input responses.jsonl --extract --json"},
      .run = run_check};
}

}  // namespace twentyfour::cli
