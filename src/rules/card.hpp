#pragma once

#include <array>
#include <span>
#include <string_view>

#include "base/integer.hpp"
#include "twentyfour/puzzle.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::detail {

/// Whether a hand may hold this value, under some arithmetic.
constexpr bool is_card(const Number& number) {
  return number.is_rational() && size_of(number) <= max_card;
}

/// What A, T, J, Q or K is worth, in either case, and 0 for any other letter.
constexpr int face_value(char letter) {
  constexpr std::array values = {1, 10, 11, 12, 13};
  const std::size_t face = std::string_view("atjqk").find(lower_case(letter));
  return face < values.size() ? values[face] : 0;
}

/// Countdown's 25, 50, 75 and 100.
constexpr bool is_large_tile(const Number& card) {
  return card == 25 || card == 50 || card == 75 || card == 100;
}

/// Throws InvalidInput unless the deck deals a hand with exactly this many large tiles.
void validate_large(std::span<const Number> deck, std::size_t hand_size, std::size_t large);

}  // namespace twentyfour::detail
