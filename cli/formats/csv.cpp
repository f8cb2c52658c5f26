#include "formats/csv.hpp"

#include <algorithm>
#include <utility>

#include "twentyfour/text.hpp"

namespace twentyfour::cli {
namespace {

constexpr std::size_t longest_header = 1U << 16U;

CsvHeader headings_in(std::string_view line, char separator) {
  CsvHeader header = {separator};
  if (line.size() > longest_header) return header;
  CsvRow(separator, [&header](auto name) {
    header.names.emplace_back(trim(name));
  }).add(line.substr(0, line.find('\r')));
  return header;
}

/// Whether a spreadsheet would run the cell. An apostrophe in front prevents that, and is not read.
bool is_like_formula(std::string_view cell) { return cell.find_first_of("=+-@\t\r") == 0; }

}  // namespace

// A spreadsheet would run =4*6 and -3+27, and open 8/3, 12-3-1 and 48:2 as dates and times.
std::string spreadsheet_cell(std::string cell) {
  const bool is_number = cell.find_first_not_of("0123456789.", 1) == std::string::npos &&
                         cell.find_first_of("-0123456789") == 0;
  if (is_number || cell.empty()) return cell;
  if (is_like_formula(cell)) cell.insert(0, "'");
  if (cell.find_first_not_of("0123456789-/:") == std::string::npos) return ' ' + cell;
  if (cell.find_first_of("\",;\t\r\n") == std::string::npos) return cell;
  std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
  csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
  return quoted;
}

CsvRow::CsvRow(char separator, std::function<void(std::string_view)> visit)
    : separator_(separator), visit_(std::move(visit)) {
  csv_init(&parser_, 0);
  csv_set_delim(&parser_, static_cast<unsigned char>(separator));
}

Quoting CsvRow::add(std::string_view text) {
  // A cell that runs over a line's end is read strictly, or a stray quote would swallow other rows.
  csv_set_opts(&parser_, in_quotes_ ? CSV_STRICT : 0);
  for (bool is_last = false; !is_last;) {
    const std::string_view piece = text.substr(0, text.find(separator_));
    is_last = piece.size() == text.size();
    text.remove_prefix(piece.size() + (is_last ? 0 : 1));
    in_quotes_ = in_quotes_ || trim(piece).starts_with('"');
    if (!in_quotes_) {
      visit_(piece);
    } else if (!feed(piece) || !feed(is_last ? "\n" : std::string_view(&separator_, 1))) {
      return Quoting::broken;
    }
  }
  return in_quotes_ ? Quoting::open : Quoting::closed;
}

bool CsvRow::feed(std::string_view text) {
  const auto on_cell = [](void* cell, std::size_t size, void* self) {
    CsvRow& row = *static_cast<CsvRow*>(self);
    row.in_quotes_ = false;
    csv_set_opts(&row.parser_, 0);
    row.visit_({static_cast<const char*>(cell), size});
  };
  csv_set_blk_size(&parser_, csv_get_buffer_size(&parser_) + text.size() + 1);
  return csv_parse(&parser_, text.data(), text.size(), on_cell, nullptr, this) == text.size();
}

std::optional<CsvHeader> CsvHeader::from_line(std::string_view line, const Columns& columns) {
  // Stands in for the separator of a table with one column, whose cells may hold bare commas.
  constexpr char no_separator = '\x1F';
  std::optional<CsvHeader> without_numbers;
  for (const char mark : {'\t', ';', ',', no_separator}) {
    CsvHeader header = headings_in(line, mark);
    const bool several = header.names.size() > 1;
    const Record record = header.record(header.names);
    if ((several || mark == no_separator) && columns.has_numbers(record)) return header;
    if (several && columns.has_target(record)) without_numbers = header;
  }
  return without_numbers;
}

std::optional<CsvHeader> CsvHeader::of_form(std::string_view line, const Columns& columns) {
  for (const char mark : {'\t', ';', ','}) {
    CsvHeader header = headings_in(line, mark);
    std::vector<Question> found;
    for (std::size_t column = 0; column < header.names.size(); ++column) {
      if (auto puzzle = columns.question_in(header.names[column]))
        found.push_back({column, *puzzle});
    }
    for (const Question& each : found) {
      // A quiz adds columns such as "Q1: 4 1 8 7 [Score]", which hold no answers.
      const auto is_quoted = [&](const Question& other) {
        const std::string& heading = header.names[each.column];
        const std::string& quoted = header.names[other.column];
        return heading.find(quoted) != std::string::npos && heading != quoted &&
               each.puzzle.numbers == other.puzzle.numbers &&
               each.puzzle.target == other.puzzle.target;
      };
      if (std::ranges::none_of(found, is_quoted)) header.questions.push_back(each);
    }
    if (header.names.size() > 1 && !header.questions.empty()) return header;
  }
  return std::nullopt;
}

void CsvHeader::read_row(std::string_view text, Names& cells) const {
  bool surplus = false;
  CsvRow row(separator, [&](std::string_view cell) {
    if (cells.size() < names.size()) {
      const bool is_guarded = cell.starts_with('\'') && is_like_formula(cell.substr(1));
      cells.emplace_back(cell.substr(is_guarded ? 1 : 0));
    } else if (!trim(cell).empty()) {
      surplus = true;
    }
  });
  require(row.add(text) == Quoting::closed, "a quoted cell has no closing quote at its end");
  if (surplus) {
    throw InvalidInput("the row has more cells than the header's " + std::to_string(names.size()) +
                       ": put quotes around a cell that holds the separator");
  }
}

std::optional<std::size_t> CsvHeader::column_named(std::string_view name, std::size_t from) const {
  for (std::size_t column = from; column < names.size(); ++column) {
    if (names[column].size() == name.size() && equal_ignoring_case(names[column], name))
      return column;
  }
  return std::nullopt;
}

Record CsvHeader::record(const Names& cells) const {
  return [this, &cells](std::string_view name) -> Cell {
    // A first column with no heading is the index that pandas writes, and a spreadsheet may leave
    // out the empty cells at the end of a row.
    if (const auto column = column_named(name, name.empty() ? 1 : 0))
      return {*column < cells.size() ? cells[*column] : "", false, true};
    // A path may lead into the JSON in a cell. What is not there is null, as in the header.
    for (std::size_t column = 0; column < std::min(names.size(), cells.size()); ++column) {
      const std::size_t dot = names[column].size();
      if (dot >= name.size() || name[dot] != '.' ||
          !equal_ignoring_case(names[column], name.substr(0, dot)))
        continue;
      const Cell cell = find_inside(cells[column], name.substr(dot + 1));
      return cell.present ? cell : Cell{"", true, true};
    }
    return {};
  };
}

}  // namespace twentyfour::cli
