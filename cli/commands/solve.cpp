#include "commands/solve.hpp"

#include <chrono>

#include "formats/text.hpp"
#include "rows.hpp"
#include "twentyfour/internal/advice.hpp"

namespace twentyfour::cli {
namespace {

using Clock = std::chrono::steady_clock;

std::string equation(const Expression& expression) {
  return expression.to_string() + " = " + expression.value().to_string();
}

std::string with_steps(const Expression& expression) {
  std::string text = equation(expression) + '\n';
  if (const std::vector<Step> steps = expression.steps(); steps.size() > 1) {
    for (const Step& step : steps) text += "  " + step.to_string() + '\n';
  }
  return text;
}

std::string one_line(const Puzzle& puzzle, const Answer& answer) {
  std::string text = to_text(puzzle) + ": ";
  if (answer.status == Status::exact) return text + answer.expression->to_string() + '\n';
  text += to_string(answer.status);
  if (answer.expression) {
    text += answer.status == Status::best ? " is " : ", best so far ";
    text += equation(*answer.expression);
  }
  return text + '\n';
}

std::string explain(const Puzzle& puzzle, const Answer& answer, const Settings& settings) {
  if (answer.status == Status::exact) return with_steps(*answer.expression);
  if (answer.status == Status::unknown) {
    return "Unknown: the search was stopped early. --time-limit and --memory-limit allow more.\n" +
           (answer.expression ? "The best so far:\n" + with_steps(*answer.expression) : "");
  }
  const detail::Advice advice = detail::advise(puzzle, answer, settings.rules, settings.options);
  std::string text = to_text(puzzle.numbers) + " cannot make " + puzzle.target.to_string() + '.';
  if (answer.expression) {
    text += settings.rules.goal == Goal::at_most ? " The best below it:\n" : " The nearest:\n";
    text += with_steps(*answer.expression);
  } else {
    text += advice.nearest ? "\nThe nearest is " + equation(*advice.nearest) + ".\n" : "\n";
  }
  if (!advice.arithmetic) return text;
  return text + "Making " + puzzle.target.to_string() + " takes " +
         std::string(detail::what_it_admits(*advice.arithmetic)) + ": add --arithmetic " +
         std::string(to_string(*advice.arithmetic)) + ".\n";
}

void append_json(std::string& out, const Puzzle& puzzle, const Answer& answer) {
  JsonRecord record(out);
  add_answer(record, puzzle, answer);
  record.end();
}

Exit run(const Arguments& arguments, Output& output) {
  Settings settings = read_settings(arguments);
  if (arguments.has("--all")) return solve_all(arguments, settings, output);
  if (arguments.has("--input")) {
    const auto answer_row = [&settings](const Row& row, const Options& options, std::string& out) {
      const Answer answer = solve(row.puzzle, settings.rules, options);
      if (settings.json) {
        append_json(out, row.puzzle, answer);
      } else {
        out += one_line(row.puzzle, answer);
      }
      return exit_for(answer.status);
    };
    return answer_rows(arguments, settings, output, answer_row);
  }

  const Puzzle puzzle = settings.puzzle(arguments.operands);
  const Clock::time_point start = Clock::now();
  const Answer answer = solve(puzzle, settings.rules, settings.options);
  settings.options.time_limit -= Clock::now() - start;
  std::string text;
  if (settings.json) {
    append_json(text, puzzle, answer);
  } else {
    text = explain(puzzle, answer, settings);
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
}

Command solve_command() {
  return {.name = "solve",
          .operands = "NUMBERS...",
          .summary = "Find the simplest way to make the target",
          .description =
              "Finds the simplest answer: fewest numbers, then whole steps that are not negative. "
              "Takes 1 to 16 numbers, each whole or A, J, Q or K. When the target is out of reach, "
              "says what is nearest and which rule stands in the way.",
          .flags = join({{{"--all", "", "List every distinct way to make the target itself"},
                          input_flag(),
                          json_flag()},
                         rule_flags(),
                         limit_flags()}),
          .examples = {"twentyfour solve 3 3 8 8", "twentyfour solve --all 2 4 8 10",
                       "twentyfour solve 3 6 25 50 75 100 --target 952 --rules countdown",
                       "twentyfour solve --input puzzles.csv --json"},
          .run = run};
}

}  // namespace twentyfour::cli
