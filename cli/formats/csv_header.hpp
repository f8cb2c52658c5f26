#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/fields.hpp"

namespace twentyfour::cli {

/// The columns of a CSV file. The Fields must outlive it.
class CsvHeader {
 public:
  /// Empty unless the line names a column of numbers, or of targets among others.
  static std::optional<CsvHeader> from_line(std::string_view line, const Fields& fields);

  /// Throws InvalidInput if a column that is needed is missing, or two have its name.
  void validate() const;
  /// Fills in the row's cells as far as it can, and then throws InvalidInput if it is at fault.
  void read_row(std::string_view text, Cells& cells) const;

  char delimiter() const { return delimiter_; }

 private:
  CsvHeader(std::string_view line, char delimiter, const Fields& fields);
  bool has(bool (Fields::*kind)(std::size_t) const) const;

  const Fields* fields_;
  char delimiter_;
  std::string line_;
  /// For each column, its place among the fields.
  std::vector<std::optional<std::size_t>> columns_;
};

}  // namespace twentyfour::cli
