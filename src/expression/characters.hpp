#pragma once

#include "twentyfour/internal/operators.hpp"
#include "twentyfour/internal/text.hpp"

// The characters in which answers are written.
namespace twentyfour::detail {

/// The first operator that has this as its symbol or among its spellings, or null.
const OperatorRow* operator_spelled(std::string_view text);

/// The ASCII character that means what the text's first one does in arithmetic: '*' for ×, '-' for
/// any dash, ' ' for any space, '8' for a full-width eight. '^' stands for every power and root,
/// such as ² and √. 0 if there is none.
char ascii_equivalent(std::string_view text);
/// The same for a character that has been decoded.
char ascii_equivalent(char32_t code, std::string_view bytes);

/// '2' for ², '-' for ⁻, and 0 for what is not a superscript.
char lowered(char32_t code);

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

constexpr bool is_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

}  // namespace twentyfour::detail
