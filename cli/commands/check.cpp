#include "commands/check.hpp"

#include <atomic>
#include <map>

#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "io/input.hpp"
#include "io/terminal.hpp"
#include "rows.hpp"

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

void append_json(std::string& out, const Review& review, bool steps) {
  JsonRecord record(out);
  add_verdict(record, review.verdict);
  if (steps) {
    record.exact("faulty_line", line_number(review.faulty_line));
    record.exact("dead_end_line", line_number(review.dead_end_line));
    record.exacts("left", review.left).boolean("complete", review.complete);
  }
  record.end();
}

/// A sentence, or nothing while the target is within reach.
std::string outlook(const Review& review, const Number& target) {
  if (!review.dead_end_line) {
    return review.complete ? "" : "The search for a dead end was stopped early.";
  }
  if (*review.dead_end_line == 0) return target.to_string() + " cannot be made from these numbers.";
  return "After line " + std::to_string(*review.dead_end_line) + ", " + target.to_string() +
         " can no longer be made.";
}

class Grader {
 public:
  explicit Grader(const Arguments& arguments)
      : settings_(read_settings(arguments)),
        reading_{arguments.has("--extract"), arguments.has("--allow-negation")},
        steps_(arguments.has("--steps")) {
    if (steps_ && reading_.extract) throw InvalidInput("give --steps or --extract, not both");
  }

  Exit grade_one(std::span<const std::string> operands, Output& output) const {
    if (operands.size() < 2) {
      throw InvalidInput("give the answer in quotes and then the numbers, such as \"4*6\" 4 6");
    }
    const Puzzle puzzle = settings_.puzzle(operands.subspan(1));
    const std::string answer = text_or_standard_input(operands[0]);
    const Review review = grade(answer, puzzle, settings_.options);
    std::string text;
    if (settings_.json) {
      append_json(text, review, steps_);
    } else {
      if (const auto& place = review.verdict.place) text = underline(answer, *place) + '\n';
      text += fault_of(review) + '\n';
      if (const std::string more = outlook(review, puzzle.target); !more.empty()) {
        text += more + '\n';
      }
    }
    output.write(text);
    return exit_for(review);
  }

  Exit grade_rows(const Arguments& arguments, Output& output) const {
    std::map<Reason, std::atomic<std::uint64_t>> counts;
    for (const Reason reason : reasons()) counts[reason] = 0;
    const auto grade_row = [&](const Row& row, const Options& options, std::string& out) {
      const Review review = grade(row.answer, row.puzzle, options);
      counts.at(review.verdict.reason).fetch_add(1, std::memory_order_relaxed);
      if (settings_.json) {
        append_json(out, review, steps_);
      } else {
        out += one_line(review, row.puzzle);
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
  Review grade(std::string_view answer, const Puzzle& puzzle, const Options& options) const {
    if (steps_) return review_steps(answer, puzzle, settings_.rules, options);
    return {check(answer, puzzle, settings_.rules, reading_)};
  }

  static Exit exit_for(const Review& review) {
    if (!review.complete) return Exit::limit_reached;
    return review.verdict.correct() ? Exit::answered : Exit::negative;
  }

  static std::string one_line(const Review& review, const Puzzle& puzzle) {
    std::string text = to_text(puzzle) + ": " + std::string(to_string(review.verdict.reason));
    if (!review.verdict.correct()) text += ". " + fault_of(review);
    if (const std::string more = outlook(review, puzzle.target); !more.empty()) text += ' ' + more;
    return text + '\n';
  }

  Settings settings_;
  Reading reading_;
  bool steps_;
};

Exit run(const Arguments& arguments, Output& output) {
  const Grader grader(arguments);
  if (arguments.has("--input")) return grader.grade_rows(arguments, output);
  return grader.grade_one(arguments.operands, output);
}

}  // namespace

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
          .summary = "Grade an answer, or working written a step a line",
          .description =
              "Grades an answer exactly, as people and language models write it, and says what is "
              "wrong and where. An ANSWER of - is read from standard input. With --input, each row "
              "brings its own answer, and a count by reason follows on standard error.",
          .flags = join({{{"--extract", "", "Find the final answer in a whole response"},
                          {"--allow-negation", "", "Admit a sign before a number, as in -3+27"},
                          {"--steps", "", "Review working written like 4 + 8 = 12, a step a line"},
                          input_flag(),
                          json_flag()},
                         rule_flags(),
                         limit_flags()}),
          .examples = {"twentyfour check \"8/(3-8/3)\" 3 3 8 8",
                       "twentyfour check --steps - 4 4 6 8 < working.txt",
                       "twentyfour check --input responses.jsonl --extract --json"},
          .run = run};
}

}  // namespace twentyfour::cli
