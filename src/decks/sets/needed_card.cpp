#include <algorithm>

#include "twentyfour/error.hpp"
#include "twentyfour/generate.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {

bool NeededCard::is_in(std::span<const Number> hand) const {
  return std::ranges::any_of(hand, [this](const Number& card) {
    if (kind == Kind::value) return card == value;
    return kind == Kind::fraction ? !card.is_whole() : card < 0;
  });
}

NeededCard parse_needed_card(std::string_view text) {
  if (equal_ignoring_case(text, "fraction")) return {NeededCard::Kind::fraction};
  if (equal_ignoring_case(text, "negative")) return {NeededCard::Kind::negative};
  try {
    return {.value = parse_card(text)};
  } catch (const InvalidInput&) {
    throw InvalidInput(in_quotes(text) + " is not a card such as 7, or fraction, or negative");
  }
}

}  // namespace twentyfour
