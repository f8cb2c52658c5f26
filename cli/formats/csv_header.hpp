#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/fields.hpp"

namespace twentyfour::cli {

/// The columns of a CSV file, as its header gives them.
class CsvHeader {
 public:
  /// Empty unless the line names a column of numbers, or of targets among others.
  static std::optional<CsvHeader> from_line(std::string_view line);

  /// Throws InvalidInput if no column has the numbers, or two have one name.
  void validate() const;
  /// Throws InvalidInput.
  Entry parse_row(std::string_view text) const;

  char delimiter() const { return delimiter_; }

 private:
  bool has_numbers() const;

  char delimiter_ = ',';
  /// For each column, its place in `field_names`.
  std::vector<std::optional<std::size_t>> columns_;
};

}  // namespace twentyfour::cli
