#include <fmt/format.h>

#include "commands/commands.hpp"
#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "twentyfour/best.hpp"

namespace twentyfour::cli {
namespace {

bool is_true_claim(const Review& review) {
  return review.verdict.correct() && !review.verdict.value;
}

struct Grader {
  const Settings& settings;
  bool steps = settings.has("--steps");
  bool best = settings.has("--best");

  /// A plain answer gives a review that is only a verdict.
  Review review_of(const Row& row, const Options& options) const {
    const Rules& rules = settings.rules;
    Reading own = settings.reading;
    own.prompt = row.prompt;
    Review review;
    if (steps) {
      review = (best ? review_best : review_steps)(row.answer, row.puzzle, rules, own, options);
    } else {
      review.verdict = (best ? check_best : grade)(row.answer, row.puzzle, rules, own, options);
    }
    if (!row.spellings.empty())
      review.verdict.message = sentence_for(review.verdict, row.spellings);
    if (!review.stopped_by) review.stopped_by = review.verdict.stopped_by;
    return review;
  }

  std::string as_json(const Review& review) const {
    const Verdict& verdict = review.verdict;
    JsonRecord record;
    record.boolean("correct", verdict.correct()).text("reason", to_string(verdict.reason));
    record.text("message", verdict.message).exact("value", verdict.value);
    if (steps) {
      record.exact("faulty_line", review.faulty_line).exact("dead_end_line", review.dead_end_line);
      record.exacts("left", review.left).boolean("complete", review.complete);
      record.texts("remarks", review.remarks).texts("labels", review.labels);
    }
    record.max_value(settings.rules, is_true_claim(review) || review.dead_end_line);
    return record.end(review.stopped_by);
  }

  /// The verdict, and then whatever more there is to say.
  Names sentences(const Review& review, const Row& row) const {
    const bool near_will_do = best && settings.rules.goal != Goal::exact;
    const std::string aim =
        near_will_do ? "the best answer" : as_typed(row.puzzle.target, row.spellings);
    const std::string limit = under_largest_value(settings.rules);
    Names found = {review.verdict.message};
    if (review.faulty_line) found[0].insert(0, fmt::format("Line {}: ", *review.faulty_line));
    if (const auto& step = review.dead_end) {
      found.push_back(fmt::format("After {} on line {}, {} can no longer be made{}.",
                                  printable(row.answer.substr(step->offset, step->length)),
                                  review.dead_end_line.value_or(0), aim, limit));
    } else if (review.dead_end_line) {
      found.push_back(fmt::format("{} cannot be made from these numbers{}.", aim, limit));
    }
    if (!limit.empty() && is_true_claim(review)) found.push_back("That holds" + limit + '.');
    if (steps && review.stopped_by) {
      found.push_back(fmt::format("The search {}was stopped: {}.",
                                  review.complete ? "" : "for a dead end ",
                                  why_stopped_with_advice(*review.stopped_by)));
    }
    for (const Remark remark : review.remarks) found.emplace_back(sentence_for(remark));
    return found;
  }

  std::string as_text(const Review& review, const Row& row) const {
    const Verdict& verdict = review.verdict;
    const Names said = sentences(review, row);
    if (row.line == 0) {
      return (verdict.place ? underline(row.answer, *verdict.place) + '\n' : "") +
             joined(said, "\n");
    }
    std::string text =
        fmt::format("{}: {}", to_text(row.puzzle, row.spellings), to_string(verdict.reason));
    for (const std::string& sentence : std::span(said).subspan(verdict.correct() ? 1 : 0))
      text += (text.ends_with('.') ? " " : ". ") + sentence;
    return text;
  }
};

Exit run_check(const Settings& settings, Output& output) {
  settings.refuse_both("--steps", "--extract");
  const Grader grader = {settings};
  const bool hands_back = settings.has("--output");
  const auto grade_row = [&](Row& row, const Settings&, const Options& options) {
    const Review review = grader.review_of(row, options);
    row.marks.push_back(
        {review.verdict.reason, hands_back ? joined(grader.sentences(review, row)) : ""});
    row.record = settings.json ? grader.as_json(review) : grader.as_text(review, row) + '\n';
    if (!review.complete || review.verdict.reason == Reason::unknown) return Exit::limit_reached;
    return review.verdict.correct() ? Exit::answered : Exit::negative;
  };
  const Answers answers = settings.has("--extract") ? Answers::responses : Answers::written;
  if (!settings.has("--input")) return answer_rows(settings, output, grade_row, answers);
  return mark_file(settings, output, grade_row, answers);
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
      .flags = Flags{{"--steps", "", "Also say after which step the target is out of reach"},
                     {"--allow-rounding", "",
                      "In working, let a rounded decimal stand for the exact value"},
                     {"--best", "", "Grade against the goal, so that the nearest value is right"},
                     {"--extract", "", "Find the final answer in a whole response"}} +
               needing("--input", {{"--output", "FILE",
                                    "Write the sheet back, with a mark after each answer"}}) +
               reading_flags() + input_flags() + usual_flags(),
      .common_flags = "--target --rules --steps --input --output --json",
      .examples = {"twentyfour check \"8/(3-8/3)\" 3 3 8 8",
                   "twentyfour check --steps - 4 4 6 8 < working.txt",
                   "twentyfour check --best 1+1+1+1 1 1 1 1 --rules ccc",
                   "twentyfour check --input class.csv --output marked.csv",
                   "twentyfour check --input responses.jsonl --extract --json"},
      .run = run_check};
}

}  // namespace twentyfour::cli
