#include "formats/puzzle_set.hpp"

#include <algorithm>
#include <optional>

#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::cli {
namespace {

// Plain text under one of these names would be a broken file.
constexpr std::string_view foreign_extensions =
    "7z arrow avro bz2 db doc docx duckdb epub feather gif gz h5 hdf5 htm html ipynb jpeg jpg lz4 "
    "mat msgpack npy npz numbers odp ods odt orc pages parquet pdf pickle pkl png ppt pptx pq ps "
    "pt rar rds rtf safetensors sql sqlite sqlite3 svg tar tex tfrecord tgz toml webp xhtml xls "
    "xlsm xlsx xml xz yaml yml zip zst";

std::optional<SetFormat> format_named(std::string_view name) {
  for (std::size_t index = 0; index < set_format_names.size(); ++index) {
    if (equal_ignoring_case(name, set_format_names[index])) return static_cast<SetFormat>(index);
  }
  return std::nullopt;
}

// A spreadsheet would open 8/3 or 12-3-1 as a date, and -3+27 as a formula. In brackets they stay
// text and mean the same. Where the rules count brackets, a space in front has to serve.
std::string as_cell(const std::string& text, bool brackets_count) {
  const bool is_number = text.find_first_not_of("0123456789", 1) == std::string::npos;
  const bool is_like_date = text.find_first_not_of("0123456789-/") == std::string::npos;
  if (is_number || !(is_like_date || text.starts_with('-'))) return text;
  return brackets_count ? ' ' + text : '(' + text + ')';
}

}  // namespace

SetFormat parse_set_format(std::string_view name) {
  if (const auto format = format_named(name)) return *format;
  throw InvalidInput("unknown format " + in_quotes(name) +
                     "; choose from text, jsonl, csv, tsv, contest");
}

SetFormat format_for_path(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  const std::string_view extension = dot == std::string_view::npos ? "" : path.substr(dot + 1);
  const auto is = [extension](std::string_view known) {
    return equal_ignoring_case(extension, known);
  };
  if (std::ranges::any_of(words_of(foreign_extensions, " "), is)) {
    const bool to_print = std::ranges::any_of(words_of("doc docx htm html odt pages pdf", " "), is);
    throw InvalidInput("cannot write a ." + std::string(extension) +
                       " file: use .txt, .jsonl, .csv or .tsv" +
                       (to_print ? "; for a sheet to print, open Worksheet in the web page" : ""));
  }
  if (is("json") || is("ndjson")) return SetFormat::jsonl;
  return format_named(extension).value_or(SetFormat::text);
}

contest::Cards contest_cards(const Puzzle& puzzle) {
  contest::Cards hand;
  for (const Number& card : puzzle.numbers) hand.push_back(static_cast<int>(card.numerator()));
  return hand;
}

std::string set_header(SetFormat format) {
  if (format == SetFormat::csv) return "numbers,target,expression\n";
  return format == SetFormat::tsv ? "numbers\ttarget\texpression\n" : "";
}

void append_puzzle(std::string& out, const DealtPuzzle& dealt, SetFormat format,
                   const Rules& rules) {
  const auto& [puzzle, expression] = dealt;
  if (format == SetFormat::jsonl) {
    return JsonRecord(out).puzzle(puzzle).printed("expression", expression).end();
  }
  if (format == SetFormat::text) {
    out += to_text(puzzle);
  } else {
    const char between = format == SetFormat::csv ? ',' : '\t';
    const std::string numbers = '[' + to_text(puzzle.numbers, {}, ", ") + ']';
    out += (between == ',' ? '"' + numbers + '"' : numbers) + between;
    out += as_cell(puzzle.target.to_string(), false) + between;
    if (expression) out += as_cell(expression->to_string(), rules.brackets.has_value());
  }
  out += '\n';
}

}  // namespace twentyfour::cli
