#pragma once

#include "number/integer.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour::detail {

/// Whether a hand may hold this value, under some arithmetic.
constexpr bool is_card(const Number& number) {
  return number.is_rational() && size_of(number) <= max_card;
}

}  // namespace twentyfour::detail
