#include "commands/check.hpp"

#include <atomic>
#include <map>
#include <vector>

#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "io/input.hpp"
#include "io/terminal.hpp"
#include "rows.hpp"
#include "twentyfour/best.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/options.hpp"

namespace twentyfour::cli {
namespace {

JsonRecord& add_verdict(JsonRecord& record, const Verdict& verdict) {
  return record.boolean("correct", verdict.correct())
      .text("reason", to_string(verdict.reason))
      .text("message", verdict.message)
      .exact("value", verdict.value);
}

std::optional<Number> line_number(std::optional<std::size_t> line) {
  return line ? std::optional<Number>(*line) : std::nullopt;
}

template <typename Enum>
std::vector<std::string_view> names_of(const std::vector<Enum>& values) {
  std::vector<std::string_view> names;
  names.reserve(values.size());
  for (const Enum value : values) names.push_back(to_string(value));
  return names;
}

void append_json(std::string& out, const Review& review, bool steps) {
  JsonRecord record(out);
  add_verdict(record, review.verdict);
  if (steps) {
    record.exact("faulty_line", line_number(review.faulty_line));
    record.exact("dead_end_line", line_number(review.dead_end_line));
    record.exacts("left", review.left).boolean("complete", review.complete);
    record.texts("remarks", names_of(review.remarks)).texts("labels", names_of(review.labels));
  }
  if (const auto limit = review.stopped_by ? review.stopped_by : review.verdict.stopped_by) {
    record.text("stopped_by", to_string(*limit));
  }
  record.end();
}

/// What there is to say after the verdict.
std::vector<std::string> notes(const Review& review, std::string_view working,
                               const std::string& aim) {
  std::vector<std::string> found;
  if (review.dead_end) {
    const std::string_view step = working.substr(review.dead_end->offset, review.dead_end->length);
    found.push_back("After " + printable(step) + " on line " +
                    std::to_string(review.dead_end_line.value_or(0)) + ", " + aim +
                    " can no longer be made.");
  } else if (review.dead_end_line) {
    found.push_back(aim + " cannot be made from these numbers.");
  } else if (review.stopped_by && review.verdict.reason != Reason::unknown) {
    found.push_back("The search for a dead end was stopped: " +
                    why_stopped_with_advice(*review.stopped_by) + '.');
  }
  for (const Remark remark : review.remarks) found.emplace_back(sentence_for(remark));
  return found;
}

class Grader {
 public:
  explicit Grader(const Arguments& arguments)
      : settings_(read_settings(arguments)),
        reading_(read_reading(arguments)),
        steps_(arguments.has("--steps")),
        best_(arguments.has("--best")) {
    if (steps_ && reading_.extract) throw InvalidInput("give --steps or --extract, not both");
  }

  Exit grade_one(std::span<const std::string> operands, Output& output) const {
    if (operands.size() < 2) {
      throw InvalidInput("give the answer in quotes and then the numbers, such as \"4*6\" 4 6");
    }
    const WrittenPuzzle written = settings_.hand(operands.subspan(1));
    const Row row = {.puzzle = settings_.puzzle(written.numbers, written.target),
                     .answer = text_or_standard_input(operands[0]),
                     .spellings = settings_.spellings(written)};
    const Review review = grade(row, settings_.options);
    std::string text;
    if (settings_.json) {
      append_json(text, review, steps_);
    } else {
      if (const auto& place = review.verdict.place) text = underline(row.answer, *place) + '\n';
      text += fault_of(review) + '\n';
      for (const std::string& note : notes(review, row.answer, aim_of(row))) text += note + '\n';
    }
    output.write(text);
    return exit_for(review);
  }

  Exit grade_rows(const Arguments& arguments, Output& output) const {
    std::map<Reason, std::atomic<std::uint64_t>> counts;
    for (const Reason reason : reasons()) counts[reason] = 0;
    const auto grade_row = [&](const Row& row, const Options& options, std::string& out) {
      const Review review = grade(row, options);
      counts.at(review.verdict.reason).fetch_add(1, std::memory_order_relaxed);
      if (settings_.json) {
        append_json(out, review, steps_);
      } else {
        out += one_line(review, row);
      }
      return exit_for(review);
    };
    const Exit status = answer_rows(arguments, settings_, output, grade_row);
    std::uint64_t total = 0;
    std::string summary;
    for (const Reason reason : reasons()) {
      if (counts[reason] == 0) continue;
      summary.append(total == 0 ? ": " : ", ").append(with_commas(counts[reason]));
      summary.append(" ").append(to_string(reason));
      total += counts[reason];
    }
    report(counted(total, "answer") + summary);
    return status;
  }

 private:
  /// A plain answer gives a review that is only a verdict.
  Review review_of(std::string_view answer, const Puzzle& puzzle, const Options& options) const {
    const Rules& rules = settings_.rules;
    if (steps_)
      return (best_ ? review_best : review_steps)(answer, puzzle, rules, reading_, options);
    return {best_ ? check_best(answer, puzzle, rules, reading_, options)
                  : check(answer, puzzle, rules, reading_)};
  }

  Review grade(const Row& row, const Options& options) const {
    Review review = review_of(row.answer, row.puzzle, options);
    if (!row.spellings.empty())
      review.verdict.message = sentence_for(review.verdict, row.spellings);
    return review;
  }

  std::string aim_of(const Row& row) const {
    const bool near_will_do = best_ && settings_.rules.goal != Goal::exact;
    return near_will_do ? "the best answer" : as_typed(row.puzzle.target, row.spellings);
  }

  static Exit exit_for(const Review& review) {
    if (!review.complete || review.verdict.reason == Reason::unknown) return Exit::limit_reached;
    return review.verdict.correct() ? Exit::answered : Exit::negative;
  }

  std::string one_line(const Review& review, const Row& row) const {
    std::string text =
        to_text(row.puzzle, row.spellings) + ": " + std::string(to_string(review.verdict.reason));
    if (!review.verdict.correct()) text += ". " + fault_of(review);
    if (!steps_) return text + '\n';
    for (const std::string& note : notes(review, row.answer, aim_of(row))) {
      text += (text.ends_with('.') ? " " : ". ") + note;
    }
    return text + '\n';
  }

  Settings settings_;
  Reading reading_;
  bool steps_;
  bool best_;
};

Exit run_check(const Arguments& arguments, Output& output) {
  const Grader grader(arguments);
  if (arguments.has("--input")) return grader.grade_rows(arguments, output);
  return grader.grade_one(arguments.operands, output);
}

}  // namespace

Flags reading_flags() {
  return {{.name = "--lenient",
           .help = "Also take a reply that is, or ends with, a bare expression",
           .needs = "--extract"},
          {.name = "--thinking-opened",
           .help = "The prompt opened a reasoning block, which must be closed",
           .needs = "--extract"},
          {"--allow-negation", "", "Admit a sign before a number, as in -3+27"}};
}

Reading read_reading(const Arguments& arguments) {
  return {.extract = arguments.has("--extract"),
          .allow_negation = arguments.has("--allow-negation"),
          .lenient = arguments.has("--lenient"),
          .thinking_opened = arguments.has("--thinking-opened"),
          .allow_rounding = arguments.has("--allow-rounding")};
}

std::string fault_of(const Review& review) {
  if (!review.faulty_line) return review.verdict.message;
  return "Line " + std::to_string(*review.faulty_line) + ": " + review.verdict.message;
}

std::string text_or_standard_input(const std::string& argument) {
  constexpr std::size_t most_bytes = 16U << 20U;
  if (argument != "-") return argument;
  Input input(argument);
  while (input.extend()) {
    if (input.window().size() > most_bytes) throw InvalidInput("standard input is past 16 MiB");
  }
  return std::string(input.window());
}

Command check_command() {
  return {.name = "check",
          .operands = "ANSWER NUMBERS...",
          .summary = "Grade an answer, or the working that leads to it",
          .description =
              "Grades an answer exactly, as people and language models write it, and says what is "
              "wrong and where. An ANSWER of - is read from standard input. With --input, each row "
              "brings its own answer, and a count by reason follows on standard error.",
          .flags =
              join({{{"--steps", "", "Review working, such as 8-4=4, 7-1=6, 4x6=24"},
                     {.name = "--allow-rounding",
                      .help = "Let a rounded decimal stand for the exact value",
                      .needs = "--steps"},
                     {"--best", "", "Grade against the goal, and take \"impossible\" as an answer"},
                     {"--extract", "", "Find the final answer in a whole response"}},
                    reading_flags(),
                    {json_flag()},
                    input_flags(),
                    rule_flags(),
                    limit_flags()}),
          .examples = {"twentyfour check \"8/(3-8/3)\" 3 3 8 8",
                       "twentyfour check --steps - 4 4 6 8 < working.txt",
                       "twentyfour check --best 1+1+1+1 1 1 1 1 --rules ccc",
                       "twentyfour check --steps --input class.csv --keep Pupil",
                       "twentyfour check --input responses.jsonl --extract --json"},
          .run = run_check};
}

}  // namespace twentyfour::cli
