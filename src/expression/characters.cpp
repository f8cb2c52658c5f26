#include "expression/characters.hpp"

#include <array>

namespace twentyfour::detail {
namespace {

struct Lookalikes {
  char ascii;
  std::u32string_view codes;
};

constexpr auto lookalikes = std::to_array<Lookalikes>({
    {'[', U"【〔"},
    {']', U"】〕"},
    {'.', U"。✓✔✅"},  // A tick closes an answer as a full stop does.
    {'^', U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻√∛∜"},
    {' ', U"\u00A0\u202F\u205F\u2028\u2029\u2060\u3000\uFE0F\uFEFF"},
});

}  // namespace

const OperatorRow* operator_spelled(std::string_view text) {
  for (const OperatorRow& row : operator_table) {
    if (row.sign == text || row.symbol == text) return &row;
  }
  for (const OperatorRow& row : operator_table) {
    const std::size_t at = row.spellings.find(text);
    if (at == std::string_view::npos || (at > 0 && row.spellings[at - 1] != ' ')) continue;
    if (row.spellings.substr(at, row.spellings.find(' ', at) - at) == text) return &row;
  }
  return nullptr;
}

char ascii_equivalent(std::string_view text) {
  const auto [code, bytes] = first_character(text);
  return ascii_equivalent(code, text.substr(0, bytes));
}

char ascii_equivalent(char32_t code, std::string_view bytes) {
  if (code < 0x80) return static_cast<char>(code);
  if (const char form = from_full_width(code)) return form;
  if (code >= 0x2000 && code <= 0x200D) return ' ';
  const OperatorRow* row = operator_spelled(bytes);
  if (row != nullptr && row->symbol.size() == 1) return row->symbol[0];
  for (const Lookalikes& group : lookalikes) {
    if (group.codes.find(code) != std::u32string_view::npos) return group.ascii;
  }
  return 0;
}

char lowered(char32_t code) {
  const std::size_t index = std::u32string_view(U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻").find(code);
  return index == std::u32string_view::npos ? '\0' : "0123456789-"[index];
}

}  // namespace twentyfour::detail
