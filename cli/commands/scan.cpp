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

void append_json(std::string& out, const Scan& found, std::string_view text) {
  JsonRecord record(out);
  const auto open = [&](std::string_view key, const Place& place) -> JsonRecord& {
    return record.open_object(key).text("text", at(place, text)).exact("offset", place.offset);
  };
  record.open_list("equations");
  for (const auto& [place, truth] : found.equations)
    open({}, place).text("truth", to_string(truth)).close_object();
  record.close_list();
  if (found.first_correct) {
    open("first_correct", *found.first_correct).close_object();
  } else {
    record.null("first_correct");
  }
  record.end();
}

std::string summary(const Scan& found, std::string_view text) {
  const auto wrong = std::ranges::count(found.equations, Truth::wrong, &Equation::truth);
  const auto counts =
      fmt::format("{}, {} false.", counted(found.equations.size(), "equation"), wrong);
  if (!found.first_correct) return counts + " No right answer appears.\n";
  return fmt::format("{} A right answer first appears at byte {}: {}\n", counts,
                     found.first_correct->offset, printable(at(*found.first_correct, text)));
}

std::string listing(const Scan& found, std::string_view text) {
  std::string lines;
  for (const auto& [place, truth] : found.equations) {
    lines +=
        fmt::format("{:>6}{:>9}  {}\n", place.offset, to_string(truth), printable(at(place, text)));
  }
  return lines;
}

Exit run_scan(const Settings& settings, Output& output) {
  const auto scan_row = [&](const Row& row, const Options& /*options*/, std::string& out) {
    const Scan found = scan(row.answer, row.puzzle, settings.rules, settings.reading);
    if (settings.json) {
      append_json(out, found, row.answer);
    } else {
      out += row.line == 0 ? listing(found, row.answer) : to_text(row.puzzle) + ": ";
      out += summary(found, row.answer);
    }
    return Exit::answered;
  };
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
