#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/csv.hpp"
#include "formats/row_cutter.hpp"
#include "twentyfour/columns.hpp"

namespace twentyfour::cli {

/// What a row says, and what stands beside it.
struct ParsedRow : Entry {
  /// One for each of ColumnSetup::kept.
  std::vector<Cell> kept = {};
  /// A table's cells. Where they cannot be told apart, the whole row is the first.
  Names cells = {};
  /// In a form, the heading of the answer's column.
  std::string_view question = {};

  /// A spreadsheet may leave out the empty cells at the end of a row.
  std::string cell(std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
};

/// Finds whether a file is plain text, CSV, JSON Lines or a JSON list, and reads its rows in
/// constant memory. Only an object that holds the rows is read whole. Cutting is quick and in
/// order; parsing is a step apart, so that threads can share it.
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

  /// Any thread may call this. Throws InvalidInput, but leaves only the Entry unfilled then.
  void parse(const RawRow& raw, ParsedRow& row) const;

  const Columns& columns() const { return columns_; }
  /// Empty unless the file is a table.
  const std::optional<CsvHeader>& header() const { return header_; }
  bool is_form() const { return header_ && !header_->questions.empty(); }

 private:
  /// A `wrapper` is an object that is laid out over several lines, or that holds the rows.
  enum class Json : std::uint8_t { none, lines, list, wrapper };

  bool starts_list();
  bool starts_wrapper();
  void choose_format();
  void start_form(std::size_t end_of_search);
  void start_table(std::size_t header_start);
  void choose_json_columns(const std::vector<RawRow>& rows, bool may_change);
  bool is_puzzle(std::string_view line) const;
  std::optional<RawRow> next_row();
  std::optional<RawRow> next_inner_row();

  Input& input_;
  RowCutter cutter_;
  Columns columns_;
  Json json_ = Json::none;
  std::optional<CsvHeader> header_;
  /// The rows of the last wrapper that are still to come.
  std::deque<RawRow> inner_rows_;
  /// 0 until a row has come.
  std::uint64_t last_line_ = 0;
};

}  // namespace twentyfour::cli
