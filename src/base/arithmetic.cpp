// Sums and products cancel before they multiply, which keeps the working as small as it can be.

#include "base/arithmetic.hpp"

#include "base/parts.hpp"
#include "base/roots.hpp"

namespace twentyfour::detail {

namespace {

/// Nearly every step of a real puzzle is between such numbers.
bool are_small_and_whole(const Number& left, const Number& right) {
  return left.is_whole() && right.is_whole() && fits_64_bits(left.numerator()) &&
         fits_64_bits(right.numerator());
}

Calculated falling_product(const Number& value, int stride) {
  if (!value.is_whole() || value.numerator() < 0) return undefined;
  // Even 64!! passes 128 bits, and most values are larger.
  if (value.numerator() >= 64) return past_128_bits;
  Int128 total = 1;
  for (auto factor = static_cast<int>(value.numerator()); factor > 1; factor -= stride) {
    if (__builtin_mul_overflow(total, factor, &total)) return past_128_bits;
  }
  return Parts::join(total, 1);
}

}  // namespace

Calculated sum(const Number& left, const Number& right) {
  if (are_small_and_whole(left, right)) return Parts::join(left.numerator() + right.numerator(), 1);
  if (!left.is_rational() || !right.is_rational()) return sum_of_roots(left, right);
  const Int128 shared = common_factor(left.denominator(), right.denominator());
  const Int128 left_scale = cancel(right.denominator(), shared);
  const Int128 right_scale = cancel(left.denominator(), shared);
  Int128 first = 0;
  Int128 second = 0;
  Int128 top = 0;
  if (__builtin_mul_overflow(left.numerator(), left_scale, &first) ||
      __builtin_mul_overflow(right.numerator(), right_scale, &second) ||
      __builtin_add_overflow(first, second, &top) || top < -int128_max) {
    return past_128_bits;
  }
  const Int128 spare = common_factor(top, shared);
  Int128 bottom = 0;
  if (__builtin_mul_overflow(right_scale, cancel(right.denominator(), spare), &bottom)) {
    return past_128_bits;
  }
  return Parts::join(cancel(top, spare), bottom);
}

Calculated difference(const Number& left, const Number& right) {
  return sum(left, Parts::negated(right));
}

Calculated product(const Number& left, const Number& right) {
  if (are_small_and_whole(left, right)) return Parts::join(left.numerator() * right.numerator(), 1);
  if (!left.is_rational() || !right.is_rational()) return product_of_roots(left, right);
  const Int128 down = common_factor(left.numerator(), right.denominator());
  const Int128 up = common_factor(right.numerator(), left.denominator());
  Int128 top = 0;
  Int128 bottom = 0;
  if (__builtin_mul_overflow(cancel(left.numerator(), down), cancel(right.numerator(), up), &top) ||
      __builtin_mul_overflow(cancel(left.denominator(), up), cancel(right.denominator(), down),
                             &bottom)) {
    return past_128_bits;
  }
  return Parts::join(top, bottom);
}

Calculated quotient(const Number& left, const Number& right) {
  const Int128 divisor = right.numerator();
  if (divisor == 0) return undefined;
  if (are_small_and_whole(left, right) && divisor > 0) {
    const Int128 whole = cancel(left.numerator(), divisor);
    if (whole * divisor == left.numerator()) return Parts::join(whole, 1);
  }
  return product(left, Parts::inverted(right));
}

Calculated truncated_quotient(const Number& left, const Number& right) {
  const Calculated exact = quotient(left, right);
  if (!exact) return exact;
  if (!exact.value.is_rational()) return undefined;
  return Parts::join(exact.value.numerator() / exact.value.denominator(), 1);
}

Calculated negation(const Number& value) { return {Parts::negated(value)}; }

Calculated factorial(const Number& value) { return falling_product(value, 1); }

Calculated double_factorial(const Number& value) { return falling_product(value, 2); }

}  // namespace twentyfour::detail
