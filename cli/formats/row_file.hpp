#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/csv_header.hpp"
#include "formats/fields.hpp"
#include "formats/json_list.hpp"
#include "io/input.hpp"

namespace twentyfour::cli {

/// Cuts plain text, CSV, JSON Lines or a JSON list into rows, in constant memory. Cutting is quick
/// and in order; parsing is a step apart, so that threads can share it.
class RowFile {
 public:
  /// Reads far enough to know the format. Throws InvalidInput if no row could be read in it.
  explicit RowFile(Input& input, Layout layout = {});
  RowFile(const RowFile&) = delete;
  RowFile& operator=(const RowFile&) = delete;

  /// The next row that is not empty. Its text lasts until the next call. Empty at the end of the
  /// file or, unless `may_wait`, if the row has not arrived yet.
  std::optional<RawRow> next(bool may_wait = true);

  /// Any thread may call this. Throws InvalidInput, but fills in `kept` even then.
  Entry parse(const RawRow& row, Cells* kept = nullptr) const;

  const Layout& layout() const { return fields_.layout(); }

 private:
  /// Thrown where the reader would have to wait and may not.
  struct NotYet {};

  void choose_newline();
  void choose_format();
  void start_table(std::size_t header_start, std::size_t header_end);
  Entry parse_plain(const RawRow& row) const;
  bool is_puzzle(std::string_view line) const;
  bool is_blank(std::string_view line) const;

  bool extend();
  /// The end of the line that has the offset `from` in the window, or npos past `longest_row`.
  std::size_t end_of_line(std::size_t from);
  /// Goes on from the first line of a CSV row while a quoted cell is open.
  std::size_t end_of_csv_row(std::size_t first_end);
  void consume_lines(std::size_t end);
  void skip_long_line();

  Input& input_;
  Fields fields_;
  char newline_ = '\n';
  bool is_json_ = false;
  std::optional<JsonList> list_;
  std::optional<CsvHeader> header_;
  bool may_wait_ = true;
  bool in_long_line_ = false;
  std::uint64_t line_ = 1;
  /// A quote was left open before this line, so the lines up to it are rows by themselves.
  std::uint64_t single_lines_until_ = 0;
};

}  // namespace twentyfour::cli
