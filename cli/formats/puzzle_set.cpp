#include "formats/puzzle_set.hpp"

#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::cli {
namespace {

// A spreadsheet would open 8/3 or 12-3-1 as a date, and -8/3 as a formula. In brackets they stay
// text and mean the same. An expression never starts with a sign, and a plain number is safe.
std::string as_cell(const std::string& text) {
  const bool is_number = text.find_first_not_of("0123456789", 1) == std::string::npos;
  const bool is_like_date = text.find_first_not_of("0123456789-/") == std::string::npos;
  return is_like_date && !is_number ? '(' + text + ')' : text;
}

}  // namespace

SetFormat parse_set_format(std::string_view name) {
  if (equal_ignoring_case(name, "text")) return SetFormat::text;
  if (equal_ignoring_case(name, "jsonl")) return SetFormat::jsonl;
  if (equal_ignoring_case(name, "csv")) return SetFormat::csv;
  throw InvalidInput("unknown format " + quote(name) + "; choose from text, jsonl, csv");
}

SetFormat format_for_path(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  const std::string_view extension = dot == std::string_view::npos ? "" : path.substr(dot + 1);
  if (equal_ignoring_case(extension, "csv")) return SetFormat::csv;
  for (const std::string_view known : {"jsonl", "ndjson", "json"}) {
    if (equal_ignoring_case(extension, known)) return SetFormat::jsonl;
  }
  return SetFormat::text;
}

std::string_view set_header(SetFormat format) {
  return format == SetFormat::csv ? "numbers,target,expression\n" : "";
}

void append_row(std::string& out, const DealtPuzzle& dealt, SetFormat format) {
  const auto& [puzzle, expression] = dealt;
  if (format == SetFormat::text) {
    out += to_text(puzzle) + '\n';
  } else if (format == SetFormat::csv) {
    out += "\"[" + to_text(puzzle.numbers, ", ") + "]\"," + as_cell(puzzle.target.to_string()) +
           ',' + (expression ? as_cell(expression->to_string()) : "") + '\n';
  } else {
    JsonRecord record(out);
    record.exacts("numbers", puzzle.numbers).exact("target", puzzle.target);
    (expression ? record.text("expression", expression->to_string()) : record.null("expression"))
        .end();
  }
}

}  // namespace twentyfour::cli
