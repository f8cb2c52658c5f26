#pragma once

#include <cstdint>

#include "twentyfour/number.hpp"

// What each operator does to exact values.
namespace twentyfour::detail {

enum class Failure : std::uint8_t {
  none,
  no_value,   ///< Such as a division by zero.
  too_large,  ///< The working passes 128 bits.
};

struct Calculated {
  Number value = {};
  Failure failure = Failure::none;

  explicit operator bool() const { return failure == Failure::none; }
};

Calculated sum(const Number& left, const Number& right);
Calculated difference(const Number& left, const Number& right);
Calculated product(const Number& left, const Number& right);
Calculated quotient(const Number& left, const Number& right);

}  // namespace twentyfour::detail
