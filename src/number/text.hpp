#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Small pieces of ASCII handling that do not depend on the locale.
namespace twentyfour::detail {

inline constexpr std::string_view white_space = " \t\r\n\v\f";

constexpr char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string_view trim(std::string_view text);

/// Users' text for an error message: in quotes, cut short, and without control characters.
std::string quoted(std::string_view text);

/// "24", "+24", "-3" or "24.0", within 64 bits.
std::optional<std::int64_t> read_whole(std::string_view text);

}  // namespace twentyfour::detail
