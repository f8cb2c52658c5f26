// What characters outside ASCII mean in arithmetic.

#include <array>
#include <utility>

#include "base/numerals.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::detail {
namespace {

constexpr auto lookalikes = std::to_array<std::pair<char, std::u32string_view>>({
    {'*', U"×·⋅∙•∗✕✖⨯・"},
    {'/', U"÷∕⁄➗"},
    {'-', U"−‐‑‒–—―﹣➖"},
    {'+', U"﹢➕"},
    {'!', U"❗"},
    {',', U"、"},
    {'[', U"【〔"},
    {']', U"】〕"},
    {'.', U"。✓✔✅"},  // A tick closes an answer as a full stop does.
    {'^', U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻√∛∜"},
    {' ', U"\u00A0\u202F\u205F\u2028\u2029\u2060\u3000\uFE0F\uFEFF"},
});

}  // namespace

char ascii_equivalent(char32_t code) {
  if (code < 0x80) return static_cast<char>(code);
  if (code >= U'！' && code <= U'～') return static_cast<char>(code - U'！' + '!');
  if (code >= 0x2000 && code <= 0x200D) return ' ';
  for (const auto& [ascii, codes] : lookalikes) {
    if (codes.find(code) != std::u32string_view::npos) return ascii;
  }
  return 0;
}

char ascii_equivalent(std::string_view text) {
  return ascii_equivalent(first_character(text).code);
}

std::string narrowed(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    const char ascii = ascii_equivalent(code);
    plain += ascii != 0 && ascii != '^' ? std::string_view(&ascii, 1) : text.substr(0, bytes);
    text.remove_prefix(bytes);
  }
  return plain;
}

char lowered(char32_t code) {
  const std::size_t index = std::u32string_view(U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻").find(code);
  return index == std::u32string_view::npos ? '\0' : "0123456789-"[index];
}

std::optional<Number> vulgar_fraction(char32_t code) {
  constexpr std::u32string_view codes = U"¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞";
  constexpr std::array tops = {1, 1, 3, 1, 1, 1, 1, 2, 1, 2, 3, 4, 1, 5, 1, 3, 5, 7};
  constexpr std::array bottoms = {4, 2, 4, 7, 9, 10, 3, 3, 5, 5, 5, 5, 6, 6, 8, 8, 8, 8};
  const std::size_t index = codes.find(code);
  if (index == std::u32string_view::npos) return std::nullopt;
  return Number::ratio(tops.at(index), bottoms.at(index));
}

}  // namespace twentyfour::detail
