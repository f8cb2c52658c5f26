#include "expression/refusals.hpp"

#include <string>

#include "expression/characters.hpp"
#include "twentyfour/internal/text.hpp"

namespace twentyfour::detail {
namespace {

/// A message is always valid UTF-8, whatever the answer was.
std::string name_of(std::string_view symbol) {
  for (std::string_view rest = symbol; !rest.empty();) {
    const Character character = first_character(rest);
    if (!is_printable(character.code)) return "A character that cannot be shown";
    rest.remove_prefix(character.bytes);
  }
  return quoted(symbol);
}

std::string describe(Syntax syntax, std::string_view symbol) {
  switch (syntax) {
    case Syntax::missing_number:
      return symbol.empty() ? "A number is missing at the end."
                            : "A number is missing before " + name_of(symbol) + '.';
    case Syntax::missing_operator:
      return "Put one of + - * / before " + name_of(symbol) + '.';
    case Syntax::unmatched_bracket:
      return "The bracket " + name_of(symbol) + " has no partner of its own kind.";
    case Syntax::ambiguous:
      return "This can be read in two ways: write a * before " + name_of(symbol) +
             ", or add brackets.";
    case Syntax::not_a_step:
      return "Write one step a line, like 4 + 8 = 12.";
    default:
      return name_of(symbol) + " does not belong here: use only numbers, + - * / and brackets.";
  }
}

}  // namespace

Verdict no_answer() { return {.reason = Reason::no_answer, .message = "No answer was found."}; }

Verdict too_many_bytes() {
  return {.reason = Reason::too_long,
          .message = "The answer is longer than " + std::to_string(max_answer_bytes) + " bytes."};
}

Verdict too_deep(Place place) {
  return {.reason = Reason::too_long,
          .message = "The brackets go more than " + std::to_string(max_bracket_depth) + " deep.",
          .place = place};
}

Verdict too_large(Place place) {
  return {.reason = Reason::too_long,
          .message = "A number here is too large to work with: it passes 128 bits.",
          .place = place};
}

Verdict bad_syntax(Syntax syntax, std::string_view text, Place place) {
  return {.reason = Reason::syntax,
          .message = describe(syntax, text.substr(place.offset, place.length)),
          .place = place,
          .syntax = syntax};
}

Verdict unknown_operator(std::string_view text, Place place) {
  return {.reason = Reason::illegal_operator,
          .message = name_of(text.substr(place.offset, place.length)) +
                     " is not allowed: only add, subtract, multiply and divide.",
          .place = place};
}

}  // namespace twentyfour::detail
