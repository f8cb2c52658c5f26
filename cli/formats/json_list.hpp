#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "formats/raw_row.hpp"
#include "io/input.hpp"

namespace twentyfour::cli {

/// Cuts one JSON list into its items as they arrive, in constant memory. It follows only strings
/// and brackets: whether an item is good JSON is for the parser to say.
class JsonList {
 public:
  explicit JsonList(std::size_t longest_item = longest_row) : longest_item_(longest_item) {}

  /// Whether the input starts a list of objects. Consumes nothing.
  static bool starts(Input& input);

  /// `extend` is called for more input, and may throw: the next call then goes on from there.
  /// An item that shares its line with earlier ones is numbered as if it had the next line.
  std::optional<RawRow> next(Input& input, const std::function<bool()>& extend);

 private:
  /// False if the letter belongs to an item.
  bool skip_between_items(char letter);
  /// Whether the letter is the last of the item.
  bool ends_item(char letter);
  RawRow numbered(std::uint64_t line, std::string_view text, std::string_view fault);

  std::size_t longest_item_;
  bool in_list_ = false;
  std::uint64_t line_ = 1;
  std::uint64_t last_number_ = 0;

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
