#include "formats/puzzle_set.hpp"

#include <algorithm>
#include <cctype>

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

// Plain text under one of these names would be a broken file.
constexpr std::string_view foreign_extensions =
    " 7z arrow avro bz2 db doc docx duckdb epub feather gif gz h5 hdf5 htm html ipynb jpeg jpg "
    "json5"
    " lz4 mat msgpack npy npz numbers odp ods odt orc pages parquet pdf pickle pkl png ppt pptx pq "
    "ps"
    " pt rar rds rtf safetensors sql sqlite sqlite3 svg tar tex tfrecord tgz toml webp xhtml xls "
    "xlsm"
    " xlsx xml xz yaml yml zip zst ";

std::optional<SetFormat> format_named(std::string_view name) {
  const auto* found = std::ranges::find_if(set_format_names, [name](std::string_view known) {
    return equal_ignoring_case(name, known);
  });
  if (found == set_format_names.end()) return std::nullopt;
  return static_cast<SetFormat>(found - set_format_names.begin());
}

}  // namespace

SetFormat parse_set_format(std::string_view name) {
  if (const auto format = format_named(name)) return *format;
  throw InvalidInput("unknown format " + detail::quoted(name) +
                     "; choose from text, jsonl, csv, tsv");
}

SetFormat format_for_path(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  std::string extension(dot == std::string_view::npos ? "" : path.substr(dot + 1));
  for (char& letter : extension) letter = static_cast<char>(std::tolower(letter & 0xFF));
  if (foreign_extensions.find(' ' + extension + ' ') != std::string_view::npos) {
    throw InvalidInput("cannot write a ." + extension + " file: use .txt, .jsonl, .csv or .tsv");
  }
  if (extension == "json" || extension == "ndjson") return SetFormat::jsonl;
  return format_named(extension).value_or(SetFormat::text);
}

std::string_view set_header(SetFormat format) {
  if (format == SetFormat::tsv) return "numbers\ttarget\texpression\n";
  return format == SetFormat::csv ? "numbers,target,expression\n" : "";
}

void append_row(std::string& out, const DealtPuzzle& dealt, SetFormat format) {
  const auto& [puzzle, expression] = dealt;
  if (format == SetFormat::text) {
    out += to_text(puzzle) + '\n';
  } else if (format != SetFormat::jsonl) {
    const char between = format == SetFormat::csv ? ',' : '\t';
    const std::string numbers = '[' + to_text(puzzle.numbers, ", ") + ']';
    out += (between == ',' ? '"' + numbers + '"' : numbers) + between +
           as_cell(puzzle.target.to_string()) + between +
           (expression ? as_cell(expression->to_string()) : "") + '\n';
  } else {
    JsonRecord record(out);
    record.exacts("numbers", puzzle.numbers).exact("target", puzzle.target);
    (expression ? record.text("expression", expression->to_string()) : record.null("expression"))
        .end();
  }
}

}  // namespace twentyfour::cli
