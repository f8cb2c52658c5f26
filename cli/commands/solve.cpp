#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "rows.hpp"
#include "twentyfour/hints.hpp"
#include "twentyfour/solutions.hpp"

namespace twentyfour::cli {
namespace {

std::string answer_line(const Row& row, const Answer& answer, const Rules& rules) {
  std::string text = to_text(row.puzzle, row.spellings) + ": ";
  if (answer.status == Status::exact) return text + as_typed(*answer.expression, row.spellings);
  text += to_string(answer.status);
  if (answer.stopped_by) text += fmt::format(" ({})", why_stopped(*answer.stopped_by));
  if (answer.expression) {
    text += answer.status == Status::best ? " is " : ", best so far ";
    text += equation(*answer.expression, row.spellings);
  }
  return text + (answer.stopped_by ? "" : under_largest_value(rules));
}

std::string with_steps(const Expression& expression, const Spellings& spellings) {
  const std::string text = equation(expression, spellings) + '\n';
  const std::vector<std::string> steps = working_of(expression, spellings);
  return steps.size() > 1 ? text + "  " + joined(steps, "\n  ") + '\n' : text;
}

std::string cannot_make(const Row& row, const Rules& rules) {
  return fmt::format("{} cannot make {}{}.", to_text(row.puzzle.numbers, row.spellings),
                     as_typed(row.puzzle.target, row.spellings), limits_that_matter(rules));
}

std::string out_of_reach(const Row& row, const Answer& answer, const Rules& rules,
                         const Advice& advice) {
  const Spellings& typed = row.spellings;
  std::string text = cannot_make(row, rules);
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
  return text + fmt::format("Making {} takes {}: add --arithmetic {}.\n",
                            as_typed(row.puzzle.target, typed), what_it_admits(*advice.arithmetic),
                            to_string(*advice.arithmetic));
}

std::optional<Copies> copies_for(const Row& row, const Answer& answer, const Rules& rules,
                                 const Options& options) {
  if (!row.hand.open_ended) return std::nullopt;
  return copies_in(answer, row.puzzle.numbers.front(), rules, options);
}

// For a person who typed one hand.
Exit explain(Row& row, const Rules& rules, Options options) {
  const auto start = std::chrono::steady_clock::now();
  const Answer answer = easiest(row.puzzle, rules, options);
  options.time_limit =
      std::max(options.time_limit - (std::chrono::steady_clock::now() - start), {});
  if (answer.status == Status::exact) {
    row.record = with_steps(*answer.expression, row.spellings);
    if (const auto copies = copies_for(row, answer, rules, options))
      row.record += copies->sentence(rules) + '\n';
  } else if (answer.stopped_by) {
    row.record = "Unknown: " + why_stopped_with_advice(*answer.stopped_by) + ".\n";
    if (answer.expression)
      row.record += "The best so far:\n" + with_steps(*answer.expression, row.spellings);
  } else {
    row.record = out_of_reach(row, answer, rules, advise(row.puzzle, answer, rules, options));
  }
  return exit_for(answer.status);
}

Status status_of(const Solutions& found) {
  if (!found.expressions.empty()) return Status::exact;
  return found.complete ? Status::impossible : Status::unknown;
}

std::string as_record(const Row& row, const Solutions& found, const Rules& rules) {
  const Puzzle& puzzle = row.puzzle;
  JsonRecord record;
  if (found.expressions.empty()) {
    record.answer(puzzle, status_of(found), {}).open_list("solutions");
  } else {
    // The fields of `answer`, with the simplest printed once: that is a twentieth of the job.
    const std::string simplest = found.expressions.front().to_string();
    record.puzzle(puzzle).text("status", to_string(Status::exact)).exact("value", puzzle.target);
    record.text("expression", simplest).open_list("solutions").text({}, simplest);
    for (const Expression& other : std::span(found.expressions).subspan(1))
      record.text({}, other.to_string());
  }
  record.close_list().boolean("complete", found.complete).max_value(rules);
  return record.end(found.stopped_by);
}

std::string as_line(const Row& row, const Solutions& found, const Rules& rules) {
  std::string text = to_text(row.puzzle, row.spellings) + ':';
  for (const Expression& way : found.expressions) text += ' ' + as_typed(way, row.spellings);
  if (found.expressions.empty()) text.append(" ").append(to_string(status_of(found)));
  if (!found.expressions.empty() && !found.complete) text += " and perhaps more";
  return text + under_largest_value(rules) + '\n';
}

std::string as_list(const Row& row, const Solutions& found, const Rules& rules) {
  if (status_of(found) == Status::impossible) return cannot_make(row, rules) + '\n';
  std::string text;
  for (const Expression& way : found.expressions) text += equation(way, row.spellings) + '\n';
  text += counted(found.expressions.size(), "distinct solution") + under_largest_value(rules);
  if (found.stopped_by) text += " so far: " + why_stopped_with_advice(*found.stopped_by);
  return text + ".\n";
}

Exit solve_all(Row& row, const Settings& settings, const Options& options) {
  const Solutions found = solutions(row.puzzle, settings.rules, options);
  const auto as_text = row.line == 0 ? as_list : as_line;
  row.record = (settings.json ? as_record : as_text)(row, found, settings.rules);
  return found.complete ? exit_for(status_of(found)) : Exit::limit_reached;
}

Exit solve_one(Row& row, const Settings& settings, const Options& options) {
  const Rules& rules = settings.rules;
  if (row.line == 0 && !settings.json) return explain(row, rules, options);
  const Answer answer = solve(row.puzzle, rules, options);
  const std::optional<Copies> copies = copies_for(row, answer, rules, options);
  if (settings.json) {
    JsonRecord record;
    record.answer(row.puzzle, answer.status, answer.expression);
    if (copies) record.exact("copies", copies->count).boolean("proven_least", copies->proven_least);
    record.max_value(rules, answer.status != Status::exact || copies);
    row.record = record.end(answer.stopped_by);
  } else {
    row.record = answer_line(row, answer, rules);
    row.record += copies ? ". " + copies->sentence(rules) + '\n' : "\n";
  }
  return exit_for(answer.status);
}

Exit run_solve(const Settings& settings, Output& output) {
  return answer_rows(settings, output, settings.has("--all") ? solve_all : solve_one);
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .operands = "NUMBERS...",
          .summary = "Find a way to make the target",
          .description =
              "Shows the way that a person finds easiest. With --json or --input it gives the "
              "simplest, which is quicker to find: fewest numbers, then whole steps that are not "
              "negative. Takes 1 to 16 numbers, such as 8, -3, 3/4, 0.25 or K. When the target is "
              "out of reach, says what is nearest and which rule stands in the way.",
          .flags = Flags{{"--all", "", "List every distinct way to make the target itself"}} +
                   input_flags() + usual_flags(),
          .common_flags = "--target --rules --all --input --json",
          .examples = {"twentyfour solve 3 3 8 8", "twentyfour solve --all 2 4 8 10",
                       "twentyfour solve 3 6 25 50 75 100 --target 952 --rules countdown",
                       "twentyfour solve --input puzzles.csv --json"},
          .run = run_solve};
}

}  // namespace twentyfour::cli
