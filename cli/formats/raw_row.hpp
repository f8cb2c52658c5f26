#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace twentyfour::cli {

inline constexpr std::size_t longest_row = std::size_t{4} << 20U;
inline constexpr std::string_view row_too_long = "the row is longer than 4 MiB";
/// An object that holds the rows is read whole.
inline constexpr std::size_t longest_object = std::size_t{1} << 30U;
inline constexpr std::string_view object_too_long =
    "the object is longer than 1 GiB: save its rows as JSON Lines";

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

}  // namespace twentyfour::cli
