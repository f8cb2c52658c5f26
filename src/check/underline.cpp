#include <algorithm>
#include <string>

#include "twentyfour/check.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

/// East Asian and full-width characters take two columns.
std::size_t columns_of(char32_t code) {
  const bool wide = (code >= 0x2E80 && code <= 0xD7A3) || (code >= 0xFF01 && code <= 0xFF60) ||
                    (code >= 0x1F300 && code <= 0x3FFFD);
  return wide ? 2 : 1;
}

struct Shown {
  std::string text;
  std::size_t columns = 0;
};

/// Moves as much of `rest` as fits onto the end of `shown`.
void show(std::string_view& rest, std::size_t width, Shown& shown) {
  while (!rest.empty() && shown.columns + 2 <= width) {
    const Character character = first_character(rest);
    if (character.code == '\t') {
      shown.text += ' ';
      ++shown.columns;
    } else if (is_printable(character.code)) {
      shown.text += rest.substr(0, character.bytes);
      shown.columns += columns_of(character.code);
    }
    rest.remove_prefix(character.bytes);
  }
}

}  // namespace

std::string underline(std::string_view text, Place place) {
  constexpr std::size_t width = 72;
  constexpr std::size_t most_bytes_before = 48;
  std::string_view head = text.substr(0, place.offset);
  std::string_view tail = text.substr(head.size());
  head.remove_prefix(head.rfind('\n') + 1);
  tail = tail.substr(0, tail.find('\n'));
  std::string_view marked = tail.substr(0, place.length);
  tail.remove_prefix(marked.size());

  Shown shown;
  if (head.size() > most_bytes_before) {
    head.remove_prefix(head.size() - most_bytes_before);
    shown = {"...", 3};
  }
  show(head, width, shown);
  const std::size_t indent = shown.columns;
  show(marked, width, shown);
  const std::size_t carets = std::max<std::size_t>(shown.columns - indent, 1);
  show(tail, width, shown);
  if (!marked.empty() || !tail.empty()) shown.text += "...";
  return shown.text + '\n' + std::string(indent, ' ') + std::string(carets, '^');
}

}  // namespace twentyfour
