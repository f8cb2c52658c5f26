#include <fmt/format.h>

#include <algorithm>

#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "rows.hpp"
#include "twentyfour/response.hpp"

namespace twentyfour::cli {
namespace {

std::string_view at(const Place& place, std::string_view text) {
  return text.substr(place.offset, place.length);
}

std::string as_json(const Scan& found, std::string_view text) {
  JsonRecord record;
  const auto open = [&](std::string_view key, const Place& place) -> JsonRecord& {
    return record.open_object(key).text("text", at(place, text)).exact("offset", place.offset);
  };
  record.open_list("equations");
  for (const auto& [place, truth] : found.equations)
    open({}, place).text("truth", to_string(truth)).close_object();
  record.close_list();
  if (!found.first_correct) return record.null("first_correct").end();
  return open("first_correct", *found.first_correct).close_object().end();
}

// A row of a file gets one line, without the list of its equations.
std::string as_text(const Scan& found, const Row& row) {
  const auto& [equations, first_correct] = found;
  const auto listed = [&row](const Equation& each) {
    return fmt::format("{:>6}{:>9}  {}\n", each.place.offset, to_string(each.truth),
                       printable(at(each.place, row.answer)));
  };
  std::string text = row.line > 0 ? to_text(row.puzzle) + ": " : joined(equations, "", listed);
  const auto wrong = std::ranges::count(equations, Truth::wrong, &Equation::truth);
  text += fmt::format("{}, {} false.", counted(equations.size(), "equation"), wrong);
  if (!first_correct) return text + " No right answer appears.\n";
  return fmt::format("{} A right answer first appears at byte {}: {}\n", text,
                     first_correct->offset, printable(at(*first_correct, row.answer)));
}

Exit scan_row(Row& row, const Settings& settings, const Options&) {
  const Scan found = scan(row.answer, row.puzzle, settings.rules, settings.reading);
  row.record = settings.json ? as_json(found, row.answer) : as_text(found, row);
  return Exit::answered;
}

Exit run_scan(const Settings& settings, Output& output) {
  return answer_rows(settings, output, scan_row, Answers::responses);
}

}  // namespace

Command scan_command() {
  return {.name = "scan",
          .operands = "TEXT NUMBERS...",
          .summary = "Check the arithmetic in a chain of thought",
          .description =
              "Finds each equation between plain numbers and says whether it is true, rounded or "
              "false, and finds where an expression first answers the puzzle. A TEXT of - is read "
              "from standard input. With --input, each row brings its own response.",
          .flags = Flags{{"--allow-negation", "", "Admit a right answer such as -3+27"}} +
                   input_flags() + usual_flags(),
          .common_flags = "--target --rules --input --json",
          .examples = {"twentyfour scan \"8/3 = 2.67, so 8/(3-8/3) = 24\" 3 3 8 8",
                       "twentyfour scan --input responses.jsonl --json"},
          .run = run_scan};
}

}  // namespace twentyfour::cli
