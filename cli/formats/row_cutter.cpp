#include "formats/row_cutter.hpp"

#include <algorithm>
#include <utility>

#include "formats/csv.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::cli {
namespace {

constexpr std::string_view row_too_long = "the row is longer than 4 MiB";
/// An object that holds the rows is read whole.
constexpr std::size_t longest_object = std::size_t{1} << 30U;
constexpr std::string_view object_too_long =
    "the object is longer than 1 GiB: save its rows as JSON Lines";

}  // namespace

bool RowCutter::reach(std::size_t offset) {
  if (offset < input_.window().size()) return true;
  if (!may_wait && !input_.ready()) throw NotYet{};
  return input_.extend();
}

// A spreadsheet on a Mac may end its lines with a carriage return alone.
void RowCutter::choose_newline() {
  for (std::size_t at = 0; at < longest_row && newline_ == '\n' && reach(at); ++at) {
    const std::string_view text = input_.window();
    if (text[at] == '\n') return;
    if (at > 0 && text[at - 1] == '\r' && text[at] != '\r') newline_ = '\r';
  }
}

std::size_t RowCutter::end_of_spaces(std::size_t from) {
  while (from < longest_row && reach(from) && is_space(input_.window()[from])) ++from;
  return from;
}

std::size_t RowCutter::end_of_line(std::size_t from) {
  for (std::size_t searched = from;;) {
    const std::size_t end = input_.window().find(newline_, searched);
    searched = std::min(end, input_.window().size());
    if (searched > longest_row) return std::string_view::npos;
    if (end != std::string_view::npos || !reach(searched)) return searched;
  }
}

void RowCutter::skip_lines(std::size_t end) {
  const std::string_view text = input_.window().substr(0, end);
  for (std::size_t at = 0; (at = text.find(newline_, at)) != std::string_view::npos; ++at) ++line_;
  ++line_;
  input_.consume(std::min(text.size() + 1, input_.window().size()));
}

std::optional<RawRow> RowCutter::next_line(std::optional<char> separator) {
  if (in_long_line_) {
    while (reach(0) && input_.window().find(newline_) == std::string_view::npos)
      input_.consume(input_.window().size());
    skip_lines(input_.window().find(newline_));
    in_long_line_ = false;
  }
  if (!reach(0)) return std::nullopt;
  const std::uint64_t line = line_;
  std::size_t end = end_of_line(0);
  in_long_line_ = end == std::string_view::npos;
  if (in_long_line_) return RawRow{line, {}, row_too_long};
  if (separator && line >= single_lines_until_) end = end_of_csv_row(end, *separator);
  std::string_view text = input_.window().substr(0, end);
  skip_lines(end);
  while (text.ends_with('\r')) text.remove_suffix(1);
  return RawRow{line, std::string(text)};
}

std::size_t RowCutter::end_of_csv_row(std::size_t first_end, char separator) {
  if (input_.window().substr(0, first_end).find('"') == std::string_view::npos) return first_end;
  CsvRow row(separator, [](std::string_view /*cell*/) {});
  std::uint64_t line = line_;
  for (std::size_t start = 0, end = first_end; end != std::string_view::npos; ++line) {
    const Quoting quoting = row.add(input_.window().substr(start, end - start));
    if (quoting == Quoting::closed) return end;
    if (quoting == Quoting::broken || end == input_.window().size()) break;
    start = end + 1;
    end = end_of_line(start);
  }
  // A stray quote spoils its own line, not those that follow.
  single_lines_until_ = line;
  return first_end;
}

std::optional<RawRow> RowCutter::next_item(bool holds_rows) {
  bool ended = false;
  while (!ended && reach(item_.length)) {
    const char letter = input_.window()[item_.length];
    if (item_.line == 0 && skip_between_items(letter)) {
      input_.consume(1);
    } else {
      if (item_.line == 0) item_.line = line_;
      ended = ends_item(letter);
      if (++item_.length > (holds_rows ? longest_object : longest_row)) {
        item_.too_long = true;
        input_.consume(std::exchange(item_.length, 0));
      }
    }
    if (letter == '\n') ++line_;
  }
  const Item item = std::exchange(item_, {});
  const std::string_view text = input_.window().substr(0, item.length);
  input_.consume(item.length);
  if (!ended && std::exchange(in_list_, false)) {
    const std::uint64_t line = item.line == 0 ? line_ : item.line;
    return RawRow{line, {}, "the file ends before its list does: a } or ] is missing"};
  }
  if (item.line == 0) return std::nullopt;
  if (!item.too_long) return RawRow{item.line, std::string(text)};
  return RawRow{item.line, {}, holds_rows ? object_too_long : row_too_long};
}

bool RowCutter::skip_between_items(char letter) {
  if (letter != (in_list_ ? ']' : '[')) return letter == ',' || is_space(letter);
  in_list_ = !in_list_;
  return true;
}

bool RowCutter::ends_item(char letter) {
  if (item_.in_string) {
    // No string holds a bare line break, so a missing quote spoils only its own item.
    item_.in_string = letter != '\n' && (letter != '"' || item_.escaped);
    item_.escaped = letter == '\\' && !item_.escaped;
    return false;
  }
  item_.in_string = letter == '"';
  if (letter == '{' || letter == '[') ++item_.depth;
  const bool closes = letter == '}' || letter == ']';
  if (item_.depth > 0) return closes && --item_.depth == 0;
  // What is left is no object, and ends where the next item or the end of the list begins.
  if (letter == ']') in_list_ = false;
  return closes || letter == ',';
}

}  // namespace twentyfour::cli
