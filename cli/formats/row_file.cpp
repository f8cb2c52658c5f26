#include "formats/row_file.hpp"

#include <algorithm>
#include <utility>

#include "twentyfour/text.hpp"

namespace twentyfour::cli {
namespace {

constexpr std::size_t most_title_lines = 50;
constexpr std::size_t most_rows_in_block = 8192;
/// Plain text has no columns to choose from its first block, and a small one stays in the cache.
constexpr std::size_t most_plain_rows_in_block = 1024;
constexpr std::size_t most_bytes_in_block = 1U << 20U;

constexpr std::string_view about_columns = "; --column ROLE=NAME says where things are";

/// Whether a line is no row. Outside a table, that goes for a comment too.
bool is_blank(std::string_view line, bool in_table) {
  const std::size_t first = line.find_first_not_of(" \t\r,;\"");
  if (first == std::string_view::npos || (line[first] == '#' && !in_table)) return true;
  // Text that was copied from a chat may have Markdown's fences, "```csv" and "```", around it.
  return (line.starts_with("```") || line.starts_with("~~~")) &&
         std::ranges::all_of(trim(line, line.front()), is_letter);
}

/// Whether two lines that each seem to head a form are rather rows of one column of puzzles.
bool has_puzzle_in_each_row(const CsvHeader& first, const CsvHeader& later) {
  const Question& above = first.questions.front();
  const Question& below = later.questions.front();
  return first.questions.size() == 1 && above.column == below.column &&
         !std::ranges::is_permutation(above.puzzle.numbers, below.puzzle.numbers);
}

/// An item of a list may be a bare list of numbers.
void read_json_row(const std::string& text, bool is_item, JsonMembers& members) {
  const bool is_hand = is_item && text.starts_with('[');
  if (!is_hand && !trim(text).starts_with('{'))
    throw InvalidInput("not a JSON object: each row is one {...}");
  read_members(text, members);
  if (is_hand) members = {{"numbers", text}};
}

}  // namespace

RowFile::RowFile(Input& input, ColumnSetup setup)
    : input_(input), cutter_(input), columns_(std::move(setup)) {
  if (starts_list()) {
    json_ = Json::list;
    return;
  }
  cutter_.choose_newline();
  if (starts_wrapper()) json_ = Json::wrapper;
  if (json_ == Json::none) choose_format();
  if (const auto name = columns_.missing(); name && json_ == Json::none) {
    throw InvalidInput(input_.name() + " has no header with a column named " + in_quotes(*name));
  }
}

bool RowFile::starts_list() {
  const std::size_t start = cutter_.end_of_spaces(0);
  if (!input_.window().substr(start).starts_with('[')) return false;
  const std::size_t item = cutter_.end_of_spaces(start + 1);
  return input_.window().substr(item, 1).find_first_of("{[]") == 0;
}

bool RowFile::starts_wrapper() {
  const std::size_t start = cutter_.end_of_spaces(0);
  if (!input_.window().substr(start).starts_with('{')) return false;
  const std::size_t end = cutter_.end_of_line(start);
  if (end == std::string_view::npos)
    return input_.window().substr(0, longest_row).find("[{") != end;
  const std::string_view line = trim(input_.window().substr(start, end - start));
  if (line.ends_with('}')) return !columns_.rows_inside(line).empty();
  if (line.ends_with('{') || line.ends_with('[')) return true;
  if (end == input_.window().size()) return false;
  const std::size_t next_end = cutter_.end_of_line(end + 1);
  return trim(input_.window().substr(end, next_end - end)).starts_with('"');
}

// The first line that reads as a puzzle settles the format. The last header above it starts a
// table, and whatever is above that header is a title. With no header, nothing is skipped.
void RowFile::choose_format() {
  std::size_t header_start = 0;
  std::size_t searched = 0;
  for (std::size_t start = 0, lines = 0; lines < most_title_lines; start = searched + 1) {
    const std::size_t end = cutter_.end_of_line(start);
    const std::string_view whole_line = input_.window().substr(start, end - start);
    const std::string_view line = trim(whole_line);
    if (!header_ && line.starts_with('{')) json_ = Json::lines;
    if (json_ == Json::lines || end == std::string_view::npos) break;
    searched = end;
    if (header_ && is_puzzle(line)) break;
    if (auto header = CsvHeader::from_line(whole_line, columns_)) {
      header_ = std::move(header);
      header_start = start;
    } else if (!is_blank(line, header_.has_value())) {
      if (is_puzzle(line)) break;
      ++lines;
    }
    if (end == input_.window().size()) break;
  }
  if (header_) return start_table(header_start);
  if (json_ == Json::none) start_form(searched);
}

// A form's header is the first line with the most questions and headings, which a title has not.
void RowFile::start_form(std::size_t end_of_search) {
  const std::string_view text = input_.window().substr(0, end_of_search);
  const auto merit = [](const CsvHeader& form) {
    return std::pair(form.questions.size(),
                     std::ssize(form.names) - std::ranges::count(form.names, ""));
  };
  std::size_t header_start = 0;
  for (const std::string_view line : words_of(text, std::string{cutter_.newline()})) {
    auto form = CsvHeader::of_form(line, columns_);
    if (!form) continue;
    if (!header_ || merit(*form) > merit(*header_)) {
      header_ = std::move(form);
      header_start = static_cast<std::size_t>(line.data() - text.data());
    } else if (has_puzzle_in_each_row(*header_, *form)) {
      return header_.reset();
    }
  }
  if (header_) start_table(header_start);
}

void RowFile::start_table(std::size_t header_start) {
  if (header_start > 0) cutter_.skip_lines(header_start - 1);
  const RawRow heading = cutter_.next_line().value();
  const CsvHeader& header = header_.value();
  const auto refuse = [&](const std::string& fault) {
    throw InvalidInput(input_.name() + ", line " + std::to_string(heading.line) +
                       ": the header has " + fault);
  };
  const Record names = header.record(header.names);
  const auto only_one = [&](std::string_view name) {
    const auto first = header.column_named(name);
    if (first && header.column_named(name, *first + 1))
      refuse("two columns named " + in_quotes(name));
    return names(name);
  };
  columns_.choose(only_one, true);
  if (const auto name = columns_.missing()) {
    refuse("no column named " + in_quotes(*name) + ", only " + printable(trim(heading.text), 200));
  }
  for (const Question& question : header.questions) {
    if (question.puzzle.numbers.empty())
      refuse(in_quotes(header.names[question.column]) + ", which states more than one puzzle");
  }
  if (!is_form() && !columns_.has_numbers(names)) {
    refuse("no column named numbers, nums or cards" + std::string(about_columns));
  }
}

bool RowFile::is_puzzle(std::string_view line) const {
  // A lone number may be a title, and so may a year, though it reads as four cards.
  const bool is_like_year = line.size() == 4 && (line.starts_with("19") || line.starts_with("20"));
  if (is_like_year && is_digits(line)) return false;
  try {
    ParsedRow row;
    parse({1, std::string(line)}, row);
    return row.hand.numbers.size() > 1;
  } catch (const InvalidInput&) {
    return false;
  }
}

std::vector<RawRow> RowFile::next_block(bool fill) {
  fill = fill || input_.is_file();
  const bool is_first = last_line_ == 0;
  const bool is_plain = json_ == Json::none && !header_;
  const std::size_t most_rows = is_plain ? most_plain_rows_in_block : most_rows_in_block;
  std::vector<RawRow> rows;
  bool ended = false;
  try {
    for (std::size_t bytes = 0; rows.size() < most_rows && bytes < most_bytes_in_block;) {
      cutter_.may_wait = fill || rows.empty();
      std::optional<RawRow> row = next_row();
      ended = !row;
      if (!row) break;
      // Rows of JSON that share a line are numbered as if each had its own.
      last_line_ = row->line = std::max(row->line, last_line_ + 1);
      for (; header_ && row->question + 1 < header_->questions.size(); ++row->question)
        bytes += rows.emplace_back(*row).text.size();
      bytes += rows.emplace_back(std::move(*row)).text.size();
    }
  } catch (const RowCutter::NotYet&) {
    // The part that has come stays in the window for the next call.
  } catch (const InvalidInput&) {
    // The next call meets the same fault.
    if (cutter_.may_wait || json_ == Json::wrapper) throw;
  }
  // Only a block that is always full may revise a choice, or a slow pipe would read differently.
  if (json_ != Json::none) choose_json_columns(rows, fill && is_first);
  if (const auto name = columns_.missing(); name && last_line_ > 0 && ended && cutter_.may_wait) {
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

std::optional<RawRow> RowFile::next_row() {
  if (json_ == Json::list) return cutter_.next_item(false);
  if (json_ == Json::wrapper) return next_inner_row();
  while (true) {
    auto row = header_ ? cutter_.next_line(header_->separator) : cutter_.next_line();
    if (!row || !row->fault.empty() || !is_blank(row->text, header_.has_value())) return row;
  }
}

std::optional<RawRow> RowFile::next_inner_row() {
  if (inner_rows_.empty()) {
    std::optional<RawRow> item = cutter_.next_item(true);
    if (!item) return item;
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
  return row;
}

void RowFile::require_some_row(const std::vector<RawRow>& rows) const {
  // A few rows with one fault may be only slips.
  constexpr std::size_t fewest_alike = 20;
  std::string first;
  std::size_t alike = 0;
  bool is_unclear = false;
  for (const RawRow& row : rows) {
    try {
      ParsedRow parsed;
      return parse(row, parsed);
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

void RowFile::parse(const RawRow& raw, ParsedRow& row) const {
  const Question* question = is_form() ? &header_->questions[raw.question] : nullptr;
  if (question != nullptr) row.question = header_->names[question->column];
  Entry& entry = row;
  JsonMembers members;
  const Record record = header_ ? header_->record(row.cells) : record_of(members);
  bool is_split = false;
  try {
    if (!raw.fault.empty()) throw InvalidInput(std::string(raw.fault));
    if (header_) {
      header_->read_row(raw.text, row.cells);
    } else if (json_ != Json::none) {
      read_json_row(raw.text, json_ != Json::lines, members);
    } else {
      entry = columns_.read_line(raw.text);
      return;
    }
    is_split = true;
    row.kept = columns_.kept(record);
    entry = question != nullptr
                ? Entry{question->puzzle, {{.text = row.cell(question->column), .kept = row.kept}}}
                : columns_.read(record, header_ ? header_->separator : ',');
  } catch (const UnclearColumns& error) {
    throw UnclearColumns(error.what() + std::string(about_columns));
  } catch (const InvalidInput& error) {
    row.kept = columns_.kept(record);
    if (header_ && !is_split) row.cells = {raw.text};
    if (json_ != Json::none || header_ || raw.line > 1 || raw.text.empty() || is_digit(raw.text[0]))
      throw;
    throw UnclearColumns(error.what() + std::string(" (if this is a header, name a column numbers, "
                                                    "nums or cards, or use --column)"));
  }
}

}  // namespace twentyfour::cli
