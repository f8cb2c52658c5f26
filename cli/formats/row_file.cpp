#include "formats/row_file.hpp"

#include <algorithm>
#include <cctype>

#include "formats/csv.hpp"
#include "formats/json.hpp"
#include "formats/text.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::cli {
namespace {

constexpr std::size_t most_title_lines = 50;
// How long to wait for a header below what may be a title, before calling that line a bad row.
constexpr std::chrono::milliseconds patience_for_header(500);

}  // namespace

RowFile::RowFile(Input& input, Layout layout) : input_(input), fields_(std::move(layout)) {
  begin_text(input_);
  if (JsonList::starts(input_)) {
    is_json_ = true;
    list_.emplace();
    return;
  }
  choose_newline();
  choose_format();
  if (const Names named = fields_.named(); !named.empty() && !is_json_ && !header_) {
    const std::string name = fields_.layout().numbers.empty() ? std::string(names_for_numbers)
                                                              : in_quotes(named.front());
    throw InvalidInput(input_.name() + " has no header with a column named " + name);
  }
}

// A spreadsheet on a Mac may end its lines with a carriage return alone.
void RowFile::choose_newline() {
  for (std::size_t at = 0; at < longest_row && (at < input_.window().size() || extend()); ++at) {
    const std::string_view text = input_.window();
    if (text[at] == '\n') return;
    if (at > 0 && text[at - 1] == '\r' && text[at] != '\r') {
      newline_ = '\r';
      return;
    }
  }
}

// The first line that reads as a puzzle settles the format. The last header above it starts a
// table, and whatever is above that header is a title. With no header, nothing is skipped.
void RowFile::choose_format() {
  std::size_t header_start = 0;
  std::size_t header_end = 0;
  for (std::size_t start = 0, lines = 0; lines < most_title_lines;) {
    const std::size_t end = end_of_line(start);
    const std::string_view whole_line = input_.window().substr(start, end - start);
    const std::string_view line = trim(whole_line);
    is_json_ = !header_ && line.starts_with('{');
    if (is_json_ || end == std::string_view::npos) break;
    const bool is_last = end == input_.window().size();
    if (header_ && is_puzzle(line)) break;
    if (auto header = CsvHeader::from_line(whole_line.substr(0, whole_line.find('\r')), fields_)) {
      header_ = std::move(header);
      header_start = start;
      header_end = end;
    } else if (!is_blank(line)) {
      const bool more_has_come = end + 1 < input_.window().size();
      if (is_puzzle(line) || !(more_has_come || input_.ready(patience_for_header))) break;
      ++lines;
    }
    if (is_last || end > longest_row) break;
    start = end + 1;
  }
  if (header_) start_table(header_start, header_end);
}

void RowFile::start_table(std::size_t header_start, std::size_t header_end) {
  if (header_start > 0) consume_lines(header_start - 1);
  try {
    header_->validate();
  } catch (const InvalidInput& error) {
    throw InvalidInput(input_.name() + ", line " + std::to_string(line_) + ": " + error.what());
  }
  consume_lines(header_end - header_start);
}

bool RowFile::is_puzzle(std::string_view line) const {
  try {
    // A lone number may be a title, such as a year.
    return parse({line_, line}).hand.numbers.size() > 1;
  } catch (const InvalidInput&) {
    return false;
  }
}

bool RowFile::is_blank(std::string_view line) const {
  const std::size_t first = line.find_first_not_of(" \t\r,;\"");
  return first == std::string_view::npos || (line[first] == '#' && !header_);
}

std::optional<RawRow> RowFile::next(bool may_wait) {
  may_wait_ = may_wait;
  try {
    if (list_) return list_->next(input_, [this] { return extend(); });
    if (in_long_line_) skip_long_line();
    while (!input_.window().empty() || extend()) {
      const std::uint64_t line = line_;
      std::size_t end = end_of_line(0);
      if (end == std::string_view::npos) {
        in_long_line_ = true;
        return RawRow{line, {}, row_too_long};
      }
      if (header_ && line >= single_lines_until_) end = end_of_csv_row(end);
      std::string_view text = input_.window().substr(0, end);
      consume_lines(end);
      while (text.ends_with('\r')) text.remove_suffix(1);
      if (!is_blank(text)) return RawRow{line, text};
    }
  } catch (const NotYet&) {
    // The part that has come stays in the window for the next call.
  }
  return std::nullopt;
}

Entry RowFile::parse(const RawRow& row, Cells* kept) const {
  if (row.fault.empty() && !is_json_ && !header_) return parse_plain(row);
  Cells cells(fields_.names().size());
  try {
    if (!row.fault.empty()) throw InvalidInput(std::string(row.fault));
    is_json_ ? read_json_row(row.text, fields_, cells) : header_->read_row(row.text, cells);
  } catch (const InvalidInput&) {
    if (kept != nullptr) *kept = fields_.kept(cells);
    throw;
  }
  if (kept != nullptr) *kept = fields_.kept(cells);
  return fields_.entry(cells);
}

Entry RowFile::parse_plain(const RawRow& row) const {
  try {
    return fields_.entry(row.text);
  } catch (const InvalidInput& error) {
    if (row.line > 1 || std::isdigit(static_cast<unsigned char>(row.text.front())) != 0) throw;
    throw InvalidInput(std::string(error.what()) + " (if this is a header, name a column " +
                       std::string(names_for_numbers) + ", or use --column)");
  }
}

bool RowFile::extend() {
  if (!may_wait_ && !input_.ready()) throw NotYet{};
  return input_.extend();
}

std::size_t RowFile::end_of_line(std::size_t from) {
  for (std::size_t searched = from;;) {
    const std::size_t end = input_.window().find(newline_, searched);
    searched = std::min(end, input_.window().size());
    if (searched > longest_row) return std::string_view::npos;
    if (end != std::string_view::npos || !extend()) return searched;
  }
}

std::size_t RowFile::end_of_csv_row(std::size_t first_end) {
  if (input_.window().substr(0, first_end).find('"') == std::string_view::npos) return first_end;
  CsvRow row(header_->delimiter());
  std::uint64_t line = line_;
  for (std::size_t start = 0, end = first_end; end != std::string_view::npos; ++line) {
    const Quoting quoting = row.follow(input_.window().substr(start, end - start));
    if (quoting == Quoting::closed) return end;
    if (quoting == Quoting::broken || end == input_.window().size()) break;
    start = end + 1;
    end = end_of_line(start);
  }
  // A stray quote spoils its own line, not those that follow.
  single_lines_until_ = line;
  return first_end;
}

void RowFile::consume_lines(std::size_t end) {
  const std::string_view text = input_.window().substr(0, end);
  ++line_;
  if (header_) line_ += static_cast<std::uint64_t>(std::ranges::count(text, newline_));
  input_.consume(std::min(end + 1, input_.window().size()));
}

void RowFile::skip_long_line() {
  while (input_.window().find(newline_) == std::string_view::npos) {
    input_.consume(input_.window().size());
    if (!extend()) break;
  }
  consume_lines(std::min(input_.window().find(newline_), input_.window().size()));
  in_long_line_ = false;
}

}  // namespace twentyfour::cli
