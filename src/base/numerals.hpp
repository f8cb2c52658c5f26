#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "twentyfour/number.hpp"

// Numbers and signs as people type them. Hands, targets and answers are all read by this.
namespace twentyfour::detail {

/// '*' for ×, '-' for any dash, ' ' for any space, '8' for a full-width eight. '^' stands for every
/// power and root, such as ² and √. 0 if there is none.
char ascii_equivalent(char32_t code);
/// The same for the first character of a text.
char ascii_equivalent(std::string_view text);

/// The text with each character that has an ASCII equivalent replaced by it.
std::string narrowed(std::string_view text);

/// '2' for ², '-' for ⁻, and 0 for what is not a superscript.
char lowered(char32_t code);

/// The value of a character such as ¾.
std::optional<Number> vulgar_fraction(char32_t code);

/// Whether these are digits in groups of three after the first, as in -1,250,000.5.
bool has_thousands(std::string_view word);

/// What `parse_number` reads, of any size.
std::optional<Number> read_number(std::string_view text);

/// A whole number from 0, also as "1e15" or "10^15".
std::optional<Int128> read_magnitude(std::string_view text);

}  // namespace twentyfour::detail
