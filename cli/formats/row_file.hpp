#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/csv.hpp"
#include "formats/json_list.hpp"
#include "io/input.hpp"
#include "twentyfour/columns.hpp"

namespace twentyfour::cli {

/// Cuts plain text, CSV, JSON Lines or a JSON list into rows, in constant memory. Only an object
/// that holds the rows is read whole. Cutting is quick and in order; parsing is a step apart, so
/// that threads can share it.
class RowFile {
 public:
  /// Reads far enough to know the format. Throws InvalidInput if no row could be read in it.
  RowFile(Input& input, ColumnSetup setup);

  /// The next rows that are not empty: enough to repay starting threads, in little memory. Unless
  /// `fill`, it waits only for the first, so that rows that come slowly are answered as they come.
  /// Empty at the end of the file. Throws InvalidInput for a fault of the whole file.
  std::vector<RawRow> next_block(bool fill);

  /// Throws InvalidInput if none of the rows can be read and they share a cause, so that a
  /// file of the wrong shape gets one message.
  void require_some_row(const std::vector<RawRow>& rows) const;

  /// Any thread may call this. Throws InvalidInput, but fills in `kept` even then.
  Entry parse(const RawRow& row, std::vector<Cell>& kept) const;

  const Columns& columns() const { return columns_; }
  /// Empty unless the file is a table.
  const std::optional<CsvHeader>& header() const { return header_; }
  bool is_form() const { return header_ && !header_->questions.empty(); }

 private:
  /// Thrown where the reader would have to wait and may not.
  struct NotYet {};

  bool starts_whole_object();
  void choose_newline();
  void choose_format();
  void start_form(std::size_t end_of_search);
  void start_table(std::size_t header_start, std::size_t header_end);
  void choose_json_columns(const std::vector<RawRow>& rows, bool may_change);
  bool is_puzzle(std::string_view line) const;
  bool is_blank(std::string_view line) const;

  std::optional<RawRow> next_item();
  std::optional<RawRow> next_row();
  bool extend();
  /// The end of the line that has the offset `from` in the window, or npos past `longest_row`.
  std::size_t end_of_line(std::size_t from);
  /// Goes on from the first line of a CSV row while a quoted cell is open.
  std::size_t end_of_csv_row(std::size_t first_end);
  void consume_lines(std::size_t end);
  void skip_long_line();

  Input& input_;
  Columns columns_;
  char newline_ = '\n';
  bool is_json_ = false;
  std::optional<JsonList> list_;
  /// Whether an item of `list_` may hold rows, and those of the last that are still to come.
  bool has_wrappers_ = false;
  std::deque<RawRow> inner_rows_;
  std::optional<CsvHeader> header_;
  bool has_rows_ = false;
  bool may_wait_ = true;
  bool in_long_line_ = false;
  std::uint64_t line_ = 1;
  /// A quote was left open before this line, so the lines up to it are rows by themselves.
  std::uint64_t single_lines_until_ = 0;
};

}  // namespace twentyfour::cli
