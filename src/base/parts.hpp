#pragma once

#include <bit>

#include "base/arithmetic.hpp"
#include "base/integer.hpp"

namespace twentyfour::detail {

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
