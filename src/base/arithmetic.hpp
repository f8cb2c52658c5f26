#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "twentyfour/number.hpp"

// What each operator does to exact values.
namespace twentyfour::detail {

enum class Failure : std::uint8_t {
  none,
  no_value,   ///< Such as 1/0, 0^0 or (1/2)!, or a value that is no Number: sqrt(2)+1.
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
Calculated truncated_quotient(const Number& left, const Number& right);
/// The exponent is rational, and whole if the base is negative. Takes no time however large it is.
Calculated power(const Number& base, const Number& exponent);

Calculated negation(const Number& value);
Calculated square_root(const Number& value);
Calculated factorial(const Number& value);
Calculated double_factorial(const Number& value);

/// The rational b for which base^b is `value`, if there is just one. Neither is negative.
std::optional<Number> logarithm(const Number& base, const Number& value);

/// The value of "44", ".4", "4.4" or ".4(4)", in which the bracketed digits repeat for ever.
Calculated numeral_value(std::string_view numeral);

}  // namespace twentyfour::detail
