#pragma once

#include <csv.h>

#include <cstdint>
#include <functional>
#include <string_view>

namespace twentyfour::cli {

enum class Quoting : std::uint8_t { closed, open, broken };

/// One row of CSV. All that is known of quoting is here, and comes from libcsv.
class CsvRow {
 public:
  explicit CsvRow(char delimiter);
  CsvRow(const CsvRow&) = delete;
  CsvRow& operator=(const CsvRow&) = delete;
  ~CsvRow() { csv_free(&parser_); }

  /// Takes the row a line at a time, to find where it ends.
  Quoting follow(std::string_view line);
  /// Takes the whole row, and visits each cell. False if a quote is left open.
  bool split(std::string_view row, std::function<void(std::string_view)> visit);

 private:
  csv_parser parser_ = {};
};

}  // namespace twentyfour::cli
