#include "expression/characters.hpp"

#include <array>

namespace twentyfour::detail {
namespace {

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

char ascii_equivalent(char32_t code) {
  if (code < 0x80) return static_cast<char>(code);
  if (code >= U'！' && code <= U'～') return static_cast<char>(code - U'！' + '!');
  if (code >= 0x2000 && code <= 0x200D) return ' ';
  for (const Lookalikes& group : lookalikes) {
    if (group.codes.find(code) != std::u32string_view::npos) return group.ascii;
  }
  return 0;
}

}  // namespace twentyfour::detail
