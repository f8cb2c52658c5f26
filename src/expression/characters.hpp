#pragma once

#include "twentyfour/internal/text.hpp"

// The characters in which answers are written.
namespace twentyfour::detail {

/// The ASCII character that means the same in arithmetic: '*' for ×, '-' for any dash, ' ' for any
/// space, '8' for a full-width eight. 0 if there is none.
char ascii_equivalent(char32_t code);

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

constexpr bool is_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

}  // namespace twentyfour::detail
