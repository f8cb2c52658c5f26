#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/input.hpp"

namespace twentyfour::cli {

inline constexpr std::size_t longest_row = std::size_t{4} << 20U;

/// A row as it stands in the file.
struct RawRow {
  /// Where it starts, from 1.
  std::uint64_t line = 0;
  std::string text = {};
  /// A constant that says why there is no text, if there is none.
  std::string_view fault = {};
  /// A row of a form comes once for each of its questions.
  std::size_t question = 0;
};

/// Cuts its input into lines, CSV rows or JSON items as they arrive, in constant memory. Offsets
/// are into the input's window.
class RowCutter {
 public:
  /// Thrown where it would have to wait and may not. The next call goes on from there.
  struct NotYet {};

  explicit RowCutter(Input& input) : input_(input) {}

  // These look ahead, and consume nothing.
  void choose_newline();
  /// The offset of the first letter from `from` on that is no space.
  std::size_t end_of_spaces(std::size_t from);
  /// The end of the line that has the offset `from`, or npos past `longest_row`.
  std::size_t end_of_line(std::size_t from);

  /// Consumes all up to `end`, and the line break there.
  void skip_lines(std::size_t end);
  /// With a table's `separator`, a row takes more lines while a quoted cell is open.
  std::optional<RawRow> next_line(std::optional<char> separator = {});
  /// The next item of a JSON list, or the next of several objects, which may be far longer if it
  /// `holds_rows`. It follows only strings and brackets: the parser says whether it is good JSON.
  std::optional<RawRow> next_item(bool holds_rows);

  char newline() const { return newline_; }
  bool may_wait = true;

 private:
  /// Reads on until the window has this offset. False if the input ends first.
  bool reach(std::size_t offset);
  std::size_t end_of_csv_row(std::size_t first_end, char separator);
  /// False if the letter belongs to an item.
  bool skip_between_items(char letter);
  bool ends_item(char letter);

  Input& input_;
  char newline_ = '\n';
  std::uint64_t line_ = 1;
  bool in_long_line_ = false;
  /// A quote was left open before this line, so the lines up to it are rows by themselves.
  std::uint64_t single_lines_until_ = 0;
  bool in_list_ = false;

  /// The item so far, which is at the start of the window.
  struct Item {
    std::uint64_t line = 0;
    std::size_t length = 0;
    std::size_t depth = 0;
    bool in_string = false;
    bool escaped = false;
    bool too_long = false;
  } item_;
};

}  // namespace twentyfour::cli
