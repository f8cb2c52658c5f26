#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Small pieces of text handling that do not depend on the locale.
namespace twentyfour {

inline constexpr std::string_view white_space = " \t\r\n\v\f";

constexpr bool is_space(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

constexpr char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr bool is_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/// True of an empty text too.
constexpr bool is_digits(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char letter) { return is_digit(letter); });
}

bool equal_ignoring_case(std::string_view one, std::string_view other);

/// Without the white space at either end, nor any `also` there.
std::string_view trim(std::string_view text, char also = ' ');

/// The stretches of text between separators, without the empty ones.
std::vector<std::string_view> words_of(std::string_view text, std::string_view separators);

/// The text of each item, with `between` between them.
template <typename Items, typename TextOf = std::identity>
std::string joined(const Items& items, std::string_view between = " ", TextOf text_of = {}) {
  std::string text;
  for (std::string_view gap; const auto& item : items)
    text.append(std::exchange(gap, between)).append(std::invoke(text_of, item));
  return text;
}

/// The value, if the whole text is a whole number of that type.
template <typename Value>
std::optional<Value> read_all(std::string_view text) {
  Value value = {};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

/// `read_all` for "0.5", "1e-3" or "inf", which libc++ cannot do with std::from_chars.
std::optional<double> read_real(std::string_view text);

struct Character {
  /// U+FFFD for a byte that is not UTF-8.
  char32_t code = 0;
  std::size_t bytes = 1;
};

/// The first character of a text that is not empty.
Character first_character(std::string_view text);

/// How many bytes at the start are UTF-8 text. A zero byte is not, which rules out UTF-16 too.
std::size_t utf8_length(std::string_view text);

/// False for what is unsafe to repeat to a terminal: controls, direction marks and broken bytes.
bool is_printable(char32_t code);

/// Users' text with a ? for each character that is not printable, cut after `longest` characters.
std::string printable(std::string_view text, std::size_t longest = std::string_view::npos);

/// Users' text for a message: printable, cut short, and in quotes.
std::string in_quotes(std::string_view text);

/// "1,820".
std::string with_commas(std::string digits);
inline std::string with_commas(std::uint64_t count) { return with_commas(std::to_string(count)); }
/// "1 hand", "1,820 hands".
std::string counted(std::uint64_t count, std::string_view noun);
/// "74.8%". Only all or nothing is shown as 100% or 0%.
std::string percentage(std::uint64_t part, std::uint64_t whole);
std::string percentage(double share);

}  // namespace twentyfour
