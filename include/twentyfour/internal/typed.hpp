#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "twentyfour/expression.hpp"

// Shows people their cards as they typed them: 0.25, and not 1/4.
namespace twentyfour::detail {

struct Spelling {
  Number value;
  std::string text;
};

using Spellings = std::vector<Spelling>;

/// The decimals and the like in a list of cards that `parse_cards` reads, or in one target.
Spellings spellings_in(std::string_view text);

std::string as_typed(const Number& number, const Spellings& spellings);
std::string as_typed(const Step& step, const Spellings& spellings);
std::string as_typed(const Expression& expression, const Spellings& spellings);

}  // namespace twentyfour::detail
