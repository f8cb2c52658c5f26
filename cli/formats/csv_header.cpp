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

// Where cells are not set apart by commas, the decimal mark may be one: 74,75 is 74.75. Then 1,250
// and 1.250 could be either a decimal or a thousand and more.
void settle_decimal_mark(std::string& number, char delimiter) {
  const std::size_t mark = number.find_first_not_of("-0123456789");
  if (mark == std::string::npos || (number[mark] != '.' && number[mark] != ',') ||
      number.find_first_not_of("0123456789", mark + 1) != std::string::npos) {
    return;
  }
  const std::size_t first = number.find_first_not_of('-');
  const bool fits_thousands =
      number.size() - mark == 4 && mark > first && mark - first <= 3 && number[first] != '0';
  // Programs that write tabs also write 1.125, but never with a needless 0.
  const bool plain_decimal = delimiter == '\t' && number[mark] == '.' && number.back() != '0';
  if (fits_thousands && !plain_decimal) {
    throw InvalidInput(in_quotes(number) +
                       " may have a thousands separator: write it with digits alone, or if it is "
                       "a decimal, with one more 0 at the end");
  }
  number[mark] = '.';
}

}  // namespace

CsvHeader::CsvHeader(std::string_view line, char delimiter, const Fields& fields)
    : fields_(&fields), delimiter_(delimiter), line_(line) {
  CsvRow(delimiter).split(line, [this](auto name) { columns_.push_back(fields_->find(name)); });
}

std::optional<CsvHeader> CsvHeader::from_line(std::string_view line, const Fields& fields) {
  if (line.size() > longest_header) return std::nullopt;
  std::optional<CsvHeader> without_numbers;
  for (const char delimiter : {'\t', ';', ',', no_delimiter}) {
    CsvHeader header(line, delimiter, fields);
    const bool several = header.columns_.size() > 1;
    if ((several || delimiter == no_delimiter) && header.has(&Fields::holds_numbers)) return header;
    if (several && header.has(&Fields::holds_one_number)) without_numbers = header;
  }
  return without_numbers;
}

bool CsvHeader::has(bool (Fields::*kind)(std::size_t) const) const {
  return std::ranges::any_of(columns_,
                             [&](auto field) { return field && (fields_->*kind)(*field); });
}

void CsvHeader::validate() const {
  for (const std::string& name : fields_->named()) {
    if (std::ranges::count(columns_, fields_->find(name)) == 0) {
      throw InvalidInput("the header has no column named " + in_quotes(name) + ", only " +
                         printable(line_, 200));
    }
  }
  if (!has(&Fields::holds_numbers)) {
    throw InvalidInput("the header has no column named " + std::string(names_for_numbers) +
                       ": say where the cards are with --column numbers=NAME");
  }
  for (const std::string& name : fields_->names()) {
    if (std::ranges::count(columns_, fields_->find(name)) > 1) {
      throw InvalidInput("the header has two columns named " + in_quotes(name));
    }
  }
}

void CsvHeader::read_row(std::string_view text, Cells& cells) const {
  bool surplus = false;
  std::size_t column = 0;
  const bool closed = CsvRow(delimiter_).split(text, [&](std::string_view cell) {
    if (column >= columns_.size()) {
      surplus = surplus || !cell.empty();
    } else if (const auto field = columns_[column++]) {
      cells[*field].text = cell;
    }
  });
  // A spreadsheet may leave out the empty cells at the end of a row.
  for (const auto field : columns_) {
    if (field) cells[*field].present = true;
  }
  if (!closed) throw InvalidInput("a quoted cell has no closing quote at its end");
  if (surplus) {
    throw InvalidInput("the row has more cells than the header's " +
                       std::to_string(columns_.size()) +
                       ": put quotes around a cell that holds the separator");
  }
  for (std::size_t field = 0; delimiter_ != ',' && field < cells.size(); ++field) {
    if (fields_->holds_one_number(field)) settle_decimal_mark(cells[field].text, delimiter_);
  }
}

}  // namespace twentyfour::cli
