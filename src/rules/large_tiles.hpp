#pragma once

#include <cstddef>
#include <span>

#include "twentyfour/number.hpp"

namespace twentyfour::detail {

/// Countdown's 25, 50, 75 and 100.
constexpr bool is_large_tile(const Number& card) {
  return card == 25 || card == 50 || card == 75 || card == 100;
}

/// Throws InvalidInput unless the deck deals a hand with exactly this many large tiles.
void validate_large(std::span<const Number> deck, std::size_t hand_size, std::size_t large);

}  // namespace twentyfour::detail
