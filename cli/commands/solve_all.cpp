#include <span>
#include <string>

#include "commands/solve.hpp"
#include "formats/text.hpp"
#include "rows.hpp"
#include "twentyfour/options.hpp"
#include "twentyfour/rules.hpp"
#include "twentyfour/solutions.hpp"

namespace twentyfour::cli {
namespace {

Status status_of(const Solutions& found) {
  if (!found.expressions.empty()) return Status::exact;
  return found.complete ? Status::impossible : Status::unknown;
}

Exit exit_for(const Solutions& found) {
  return found.complete ? cli::exit_for(status_of(found)) : Exit::limit_reached;
}

void append_json(std::string& out, const Puzzle& puzzle, const Solutions& found) {
  JsonRecord record(out);
  if (found.expressions.empty()) {
    add_answer(record, puzzle, {.status = status_of(found)});
    record.open_list("solutions");
  } else {
    // The fields of `add_answer`, with the simplest printed once: that is a twentieth of the job.
    const std::string simplest = found.expressions.front().to_string();
    record.exacts("numbers", puzzle.numbers).exact("target", puzzle.target);
    record.text("status", to_string(Status::exact)).exact("value", puzzle.target);
    record.text("expression", simplest).open_list("solutions").text({}, simplest);
    for (const Expression& other : std::span(found.expressions).subspan(1))
      record.text({}, other.to_string());
  }
  record.close_list().boolean("complete", found.complete);
  if (found.stopped_by) record.text("stopped_by", to_string(*found.stopped_by));
  record.end();
}

void append_line(std::string& out, const Row& row, const Solutions& found) {
  out += to_text(row.puzzle, row.spellings) + ':';
  for (const Expression& expression : found.expressions)
    out += ' ' + as_typed(expression, row.spellings);
  if (found.expressions.empty()) {
    out.append(" ").append(to_string(status_of(found)));
  } else if (!found.complete) {
    out += " and perhaps more";
  }
  out += '\n';
}

std::string as_list(const Puzzle& puzzle, const Solutions& found, const Rules& rules,
                    const Spellings& spellings) {
  const std::string target = as_typed(puzzle.target, spellings);
  if (status_of(found) == Status::impossible) {
    return to_text(puzzle.numbers, spellings) + " cannot make " + target +
           limits_that_matter(rules) + ".\n";
  }
  std::string text;
  for (const Expression& expression : found.expressions) {
    text += as_typed(expression, spellings) + " = " + target + '\n';
  }
  text += counted(found.expressions.size(), "distinct solution");
  if (found.stopped_by) text += " so far: " + why_stopped_with_advice(*found.stopped_by);
  return text + ".\n";
}

}  // namespace

Exit solve_all(const Arguments& arguments, const Settings& settings, Output& output) {
  if (arguments.has("--input")) {
    const auto list_row = [&settings](const Row& row, const Options& options, std::string& out) {
      const Solutions found = solutions(row.puzzle, settings.rules, options);
      if (settings.json) {
        append_json(out, row.puzzle, found);
      } else {
        append_line(out, row, found);
      }
      return exit_for(found);
    };
    return answer_rows(arguments, settings, output, list_row);
  }

  const WrittenPuzzle written = settings.hand(arguments.operands);
  const Puzzle puzzle = settings.puzzle(written.numbers, written.target);
  const Solutions found = solutions(puzzle, settings.rules, settings.options);
  std::string text;
  if (settings.json) {
    append_json(text, puzzle, found);
  } else {
    text = as_list(puzzle, found, settings.rules, settings.spellings(written));
  }
  output.write(text);
  return exit_for(found);
}

}  // namespace twentyfour::cli
