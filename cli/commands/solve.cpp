#include "commands/solve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "formats/text.hpp"
#include "rows.hpp"
#include "twentyfour/hints.hpp"

namespace twentyfour::cli {
namespace {

std::string answer_line(const Row& row, const Answer& answer, const Rules& rules) {
  std::string text = to_text(row.puzzle, row.spellings) + ": ";
  if (answer.status == Status::exact)
    return text + as_typed(*answer.expression, row.spellings) + '\n';
  text += to_string(answer.status);
  if (answer.stopped_by) text += fmt::format(" ({})", why_stopped(*answer.stopped_by));
  if (answer.expression) {
    text += answer.status == Status::best ? " is " : ", best so far ";
    text += equation(*answer.expression, row.spellings);
  }
  return text + (answer.stopped_by ? "" : under_largest_value(rules)) + '\n';
}

std::string with_steps(const Expression& expression, const Spellings& spellings) {
  std::string text = equation(expression, spellings) + '\n';
  if (const std::vector<std::string> steps = working_of(expression, spellings); steps.size() > 1) {
    for (const std::string& step : steps) text += "  " + step + '\n';
  }
  return text;
}

std::string out_of_reach(const Row& row, const Answer& answer, const Rules& rules,
                         const Advice& advice) {
  const Spellings& typed = row.spellings;
  const std::string target = as_typed(row.puzzle.target, typed);
  std::string text = fmt::format("{} cannot make {}{}.", to_text(row.puzzle.numbers, typed), target,
                                 limits_that_matter(rules));
  if (answer.expression) {
    text += rules.goal == Goal::at_most ? " The best below it:\n" : " The nearest:\n";
    text += with_steps(*answer.expression, typed);
  } else if (const auto& nearest = advice.nearest) {
    const std::string way = as_typed(*nearest, typed);
    const bool is_card = way == as_typed(nearest->value(), typed);
    text += fmt::format("\nThe nearest is {}.\n", is_card ? way : equation(*nearest, typed));
  } else {
    text += '\n';
  }
  if (!advice.arithmetic) return text;
  return text + fmt::format("Making {} takes {}: add --arithmetic {}.\n", target,
                            what_it_admits(*advice.arithmetic), to_string(*advice.arithmetic));
}

std::optional<Copies> copies_for(const Row& row, const Answer& answer, const Rules& rules,
                                 const Options& options) {
  if (!row.open_ended) return std::nullopt;
  return copies_in(answer, row.puzzle.numbers.front(), rules, options);
}

// For a person who typed one hand.
Exit explain(const Row& row, const Rules& rules, Options options, std::string& out) {
  const auto start = std::chrono::steady_clock::now();
  const Answer answer = easiest(row.puzzle, rules, options);
  options.time_limit =
      std::max(options.time_limit - (std::chrono::steady_clock::now() - start), {});
  if (answer.status == Status::exact) {
    out = with_steps(*answer.expression, row.spellings);
    if (const auto copies = copies_for(row, answer, rules, options))
      out += copies->sentence(rules) + '\n';
  } else if (answer.stopped_by) {
    out = "Unknown: " + why_stopped_with_advice(*answer.stopped_by) + ".\n";
    if (answer.expression)
      out += "The best so far:\n" + with_steps(*answer.expression, row.spellings);
  } else {
    out = out_of_reach(row, answer, rules, advise(row.puzzle, answer, rules, options));
  }
  return exit_for(answer.status);
}

Exit run_solve(const Arguments& arguments, Output& output) {
  const Settings settings = read_settings(arguments);
  const bool all = arguments.has("--all");
  const auto solve_row = [&](const Row& row, const Options& options, std::string& out) {
    if (all) return solve_all(row, settings, options, out);
    if (row.line == 0 && !settings.json) return explain(row, settings.rules, options, out);
    const Answer answer = solve(row.puzzle, settings.rules, options);
    const std::optional<Copies> copies = copies_for(row, answer, settings.rules, options);
    if (settings.json) {
      JsonRecord record(out);
      add_answer(record, row.puzzle, answer);
      if (copies)
        record.exact("copies", copies->count).boolean("proven_least", copies->proven_least);
      record.max_value(settings.rules, answer.status != Status::exact || copies)
          .end(answer.stopped_by);
    } else {
      out += answer_line(row, answer, settings.rules);
      if (copies) out.insert(out.size() - 1, ". " + copies->sentence(settings.rules));
    }
    return exit_for(answer.status);
  };
  return answer_rows(arguments, settings, output, solve_row);
}

}  // namespace

JsonRecord& add_answer(JsonRecord& record, const Puzzle& puzzle, const Answer& answer) {
  record.puzzle(puzzle).text("status", to_string(answer.status));
  answer.expression ? record.exact("value", answer.expression->value()) : record.null("value");
  return record.printed("expression", answer.expression);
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
