#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "twentyfour/number.hpp"

// Shows people their cards as they typed them: 0.25, and not 1/4.
namespace twentyfour {

struct Spelling {
  Number value;
  std::string text;
};

using Spellings = std::vector<Spelling>;

/// The decimals and the like in a list of cards that `parse_cards` reads, or in one target.
Spellings spellings_in(std::string_view text);

std::string as_typed(const Number& number, const Spellings& spellings);
/// "4, 6 and 12", or with an article "the 4, the 6 and the 12".
std::string listed(const std::vector<Number>& numbers, const Spellings& spellings,
                   std::string_view article = "");

}  // namespace twentyfour
