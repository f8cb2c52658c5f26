// Sums and products cancel before they multiply, which keeps the working as small as it can be.
// Each value has one form, with the least root, so equal values are equal Numbers.

#include "base/arithmetic.hpp"

#include <bit>
#include <cmath>

namespace twentyfour::detail {
namespace {

/// Nearly every step of a real puzzle is between such numbers.
bool are_small_and_whole(const Number& left, const Number& right) {
  return left.is_whole() && right.is_whole() && fits_64_bits(left.numerator()) &&
         fits_64_bits(right.numerator());
}

/// False if the product passes 128 bits.
bool multiply_by(Int128& value, Int128 factor) {
  return !__builtin_mul_overflow(value, factor, &value);
}

Calculated falling_product(const Number& value, int stride) {
  if (!value.is_whole() || value.numerator() < 0) return undefined;
  // Even 64!! passes 128 bits, and most values are larger.
  if (value.numerator() >= 64) return past_128_bits;
  Int128 total = 1;
  for (auto factor = static_cast<int>(value.numerator()); factor > 1; factor -= stride) {
    if (!multiply_by(total, factor)) return past_128_bits;
  }
  return Parts::join(total, 1);
}

constexpr int highest_root = 8;
/// No whole number from 2 up fits with a higher exponent, or is a perfect power of one.
constexpr int highest_exponent = 126;

std::optional<Int128> raised(Int128 base, int exponent) {
  if (base == 1 || exponent == 1) return base;
  if (exponent * (bits_of(base) - 1) > highest_exponent) return std::nullopt;
  Int128 total = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 != 0 && !multiply_by(total, base)) return std::nullopt;
    if (exponent > 1 && !multiply_by(base, base)) return std::nullopt;
  }
  return total;
}

/// Floating point only proposes the root, and raising it again decides.
std::optional<Int128> whole_root(Int128 value, int degree) {
  if (value <= 1) return value;
  constexpr std::uint64_t squares_modulo_64 = 0x0202'0212'0203'0213;
  if (degree == 2 && (squares_modulo_64 >> static_cast<int>(value & 63) & 1U) == 0) {
    return std::nullopt;
  }
  const bool narrow = fits_64_bits(value);
  const double rough =
      narrow ? static_cast<double>(static_cast<std::int64_t>(value)) : static_cast<double>(value);
  const double estimate = degree == 2 ? std::sqrt(rough) : std::pow(rough, 1.0 / degree);
  Int128 root = static_cast<std::uint64_t>(std::round(estimate));
  if (degree == 2 && narrow) return root * root == value ? std::optional(root) : std::nullopt;
  // Only a square root can outgrow a double's digits, and one of Newton's steps makes them good.
  if (degree == 2) root = (root + value / root) / 2;
  return raised(root, degree) == value ? std::optional(root) : std::nullopt;
}

/// Takes the root of both parts, if both have a whole one.
bool take_root(Int128& top, Int128& bottom, int degree) {
  const auto new_top = whole_root(top, degree);
  const auto new_bottom = new_top ? whole_root(bottom, degree) : std::nullopt;
  if (!new_bottom) return false;
  top = *new_top;
  bottom = *new_bottom;
  return true;
}

/// A root of the size of `radicand`, with its sign.
Calculated rooted(const Number& radicand, int root) {
  Int128 top = magnitude(radicand.numerator());
  Int128 bottom = radicand.denominator();
  while (root > 1 && take_root(top, bottom, 2)) root /= 2;
  if (root > highest_root) return undefined;
  return Parts::join(radicand.numerator() < 0 ? -top : top, bottom, root);
}

Number size_under_root(const Number& number) { return Parts::radicand(absolute(number)); }

/// The product of two equal roots whose radicands' product overflows. It fits only if that is a
/// square, and x*y is a square when x/y is: its root is then y*sqrt(x/y).
Calculated product_past_overflow(const Number& left, const Number& right) {
  const Number y = size_under_root(right);
  const Calculated ratio = quotient(Parts::radicand(left), y);
  const Calculated root = ratio ? rooted(ratio.value, 2) : ratio;
  if (!root || !root.value.is_rational()) return past_128_bits;
  const Calculated radicand = product(root.value, Parts::radicand(right));
  return radicand ? rooted(radicand.value, left.root() / 2) : radicand;
}

Calculated sum_of_roots(const Number& left, const Number& right) {
  if (left == 0 || right == 0) return {left == 0 ? right : left};
  if (left.root() != right.root()) return undefined;
  const Calculated ratio = quotient(right, left);
  if (!ratio || !ratio.value.is_rational()) return undefined;
  const Calculated multiple = sum(ratio.value, 1);
  return multiple ? product(left, multiple.value) : multiple;
}

Calculated product_of_roots(const Number& left, const Number& right) {
  if (left.root() < right.root()) return product_of_roots(right, left);
  if (right == 0) return {0};
  if (left.root() == right.root()) {
    const Calculated radicand = product(Parts::radicand(left), Parts::radicand(right));
    return radicand ? rooted(radicand.value, left.root()) : product_past_overflow(left, right);
  }
  // The right radicand goes under the left root in as few factors as fit. No partial product is
  // larger than both the first and the last.
  Number factor = size_under_root(right);
  int factors = left.root() / right.root();
  for (; factors > 1 && fits_64_bits(size_of(factor)); factors /= 2) {
    const Int128 top = factor.numerator();
    factor = Parts::join(top * top, factor.denominator() * factor.denominator()).value;
  }
  Calculated radicand = {Parts::radicand(right.numerator() < 0 ? Parts::negated(left) : left)};
  for (; factors > 0 && radicand; --factors) radicand = product(radicand.value, factor);
  if (!radicand) return radicand;
  // What is no square stays so when it is multiplied by one.
  return Parts::join(radicand.value.numerator(), radicand.value.denominator(), left.root());
}

}  // namespace

Calculated sum(const Number& left, const Number& right) {
  if (are_small_and_whole(left, right)) return Parts::join(left.numerator() + right.numerator(), 1);
  if (!left.is_rational() || !right.is_rational()) return sum_of_roots(left, right);
  const Int128 shared = common_factor(left.denominator(), right.denominator());
  Int128 top = cancel(right.denominator(), shared);
  Int128 bottom = cancel(left.denominator(), shared);
  Int128 addend = right.numerator();
  if (!multiply_by(top, left.numerator()) || !multiply_by(addend, bottom) ||
      __builtin_add_overflow(top, addend, &top) || top < -int128_max) {
    return past_128_bits;
  }
  const Int128 spare = common_factor(top, shared);
  if (!multiply_by(bottom, cancel(right.denominator(), spare))) return past_128_bits;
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
  Int128 top = cancel(left.numerator(), down);
  Int128 bottom = cancel(left.denominator(), up);
  if (!multiply_by(top, cancel(right.numerator(), up))) return past_128_bits;
  if (!multiply_by(bottom, cancel(right.denominator(), down))) return past_128_bits;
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

Calculated square_root(const Number& value) {
  if (value.numerator() < 0) return undefined;
  return rooted(Parts::radicand(value), 2 * value.root());
}

Calculated power(const Number& base, const Number& exponent) {
  const bool negative = base.numerator() < 0;
  if (!exponent.is_rational() || (negative && !exponent.is_whole())) return undefined;
  if (base == 0) return exponent.numerator() > 0 ? Calculated{0} : undefined;
  const int sign = negative && exponent.numerator() % 2 != 0 ? -1 : 1;
  if (size_of(base) == 1 || exponent == 0) return {sign};
  if (exponent.denominator() > Int128{highest_exponent} * highest_root) return undefined;

  // The root is taken first, so the working never passes the result.
  const Int128 shared = common_factor(exponent.numerator(), base.root());
  const Int128 times = cancel(magnitude(exponent.numerator()), shared);
  int root = static_cast<int>(exponent.denominator()) * base.root() / static_cast<int>(shared);
  Int128 top = magnitude(base.numerator());
  Int128 bottom = base.denominator();
  if (const int odd = root >> std::countr_zero(static_cast<unsigned>(root)); odd > 1) {
    if (!take_root(top, bottom, odd)) return undefined;
    root /= odd;
  }
  while (root > 1 && take_root(top, bottom, 2)) root /= 2;
  if (root > highest_root) return undefined;
  if (times > highest_exponent) return past_128_bits;
  if (exponent.numerator() < 0) std::swap(top, bottom);
  const auto new_top = raised(top, static_cast<int>(times));
  const auto new_bottom = raised(bottom, static_cast<int>(times));
  return new_top && new_bottom ? Parts::join(sign * *new_top, *new_bottom, root) : past_128_bits;
}

std::optional<Number> logarithm(const Number& base, const Number& value) {
  if (base == 0 || value == 0 || base == 1) return std::nullopt;
  if (value == 1) return 0;
  // Both are powers of one number only if their larger parts are. Euclid's method on the exponents
  // is then division, and each part is tracked as base^of_base * value^of_value.
  struct Part {
    Int128 size;
    int of_base;
    int of_value;
  };
  Part high = {size_of(base), 1, 0};
  Part low = {size_of(value), 0, 1};
  while (high.size != 1) {
    if (high.size < low.size) std::swap(high, low);
    const Int128 rest = cancel(high.size, low.size);
    if (rest * low.size != high.size) return std::nullopt;
    high = {rest, high.of_base - low.of_base, high.of_value - low.of_value};
  }
  const auto above_one = [](const Number& number) {
    return number.numerator() > number.denominator();
  };
  const int sign = above_one(base) == above_one(value) ? -1 : 1;
  const Number exponent = Number::ratio(Int128{sign} * high.of_base * base.root(),
                                        Int128{high.of_value} * value.root());
  const Calculated again = power(base, exponent);
  return again && again.value == value ? std::optional(exponent) : std::nullopt;
}

}  // namespace twentyfour::detail
