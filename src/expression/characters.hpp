#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "rules/operators.hpp"
#include "twentyfour/text.hpp"

// The characters and commands in which answers are written.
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

inline constexpr auto fraction_commands =
    std::to_array<std::string_view>({"\\frac", "\\dfrac", "\\tfrac", "\\cfrac"});

inline bool among(std::span<const std::string_view> words, std::string_view word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

}  // namespace twentyfour::detail
