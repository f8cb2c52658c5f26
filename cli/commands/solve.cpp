#include "commands/solve.hpp"

#include <chrono>

#include "formats/text.hpp"
#include "rows.hpp"
#include "twentyfour/hints.hpp"
#include "twentyfour/options.hpp"
#include "twentyfour/rules.hpp"

namespace twentyfour::cli {
namespace {

using Clock = std::chrono::steady_clock;

// Writes for people, who see each card as they typed it.
class Writer {
 public:
  Writer(const Puzzle& puzzle, const Spellings& spellings)
      : puzzle_(puzzle), spellings_(spellings) {}

  std::string one_line(const Answer& answer) const {
    std::string text = to_text(puzzle_, spellings_) + ": ";
    if (answer.status == Status::exact) return text + typed(*answer.expression) + '\n';
    text += to_string(answer.status);
    if (answer.stopped_by) text.append(" (").append(why_stopped(*answer.stopped_by)).append(")");
    if (answer.expression) {
      text += answer.status == Status::best ? " is " : ", best so far ";
      text += equation(*answer.expression);
    }
    return text + '\n';
  }

  std::string in_full(const Answer& answer, const Settings& settings) const {
    if (answer.status == Status::exact) return with_steps(*answer.expression);
    if (answer.status != Status::unknown) return out_of_reach(answer, settings);
    return "Unknown: " + why_stopped_with_advice(answer.stopped_by.value()) + ".\n" +
           (answer.expression ? "The best so far:\n" + with_steps(*answer.expression) : "");
  }

 private:
  template <typename Thing>
  std::string typed(const Thing& thing) const {
    return as_typed(thing, spellings_);
  }

  std::string equation(const Expression& expression) const {
    return typed(expression) + " = " + typed(expression.value());
  }

  std::string value_and_way(const Expression& expression) const {
    const std::string way = typed(expression);
    return way == typed(expression.value()) ? way : equation(expression);
  }

  std::string with_steps(const Expression& expression) const {
    std::string text = equation(expression) + '\n';
    if (const std::vector<Step> steps = expression.steps(); steps.size() > 1) {
      for (const Step& step : steps) text += "  " + typed(step) + '\n';
    }
    return text;
  }

  std::string out_of_reach(const Answer& answer, const Settings& settings) const {
    const Advice advice = advise(puzzle_, answer, settings.rules, settings.options);
    std::string text = to_text(puzzle_.numbers, spellings_) + " cannot make " +
                       typed(puzzle_.target) + limits_that_matter(settings.rules) + '.';
    if (answer.expression) {
      text += settings.rules.goal == Goal::at_most ? " The best below it:\n" : " The nearest:\n";
      text += with_steps(*answer.expression);
    } else {
      text += advice.nearest ? "\nThe nearest is " + value_and_way(*advice.nearest) + ".\n" : "\n";
    }
    if (!advice.arithmetic) return text;
    return text + "Making " + typed(puzzle_.target) + " takes " +
           std::string(what_it_admits(*advice.arithmetic)) + ": add --arithmetic " +
           std::string(to_string(*advice.arithmetic)) + ".\n";
  }

  const Puzzle& puzzle_;
  const Spellings& spellings_;
};

void append_json(std::string& out, const Puzzle& puzzle, const Answer& answer) {
  JsonRecord record(out);
  add_answer(record, puzzle, answer);
  record.end();
}

Exit run_solve(const Arguments& arguments, Output& output) {
  Settings settings = read_settings(arguments);
  if (arguments.has("--all")) return solve_all(arguments, settings, output);
  if (arguments.has("--input")) {
    const auto answer_row = [&settings](const Row& row, const Options& options, std::string& out) {
      const Answer answer = solve(row.puzzle, settings.rules, options);
      if (settings.json) {
        append_json(out, row.puzzle, answer);
      } else {
        out += Writer(row.puzzle, row.spellings).one_line(answer);
      }
      return exit_for(answer.status);
    };
    return answer_rows(arguments, settings, output, answer_row);
  }

  const WrittenPuzzle written = settings.hand(arguments.operands);
  const Puzzle puzzle = settings.puzzle(written.numbers, written.target);
  const Clock::time_point start = Clock::now();
  const Answer answer = (settings.json ? solve : easiest)(puzzle, settings.rules, settings.options);
  settings.options.time_limit -= Clock::now() - start;
  std::string text;
  if (settings.json) {
    append_json(text, puzzle, answer);
  } else {
    text = Writer(puzzle, settings.spellings(written)).in_full(answer, settings);
  }
  output.write(text);
  return exit_for(answer.status);
}

}  // namespace

Exit exit_for(Status status) {
  if (status == Status::unknown) return Exit::limit_reached;
  return status == Status::impossible ? Exit::negative : Exit::answered;
}

void add_answer(JsonRecord& record, const Puzzle& puzzle, const Answer& answer) {
  record.exacts("numbers", puzzle.numbers).exact("target", puzzle.target);
  record.text("status", to_string(answer.status));
  if (answer.expression) {
    record.exact("value", answer.expression->value());
    record.text("expression", answer.expression->to_string());
  } else {
    record.null("value").null("expression");
  }
  if (answer.stopped_by) record.text("stopped_by", to_string(*answer.stopped_by));
}

Command solve_command() {
  return {.name = "solve",
          .operands = "NUMBERS...",
          .summary = "Find a way to make the target",
          .description =
              "Shows the way that a person finds easiest. With --json or --input it gives the "
              "simplest, which is quicker to find: fewest numbers, then whole steps that are not "
              "negative. Takes 1 to 16 numbers, such as 8, -3, 3/4, 0.25 or K. When the target is "
              "out of reach, says what is nearest and which rule stands in the way.",
          .flags = join(
              {{{"--all", "", "List every distinct way to make the target itself"}, json_flag()},
               input_flags(),
               rule_flags(),
               limit_flags()}),
          .examples = {"twentyfour solve 3 3 8 8", "twentyfour solve --all 2 4 8 10",
                       "twentyfour solve 3 6 25 50 75 100 --target 952 --rules countdown",
                       "twentyfour solve --input puzzles.csv --json"},
          .run = run_solve};
}

}  // namespace twentyfour::cli
