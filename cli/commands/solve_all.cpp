#include <fmt/format.h>

#include "commands/solve.hpp"
#include "formats/text.hpp"
#include "twentyfour/solutions.hpp"

namespace twentyfour::cli {
namespace {

Status status_of(const Solutions& found) {
  if (!found.expressions.empty()) return Status::exact;
  return found.complete ? Status::impossible : Status::unknown;
}

void append_json(std::string& out, const Puzzle& puzzle, const Solutions& found,
                 const Rules& rules) {
  JsonRecord record(out);
  if (found.expressions.empty()) {
    add_answer(record, puzzle, {.status = status_of(found)}).open_list("solutions");
  } else {
    // The fields of `add_answer`, with the simplest printed once: that is a twentieth of the job.
    const std::string simplest = found.expressions.front().to_string();
    record.puzzle(puzzle).text("status", to_string(Status::exact)).exact("value", puzzle.target);
    record.text("expression", simplest).open_list("solutions").text({}, simplest);
    for (const Expression& other : std::span(found.expressions).subspan(1))
      record.text({}, other.to_string());
  }
  record.close_list().boolean("complete", found.complete).max_value(rules).end(found.stopped_by);
}

std::string as_line(const Row& row, const Solutions& found, const Rules& rules) {
  std::string text = to_text(row.puzzle, row.spellings) + ':';
  for (const Expression& way : found.expressions) text += ' ' + as_typed(way, row.spellings);
  if (found.expressions.empty()) {
    text.append(" ").append(to_string(status_of(found)));
  } else if (!found.complete) {
    text += " and perhaps more";
  }
  return text + under_largest_value(rules) + '\n';
}

std::string as_list(const Row& row, const Solutions& found, const Rules& rules) {
  if (status_of(found) == Status::impossible) {
    return fmt::format("{} cannot make {}{}.\n", to_text(row.puzzle.numbers, row.spellings),
                       as_typed(row.puzzle.target, row.spellings), limits_that_matter(rules));
  }
  std::string text;
  for (const Expression& way : found.expressions) text += equation(way, row.spellings) + '\n';
  text += counted(found.expressions.size(), "distinct solution") + under_largest_value(rules);
  if (found.stopped_by) text += " so far: " + why_stopped_with_advice(*found.stopped_by);
  return text + ".\n";
}

}  // namespace

Exit solve_all(const Row& row, const Settings& settings, const Options& options, std::string& out) {
  const Solutions found = solutions(row.puzzle, settings.rules, options);
  if (settings.json) {
    append_json(out, row.puzzle, found, settings.rules);
  } else {
    out += (row.line == 0 ? as_list : as_line)(row, found, settings.rules);
  }
  return found.complete ? exit_for(status_of(found)) : Exit::limit_reached;
}

}  // namespace twentyfour::cli
