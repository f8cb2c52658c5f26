#include "expression/characters.hpp"

#include <array>
#include <bit>

namespace twentyfour::detail {
namespace {

constexpr char32_t replacement = 0xFFFD;

struct Lookalikes {
  char ascii;
  std::u32string_view codes;
};

constexpr auto lookalikes = std::to_array<Lookalikes>({
    {'*', U"×·⋅∙•∗✕✖⨯・"},
    {'/', U"÷∕⁄➗"},
    {'-', U"−‐‑‒–—―﹣➖"},
    {'+', U"﹢➕"},
    {'[', U"【〔"},
    {']', U"】〕"},
    {'.', U"。✓✔✅"},  // A tick closes an answer as a full stop does.
    {'^', U"⁰¹²³⁴⁵⁶⁷⁸⁹√∛"},
    {' ', U"\u00A0\u202F\u205F\u2028\u2029\u2060\u3000\uFE0F\uFEFF"},
});

}  // namespace

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes == 0) return {lead};
  if (bytes == 1 || bytes > 4 || bytes > text.size()) return {replacement};
  char32_t code = lead & (0x7FU >> bytes);
  for (const char letter : text.substr(1, bytes - 1)) {
    const auto byte = static_cast<unsigned char>(letter);
    if ((byte & 0xC0U) != 0x80U) return {replacement};
    code = code << 6U | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 3> least = {0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < least[bytes - 2] || surrogate || code > 0x10FFFF) return {replacement};
  return {code, bytes};
}

char ascii_equivalent(char32_t code) {
  if (code < 0x80) return static_cast<char>(code);
  if (code >= U'！' && code <= U'～') return static_cast<char>(code - U'！' + '!');
  if (code >= 0x2000 && code <= 0x200D) return ' ';
  for (const Lookalikes& group : lookalikes) {
    if (group.codes.find(code) != std::u32string_view::npos) return group.ascii;
  }
  return 0;
}

bool is_printable(char32_t code) {
  const auto within = [code](char32_t first, char32_t last) {
    return code >= first && code <= last;
  };
  return code >= ' ' && !within(0x7F, 0x9F) && !within(0x200B, 0x200F) && !within(0x2028, 0x202E) &&
         !within(0x2060, 0x206F) && !within(0xFE00, 0xFE0F) && code != 0xFEFF &&
         code != replacement;
}

}  // namespace twentyfour::detail
