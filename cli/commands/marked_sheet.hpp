#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "formats/row_file.hpp"
#include "io/whole_file.hpp"
#include "settings.hpp"

namespace twentyfour::cli {

/// A table written back for a spreadsheet, with `reason` and `message` after each answer.
class MarkedSheet {
 public:
  /// Throws InvalidInput unless both files are tables, or if they are one file.
  MarkedSheet(const std::string& path, const std::string& input_path, const RowFile& input);

  void add(const RawRow& raw, const Row& row);
  void commit() { file_.commit(); }

 private:
  /// `marks` has a reason and a message for each column of answers.
  void write_row(Names cells, const Names& marks);

  const CsvHeader& header_;
  char separator_;
  std::vector<std::size_t> answer_columns_;
  /// Those of the row that is under way.
  Names marks_;
  WholeFile file_;
};

}  // namespace twentyfour::cli
