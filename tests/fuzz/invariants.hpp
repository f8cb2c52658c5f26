#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "expression/characters.hpp"
#include "twentyfour/check.hpp"

namespace twentyfour::fuzz {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool holds, const char* invariant) {
  if (holds) return;
  std::fprintf(stderr, "Broken invariant: %s\n", invariant);
  std::abort();
}

/// Rules chosen by the length of the input, so that the input itself stays plain text.
inline Rules rules_for(std::size_t size) {
  return {.arithmetic = static_cast<Arithmetic>(size % 4),
          .use = static_cast<Use>(size / 4 % 2),
          .operators = {.subtract = size % 7 != 0},
          .order = static_cast<Order>(size / 8 % 2)};
}

inline bool can_be_shown(std::string_view text) {
  while (!text.empty()) {
    const detail::Character character = detail::first_character(text);
    if (character.code != '\n' && !detail::is_printable(character.code)) return false;
    text.remove_prefix(character.bytes);
  }
  return true;
}

inline void require_sound(const Verdict& verdict, std::string_view text, const Number& target) {
  require(!verdict.message.empty() && can_be_shown(verdict.message), "the message can be shown");
  require(!verdict.correct() || verdict.value == target, "a correct answer makes the target");
  require((verdict.reason == Reason::syntax) == (verdict.syntax != Syntax::fine),
          "just a syntax error says what kind it is");
  if (!verdict.place) return;
  require(verdict.place->offset <= text.size() &&
              verdict.place->length <= text.size() - verdict.place->offset,
          "the place is within the text");
  require(can_be_shown(underline(text, *verdict.place)), "the underlined text can be shown");
}

}  // namespace twentyfour::fuzz
