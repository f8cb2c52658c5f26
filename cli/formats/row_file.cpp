#include "formats/row_file.hpp"

#include <algorithm>
#include <utility>

#include "twentyfour/json.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::cli {
namespace {

constexpr std::size_t most_title_lines = 50;
constexpr std::size_t most_rows_in_block = 8192;
/// Plain text has no columns to choose from its first block, and a small one stays in the cache.
constexpr std::size_t most_plain_rows_in_block = 1024;
constexpr std::size_t most_bytes_in_block = 1U << 20U;

constexpr std::string_view about_columns = "; --column ROLE=NAME says where things are";

/// Whether two lines that each seem to head a form are rather rows of one column of puzzles.
bool has_puzzle_in_each_row(const CsvHeader& first, const CsvHeader& later) {
  const Question& above = first.questions.front();
  const Question& below = later.questions.front();
  return first.questions.size() == 1 && above.column == below.column &&
         !std::ranges::is_permutation(above.puzzle.numbers, below.puzzle.numbers);
}

}  // namespace

RowFile::RowFile(Input& input, ColumnSetup setup) : input_(input), columns_(std::move(setup)) {
  if (JsonList::starts(input_)) {
    is_json_ = true;
    list_.emplace();
    return;
  }
  choose_newline();
  if (starts_whole_object()) {
    is_json_ = has_wrappers_ = true;
    list_.emplace(longest_object);
    return;
  }
  choose_format();
  if (const auto name = columns_.missing(); name && !is_json_) {
    throw InvalidInput(input_.name() + " has no header with a column named " + in_quotes(*name));
  }
}

// Whether the file starts with an object that is no line of JSON Lines: it is laid out over several
// lines, or it holds the rows.
bool RowFile::starts_whole_object() {
  std::size_t start = 0;
  while (start < longest_row && (start < input_.window().size() || extend()) &&
         is_space(input_.window()[start]))
    ++start;
  if (!input_.window().substr(start).starts_with('{')) return false;
  const std::size_t end = end_of_line(start);
  if (end == std::string_view::npos)
    return input_.window().substr(0, longest_row).find("[{") != end;
  const std::string_view line = trim(input_.window().substr(start, end - start));
  if (line.ends_with('}')) return !columns_.rows_inside(line).empty();
  if (line.ends_with('{') || line.ends_with('[')) return true;
  if (end == input_.window().size()) return false;
  const std::size_t next_end = end_of_line(end + 1);
  return trim(input_.window().substr(end, next_end - end)).starts_with('"');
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
  std::size_t searched = 0;
  for (std::size_t start = 0, lines = 0; lines < most_title_lines;) {
    const std::size_t end = end_of_line(start);
    const std::string_view whole_line = input_.window().substr(start, end - start);
    const std::string_view line = trim(whole_line);
    is_json_ = !header_ && line.starts_with('{');
    if (is_json_ || end == std::string_view::npos) break;
    searched = end;
    const bool is_last = end == input_.window().size();
    if (header_ && is_puzzle(line)) break;
    if (auto header = CsvHeader::from_line(whole_line.substr(0, whole_line.find('\r')), columns_)) {
      header_ = std::move(header);
      header_start = start;
      header_end = end;
    } else if (!is_blank(line)) {
      if (is_puzzle(line)) break;
      ++lines;
    }
    if (is_last || end > longest_row) break;
    start = end + 1;
  }
  if (header_) return start_table(header_start, header_end);
  if (!is_json_) start_form(searched);
}

// A form's header is the first line with the most questions and headings, which a title has not.
void RowFile::start_form(std::size_t end_of_search) {
  const std::string_view text = input_.window().substr(0, end_of_search);
  const auto merit = [](const CsvHeader& form) {
    return std::pair(form.questions.size(),
                     std::ssize(form.names) - std::ranges::count(form.names, ""));
  };
  std::string_view chosen;
  for (const std::string_view line : words_of(text, {&newline_, 1})) {
    auto form = CsvHeader::of_form(line.substr(0, line.find('\r')), columns_);
    if (!form) continue;
    if (!header_ || merit(*form) > merit(*header_)) {
      header_ = std::move(form);
      chosen = line;
    } else if (has_puzzle_in_each_row(*header_, *form)) {
      header_.reset();
      break;
    }
  }
  if (!header_) return;
  const auto start = static_cast<std::size_t>(chosen.data() - text.data());
  start_table(start, start + chosen.size());
}

void RowFile::start_table(std::size_t header_start, std::size_t header_end) {
  if (header_start > 0) consume_lines(header_start - 1);
  const CsvHeader& header = header_.value();
  const auto refuse = [this](const std::string& fault) {
    throw InvalidInput(input_.name() + ", line " + std::to_string(line_) + ": the header has " +
                       fault);
  };
  const Record names = header.record(header.names);
  const auto only_one = [&](std::string_view name) {
    const auto is_it = [name](const std::string& own) { return equal_ignoring_case(own, name); };
    if (std::ranges::count_if(header.names, is_it) > 1)
      refuse("two columns named " + in_quotes(name));
    return names(name);
  };
  columns_.choose(only_one, true);
  if (const auto name = columns_.missing()) {
    refuse("no column named " + in_quotes(*name) + ", only " +
           printable(trim(input_.window().substr(0, header_end - header_start)), 200));
  }
  for (const Question& question : header.questions) {
    if (question.puzzle.numbers.empty())
      refuse(in_quotes(header.names[question.column]) + ", which states more than one puzzle");
  }
  if (!is_form() && !columns_.has_numbers(names)) {
    refuse("no column named numbers, nums or cards" + std::string(about_columns));
  }
  consume_lines(header_end - header_start);
}

bool RowFile::is_puzzle(std::string_view line) const {
  // A lone number may be a title, and so may a year, though it reads as four cards.
  const bool is_like_year = line.size() == 4 && (line.starts_with("19") || line.starts_with("20"));
  if (is_like_year && is_digits(line)) return false;
  try {
    std::vector<Cell> kept;
    return parse({line_, std::string(line)}, kept).hand.numbers.size() > 1;
  } catch (const InvalidInput&) {
    return false;
  }
}

bool RowFile::is_blank(std::string_view line) const {
  const std::size_t first = line.find_first_not_of(" \t\r,;\"");
  return first == std::string_view::npos || (line[first] == '#' && !header_);
}

std::vector<RawRow> RowFile::next_block(bool fill) {
  fill = fill || input_.is_file();
  std::vector<RawRow> rows;
  const std::size_t most_rows = is_json_ || header_ ? most_rows_in_block : most_plain_rows_in_block;
  bool ended = false;
  try {
    for (std::size_t bytes = 0; rows.size() < most_rows && bytes < most_bytes_in_block;) {
      may_wait_ = fill || rows.empty();
      std::optional<RawRow> row = list_ ? next_item() : next_row();
      ended = !row;
      if (!row) break;
      for (; header_ && row->question + 1 < header_->questions.size(); ++row->question)
        bytes += rows.emplace_back(*row).text.size();
      bytes += rows.emplace_back(std::move(*row)).text.size();
    }
  } catch (const NotYet&) {
    // The part that has come stays in the window for the next call.
  } catch (const InvalidInput&) {
    // The next call meets the same fault.
    if (may_wait_ || has_wrappers_) throw;
  }
  // Only a block that is always full may revise a choice, or a slow pipe would read differently.
  if (is_json_) choose_json_columns(rows, fill && !has_rows_);
  has_rows_ = has_rows_ || !rows.empty();
  if (const auto name = columns_.missing(); name && has_rows_ && ended && may_wait_) {
    throw InvalidInput(input_.name() + " has no field named " + in_quotes(*name));
  }
  return rows;
}

void RowFile::choose_json_columns(const std::vector<RawRow>& rows, bool may_change) {
  for (const RawRow& row : rows) {
    if (!may_change && columns_.is_chosen()) return;
    try {
      JsonMembers members;
      read_members(row.text, members);
      columns_.choose(record_of(members), may_change);
    } catch (const InvalidInput&) {
      // It is reported in its turn, as a bad row.
    }
  }
}

std::optional<RawRow> RowFile::next_item() {
  if (inner_rows_.empty()) {
    std::optional<RawRow> item = list_.value().next(input_, [this] { return extend(); });
    if (!item || !has_wrappers_) return item;
    const std::string_view text = item->text;
    std::size_t counted_to = 0;
    for (InnerRow& row : columns_.rows_inside(text)) {
      const std::string_view passed = text.substr(counted_to, row.offset - counted_to);
      item->line += static_cast<std::uint64_t>(std::ranges::count(passed, '\n'));
      counted_to = row.offset;
      inner_rows_.push_back({item->line, std::move(row.json)});
    }
    if (inner_rows_.empty()) inner_rows_.push_back(std::move(*item));
  }
  RawRow row = std::move(inner_rows_.front());
  inner_rows_.pop_front();
  // Rows that share a line are numbered as if each had its own.
  row.line = std::max(row.line, line_);
  line_ = row.line + 1;
  return row;
}

std::optional<RawRow> RowFile::next_row() {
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
    if (!is_blank(text)) return RawRow{line, std::string(text)};
  }
  return std::nullopt;
}

void RowFile::require_some_row(const std::vector<RawRow>& rows) const {
  // A few rows with one fault may be only slips.
  constexpr std::size_t fewest_alike = 20;
  std::string first;
  std::size_t alike = 0;
  bool is_unclear = false;
  for (const RawRow& row : rows) {
    try {
      std::vector<Cell> kept;
      parse(row, kept);
      return;
    } catch (const InvalidInput& error) {
      if (first.empty()) {
        first = error.what();
        is_unclear = dynamic_cast<const UnclearColumns*>(&error) != nullptr;
      }
      alike += first == error.what() ? 1U : 0U;
    }
  }
  if (is_unclear ? rows.size() < 2 : alike < fewest_alike) return;
  throw InvalidInput(input_.name() + ": none of the first " + counted(rows.size(), "row") +
                     " can be read; line " + std::to_string(rows.front().line) + ": " + first);
}

Entry RowFile::parse(const RawRow& row, std::vector<Cell>& kept) const {
  JsonMembers members;
  Names cells;
  const Record record = header_ ? header_->record(cells) : record_of(members);
  try {
    if (!row.fault.empty()) throw InvalidInput(std::string(row.fault));
    if (header_) {
      header_->read_row(row.text, cells);
    } else if (is_json_ && trim(row.text).starts_with('{')) {
      read_members(row.text, members);
    } else if (list_ && row.text.starts_with('[')) {
      read_members(row.text, members);
      members = {{"numbers", row.text}};
    } else if (is_json_) {
      throw InvalidInput("not a JSON object: each row is one {...}");
    } else {
      return columns_.read_line(row.text);
    }
    kept = columns_.kept(record);
    if (header_ && is_form()) {
      const auto& [column, puzzle] = header_->questions[row.question];
      return {puzzle, {{.text = column < cells.size() ? cells[column] : "", .kept = kept}}};
    }
    return columns_.read(record, header_ ? header_->separator : ',');
  } catch (const UnclearColumns& error) {
    throw UnclearColumns(error.what() + std::string(about_columns));
  } catch (const InvalidInput& error) {
    kept = columns_.kept(record);
    if (is_json_ || header_ || row.line > 1 || row.text.empty() || is_digit(row.text[0])) throw;
    throw UnclearColumns(error.what() + std::string(" (if this is a header, name a column numbers, "
                                                    "nums or cards, or use --column)"));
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
  CsvRow row(header_.value().separator, [](std::string_view /*cell*/) {});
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
