#pragma once

#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "twentyfour/check.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::fuzz {

/// Each fuzzer's own work on one input.
void run(std::string_view text);

inline void require(bool holds, const char* invariant) {
  if (holds) return;
  std::fprintf(stderr, "Broken invariant: %s\n", invariant);
  std::abort();
}

/// Rules chosen by the length of the input, so that the input itself stays plain text.
inline Rules rules_for(std::size_t size) {
  Rules rules = {.arithmetic = static_cast<Arithmetic>(size % 5),
                 .use = static_cast<Use>(size / 4 % 2),
                 .operators = {.subtract = size % 7 != 0},
                 .order = static_cast<Order>(size / 8 % 2),
                 .shape = size % 11 == 0 ? Shape::left_to_right : Shape::any};
  if (size % 13 == 0) rules.brackets = 1;
  if (size % 2 == 0) return rules;
  rules.extras = parse_extras(size % 3 == 0 ? "power,sqrt,factorial,join"
                                            : "power,sqrt,factorial,double-factorial,join");
  rules.extras.point = rules.extras.recurring = rules.arithmetic == Arithmetic::fractions;
  rules.extras.negate = allows(rules.arithmetic, -1);
  return rules;
}

/// Where the rules allow them, some hands have cards that can be read in several ways.
inline Puzzle puzzle_for(std::size_t size) {
  if (size % 15 == 0) return {{-3, 3, 8, Number::ratio(8, 3)}, 24};
  return {{8, 3, 3, 8}, 24};
}

inline bool can_be_shown(std::string_view text) {
  while (!text.empty()) {
    const Character character = first_character(text);
    if (character.code != '\n' && !is_printable(character.code)) return false;
    text.remove_prefix(character.bytes);
  }
  return true;
}

/// `target` is empty for a claim that there is no answer, which is correct without a value.
inline void require_sound(const Verdict& verdict, std::string_view text,
                          const std::optional<Number>& target) {
  require(!verdict.message.empty() && can_be_shown(verdict.message), "the message can be shown");
  require(!verdict.correct() || verdict.value == target, "a correct answer makes the target");
  if (!verdict.place) return;
  require(verdict.place->offset <= text.size() &&
              verdict.place->length <= text.size() - verdict.place->offset,
          "the place is within the text");
  require(can_be_shown(underline(text, *verdict.place)), "the underlined text can be shown");
}

}  // namespace twentyfour::fuzz
