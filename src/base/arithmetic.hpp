#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/integer.hpp"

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

inline constexpr Calculated undefined = {.failure = Failure::no_value};
inline constexpr Calculated past_128_bits = {.failure = Failure::too_large};

/// Makes a Number of parts that are already in lowest terms, under the least root that serves.
struct Parts {
  static Calculated join(Int128 numerator, Int128 denominator, int root = 1) {
    if (numerator < -int128_max) return past_128_bits;
    // Either part of a root may come to be its denominator, which shares its bits.
    if (root > 1 && std::max(magnitude(numerator), denominator) > int128_max / 4) {
      return past_128_bits;
    }
    Calculated result;
    result.value.numerator_ = numerator;
    result.value.denominator_ =
        root == 1 ? denominator
                  : -(4 * denominator + std::countr_zero(static_cast<unsigned>(root)));
    return result;
  }

  static Number negated(Number number) {
    number.numerator_ = -number.numerator_;
    return number;
  }

  /// Of a number that is not 0.
  static Number inverted(const Number& number) {
    const Int128 top = number.numerator() < 0 ? -number.denominator() : number.denominator();
    return join(top, magnitude(number.numerator()), number.root()).value;
  }

  /// What stands under the root, with the number's sign.
  static Number radicand(const Number& number) {
    return join(number.numerator(), number.denominator()).value;
  }
};

inline Number absolute(const Number& number) {
  return number.numerator() < 0 ? Parts::negated(number) : number;
}

}  // namespace twentyfour::detail
