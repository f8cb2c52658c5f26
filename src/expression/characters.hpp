#pragma once

#include <cstddef>
#include <string_view>

// The characters in which answers are written.
namespace twentyfour::detail {

struct Character {
  /// U+FFFD for a byte that is not UTF-8.
  char32_t code = 0;
  std::size_t bytes = 1;
};

/// The first character of a text that is not empty.
Character first_character(std::string_view text);

/// The ASCII character that means the same in arithmetic: '*' for ×, '-' for any dash, ' ' for any
/// space, '8' for a full-width eight. 0 if there is none.
char ascii_equivalent(char32_t code);

/// False for what is unsafe to repeat to a terminal: controls, direction marks and broken bytes.
bool is_printable(char32_t code);

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

constexpr bool is_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

}  // namespace twentyfour::detail
