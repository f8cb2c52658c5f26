// Sums and products cancel before they multiply, which keeps the working as small as it can be.

#include "twentyfour/internal/arithmetic.hpp"

#include "number/integer.hpp"

namespace twentyfour::detail {

/// Makes a Number of parts that are already in lowest terms.
struct Parts {
  static Calculated join(Int128 numerator, Int128 denominator) {
    if (numerator < -int128_max) return {.failure = Failure::too_large};
    Calculated result;
    result.value.numerator_ = numerator;
    result.value.denominator_ = denominator;
    return result;
  }
};

namespace {

/// Nearly every step of a real puzzle is between such numbers.
bool are_small_and_whole(const Number& left, const Number& right) {
  return left.is_whole() && right.is_whole() && fits_64_bits(left.numerator()) &&
         fits_64_bits(right.numerator());
}

}  // namespace

Calculated sum(const Number& left, const Number& right) {
  if (are_small_and_whole(left, right)) return Parts::join(left.numerator() + right.numerator(), 1);
  const Int128 shared = common_factor(left.denominator(), right.denominator());
  const Int128 left_scale = cancel(right.denominator(), shared);
  const Int128 right_scale = cancel(left.denominator(), shared);
  Int128 first = 0;
  Int128 second = 0;
  Int128 top = 0;
  if (__builtin_mul_overflow(left.numerator(), left_scale, &first) ||
      __builtin_mul_overflow(right.numerator(), right_scale, &second) ||
      __builtin_add_overflow(first, second, &top) || top < -int128_max) {
    return {.failure = Failure::too_large};
  }
  const Int128 spare = common_factor(top, shared);
  Int128 bottom = 0;
  if (__builtin_mul_overflow(right_scale, cancel(right.denominator(), spare), &bottom)) {
    return {.failure = Failure::too_large};
  }
  return Parts::join(cancel(top, spare), bottom);
}

Calculated difference(const Number& left, const Number& right) {
  return sum(left, Parts::join(-right.numerator(), right.denominator()).value);
}

Calculated product(const Number& left, const Number& right) {
  if (are_small_and_whole(left, right)) return Parts::join(left.numerator() * right.numerator(), 1);
  const Int128 down = common_factor(left.numerator(), right.denominator());
  const Int128 up = common_factor(right.numerator(), left.denominator());
  Int128 top = 0;
  Int128 bottom = 0;
  if (__builtin_mul_overflow(cancel(left.numerator(), down), cancel(right.numerator(), up), &top) ||
      __builtin_mul_overflow(cancel(left.denominator(), up), cancel(right.denominator(), down),
                             &bottom)) {
    return {.failure = Failure::too_large};
  }
  return Parts::join(top, bottom);
}

Calculated quotient(const Number& left, const Number& right) {
  const Int128 divisor = right.numerator();
  if (divisor == 0) return {.failure = Failure::no_value};
  if (are_small_and_whole(left, right) && divisor > 0) {
    const Int128 whole = cancel(left.numerator(), divisor);
    if (whole * divisor == left.numerator()) return Parts::join(whole, 1);
  }
  const Int128 top = divisor < 0 ? -right.denominator() : right.denominator();
  return product(left, Parts::join(top, magnitude(divisor)).value);
}

}  // namespace twentyfour::detail
