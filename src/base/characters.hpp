#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "twentyfour/number.hpp"

// What characters outside ASCII mean in arithmetic. Hands, targets and answers are all read by
// this.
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

}  // namespace twentyfour::detail
