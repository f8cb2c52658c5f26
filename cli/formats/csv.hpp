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

/// Whether a spreadsheet would run the cell. An apostrophe in front prevents that, and is not read.
bool is_like_formula(std::string_view cell);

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
  /// Both must outlive it.
  Record record(const Names& cells) const;

  char separator = ',';
  Names names = {};
  std::vector<Question> questions = {};
};

}  // namespace twentyfour::cli
