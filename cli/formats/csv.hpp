#pragma once

#include <csv.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twentyfour/columns.hpp"

namespace twentyfour::cli {

/// A cell of CSV that a spreadsheet shows as the text that it is.
std::string spreadsheet_cell(std::string cell);

enum class Quoting : std::uint8_t { closed, open, broken };

/// One row of CSV. libcsv reads each cell that starts with a quote, and others stay as they are.
class CsvRow {
 public:
  CsvRow(char separator, std::function<void(std::string_view cell)> visit);
  CsvRow(const CsvRow&) = delete;
  CsvRow& operator=(const CsvRow&) = delete;
  ~CsvRow() { csv_free(&parser_); }

  /// Takes the whole row, or one more line of a row that is still open.
  Quoting add(std::string_view text);

 private:
  bool feed(std::string_view text);

  csv_parser parser_ = {};
  char separator_;
  std::function<void(std::string_view)> visit_;
  bool in_quotes_ = false;
};

/// A column of a form, whose heading sets a puzzle and whose cells answer it.
struct Question {
  std::size_t column = 0;
  WrittenPuzzle puzzle = {};
};

struct CsvHeader {
  /// Empty unless the line names a column of numbers, or of targets among others.
  static std::optional<CsvHeader> from_line(std::string_view line, const Columns& columns);
  /// Empty unless some headings of the line set puzzles.
  static std::optional<CsvHeader> of_form(std::string_view line, const Columns& columns);

  /// Fills in a cell for each name as far as it can, and throws InvalidInput if the row is at
  /// fault.
  void read_row(std::string_view text, Names& cells) const;
  /// The first column from `from` on that has this heading, in any letter case.
  std::optional<std::size_t> column_named(std::string_view name, std::size_t from = 0) const;
  /// Both must outlive it.
  Record record(const Names& cells) const;

  char separator = ',';
  Names names = {};
  std::vector<Question> questions = {};
};

}  // namespace twentyfour::cli
