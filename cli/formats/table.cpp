#include "formats/table.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <new>

#include "formats/text.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::cli {
namespace {

// Stands in for the delimiter of a table with one column, whose cells may hold bare commas.
constexpr char no_delimiter = '\x1F';
constexpr std::size_t longest_header = 1U << 16U;

// Calls `visit(column, text)` for each cell of one row. False if a quote is left open.
template <typename Visit>
bool for_each_cell(std::string_view row, char delimiter, Visit visit) {
  struct State {
    Visit& visit;
    std::size_t column = 0;
  } state = {visit};
  const auto on_cell = [](void* text, std::size_t size, void* opaque) {
    auto& [visit_cell, column] = *static_cast<State*>(opaque);
    visit_cell(column++, std::string_view(static_cast<const char*>(text), size));
  };
  csv_parser parser = {};
  csv_init(&parser, CSV_STRICT_FINI);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> cleanup(&parser, csv_free);
  csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
  csv_set_blk_size(&parser, row.size() + 1);
  csv_set_term_func(&parser, [](unsigned char) { return 0; });
  if (csv_parse(&parser, row.data(), row.size(), on_cell, nullptr, &state) != row.size()) {
    throw std::bad_alloc();
  }
  const bool quote_is_open = parser.quoted != 0 && !trim(row).ends_with('"');
  return csv_fini(&parser, on_cell, nullptr, &state) == 0 && !quote_is_open;
}

// Where cells are not set apart by commas, the decimal mark may be one: 24,0 is 24, and 1.000 may
// be a thousand.
void settle_decimal_mark(std::string& target) {
  const std::size_t mark = target.find_first_of(".,");
  if (mark == std::string::npos || target.find_first_not_of('0', mark + 1) != std::string::npos)
    return;
  if (target.size() - mark == 4) {
    throw InvalidInput("bad target: " + quote(target) +
                       " may have a thousands separator: write it with digits alone");
  }
  target[mark] = '.';
}

}  // namespace

std::optional<Table> Table::from_header(std::string_view line) {
  if (line.size() > longest_header) return std::nullopt;
  std::optional<Table> without_numbers;
  for (const char delimiter : {'\t', ';', ',', no_delimiter}) {
    Table table;
    table.delimiter_ = delimiter;
    for_each_cell(line, delimiter, [&table](std::size_t /*column*/, std::string_view name) {
      table.columns_.push_back(find_field(name));
    });
    if (table.columns_.size() < 2 && delimiter != no_delimiter) continue;
    if (table.has_numbers()) return table;
    if (table.columns_.size() > 1 && std::ranges::count(table.columns_, target_field) > 0) {
      without_numbers = table;
    }
  }
  return without_numbers;
}

bool Table::has_numbers() const {
  return std::ranges::any_of(columns_, [](auto field) { return field && *field < target_field; });
}

void Table::validate() const {
  if (!has_numbers()) {
    throw InvalidInput("the header has no column named " + std::string(names_for_numbers));
  }
  for (std::size_t field = 0; field < field_names.size(); ++field) {
    if (std::ranges::count(columns_, field) > 1) {
      throw InvalidInput("the header has two columns named " + quote(field_names[field]));
    }
  }
}

Entry Table::parse_row(std::string_view text) const {
  Fields fields;
  bool surplus = false;
  const bool closed = for_each_cell(text, delimiter_, [&](std::size_t column, auto cell) {
    if (column >= columns_.size()) {
      surplus = surplus || !cell.empty();
    } else if (const auto field = columns_[column]) {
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
