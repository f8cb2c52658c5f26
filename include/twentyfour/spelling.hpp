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

}  // namespace twentyfour
