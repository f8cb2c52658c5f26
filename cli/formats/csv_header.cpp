#include "formats/csv_header.hpp"

#include <algorithm>

#include "formats/csv.hpp"
#include "formats/text.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::cli {
namespace {

// Stands in for the delimiter of a table with one column, whose cells may hold bare commas.
constexpr char no_delimiter = '\x1F';
constexpr std::size_t longest_header = 1U << 16U;

// Where cells are not set apart by commas, the decimal mark may be one: 24,0 is 24, and 1.000 may
// be a thousand.
void settle_decimal_mark(std::string& target) {
  const std::size_t mark = target.find_first_of(".,");
  if (mark == std::string::npos || target.find_first_not_of('0', mark + 1) != std::string::npos)
    return;
  if (target.size() - mark == 4) {
    throw InvalidInput("bad target: " + detail::quoted(target) +
                       " may have a thousands separator: write it with digits alone");
  }
  target[mark] = '.';
}

}  // namespace

std::optional<CsvHeader> CsvHeader::from_line(std::string_view line) {
  if (line.size() > longest_header) return std::nullopt;
  std::optional<CsvHeader> without_numbers;
  for (const char delimiter : {'\t', ';', ',', no_delimiter}) {
    CsvHeader table;
    table.delimiter_ = delimiter;
    CsvRow(delimiter).split(
        line, [&table](std::string_view name) { table.columns_.push_back(find_field(name)); });
    if (table.columns_.size() < 2 && delimiter != no_delimiter) continue;
    if (table.has_numbers()) return table;
    if (table.columns_.size() > 1 && std::ranges::count(table.columns_, target_field) > 0) {
      without_numbers = table;
    }
  }
  return without_numbers;
}

bool CsvHeader::has_numbers() const {
  return std::ranges::any_of(columns_, [](auto field) { return field && *field < target_field; });
}

void CsvHeader::validate() const {
  if (!has_numbers()) {
    throw InvalidInput("the header has no column named " + std::string(names_for_numbers));
  }
  for (std::size_t field = 0; field < field_names.size(); ++field) {
    if (std::ranges::count(columns_, field) > 1) {
      throw InvalidInput("the header has two columns named " + detail::quoted(field_names[field]));
    }
  }
}

Entry CsvHeader::parse_row(std::string_view text) const {
  Fields fields;
  bool surplus = false;
  std::size_t column = 0;
  const bool closed = CsvRow(delimiter_).split(text, [&](std::string_view cell) {
    if (column >= columns_.size()) {
      surplus = surplus || !cell.empty();
    } else if (const auto field = columns_[column++]) {
      fields[*field] = cell;
    }
  });
  if (!closed) throw InvalidInput("a quoted cell has no closing quote at its end");
  if (surplus) {
    throw InvalidInput("the row has more cells than the header's " +
                       std::to_string(columns_.size()) +
                       ": put quotes around a cell that holds the separator");
  }
  if (delimiter_ != ',') settle_decimal_mark(fields[target_field]);
  return to_entry(fields);
}

}  // namespace twentyfour::cli
