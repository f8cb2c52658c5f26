#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "base/characters.hpp"
#include "twentyfour/text.hpp"

// The characters and commands in which answers are written.
namespace twentyfour::detail {

inline constexpr auto fraction_commands =
    std::to_array<std::string_view>({"\\frac", "\\dfrac", "\\tfrac", "\\cfrac"});

inline bool among(std::span<const std::string_view> words, std::string_view word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

}  // namespace twentyfour::detail
