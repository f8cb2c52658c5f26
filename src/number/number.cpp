#include "twentyfour/number.hpp"

#include <algorithm>

#include "number/integer.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace {

using detail::gcd;
using detail::int128_max;

struct Ratio {
  Int128 numerator = 0;
  Int128 denominator = 1;
};

/// Skips the slow 128-bit division in the usual cases.
Int128 cancel(Int128 value, Int128 factor) {
  if (factor == 1) return value;
  if (factor < 0 || value > INT32_MAX || value < 0 || factor > INT32_MAX) return value / factor;
  return static_cast<std::uint32_t>(value) / static_cast<std::uint32_t>(factor);
}

Int128 common_factor(Int128 value, Int128 denominator) {
  return denominator == 1 ? 1 : gcd(value, denominator);
}

// Both operations cancel before they multiply, which keeps the working as small as it can be.

std::optional<Ratio> sum(const Ratio& left, const Ratio& right) {
  const Int128 shared = common_factor(left.denominator, right.denominator);
  const Int128 left_scale = cancel(right.denominator, shared);
  const Int128 right_scale = cancel(left.denominator, shared);
  Int128 first = 0;
  Int128 second = 0;
  Ratio result;
  if (__builtin_mul_overflow(left.numerator, left_scale, &first) ||
      __builtin_mul_overflow(right.numerator, right_scale, &second) ||
      __builtin_add_overflow(first, second, &result.numerator) || result.numerator < -int128_max) {
    return std::nullopt;
  }
  const Int128 spare = common_factor(result.numerator, shared);
  result.numerator = cancel(result.numerator, spare);
  if (__builtin_mul_overflow(right_scale, cancel(right.denominator, spare), &result.denominator)) {
    return std::nullopt;
  }
  return result;
}

std::optional<Ratio> product(const Ratio& left, const Ratio& right) {
  const Int128 down = common_factor(left.numerator, right.denominator);
  const Int128 up = common_factor(right.numerator, left.denominator);
  Ratio result;
  if (__builtin_mul_overflow(cancel(left.numerator, down), cancel(right.numerator, up),
                             &result.numerator) ||
      __builtin_mul_overflow(cancel(left.denominator, up), cancel(right.denominator, down),
                             &result.denominator) ||
      result.numerator < -int128_max) {
    return std::nullopt;
  }
  return result;
}

std::optional<Ratio> work_out(const Ratio& left, Operator op, const Ratio& right) {
  switch (op) {
    case Operator::add:
      return sum(left, right);
    case Operator::subtract:
      return sum(left, {-right.numerator, right.denominator});
    case Operator::multiply:
      return product(left, right);
    case Operator::divide:
      if (right.numerator == 0) return std::nullopt;
      return product(left, {right.numerator < 0 ? -right.denominator : right.denominator,
                            detail::magnitude(right.numerator)});
  }
  return std::nullopt;
}

/// Nearly every step of a real puzzle is between such numbers.
bool is_small_and_whole(const Number& number) {
  return number.is_whole() && number.numerator() >= 0 && number.numerator() <= UINT32_MAX;
}

std::string decimal(Int128 value) {
  if (detail::fits_64_bits(value)) return std::to_string(static_cast<std::int64_t>(value));
  std::string digits;
  for (Int128 rest = detail::magnitude(value); rest != 0; rest /= 10) {
    digits += static_cast<char>('0' + static_cast<int>(rest % 10));
  }
  if (value < 0) digits += '-';
  std::reverse(digits.begin(), digits.end());
  return digits;
}

std::strong_ordering compare(Int128 left, Int128 right) {
  if (left == right) return std::strong_ordering::equal;
  return left < right ? std::strong_ordering::less : std::strong_ordering::greater;
}

}  // namespace

Number Number::ratio(Int128 numerator, Int128 denominator) {
  if (denominator == 0) throw InvalidInput("a fraction cannot have 0 as its denominator");
  if (numerator < -int128_max || denominator < -int128_max) {
    throw InvalidInput("a number must be below 2^127 in size");
  }
  const Int128 factor = common_factor(numerator, denominator) * (denominator < 0 ? -1 : 1);
  Number number;
  number.numerator_ = cancel(numerator, factor);
  number.denominator_ = cancel(denominator, factor);
  return number;
}

std::string Number::to_string() const {
  return is_whole() ? decimal(numerator_) : decimal(numerator_) + '/' + decimal(denominator_);
}

// Compares continued fractions term by term, because the cross products could overflow.
std::strong_ordering operator<=>(const Number& left, const Number& right) {
  Ratio first{left.numerator_, left.denominator_};
  Ratio second{right.numerator_, right.denominator_};
  while (first.denominator != second.denominator) {
    const Int128 first_floor = detail::floor_divide(first.numerator, first.denominator);
    const Int128 second_floor = detail::floor_divide(second.numerator, second.denominator);
    if (first_floor != second_floor) return compare(first_floor, second_floor);
    const auto fractional_part = [](const Ratio& ratio) {
      const Int128 rest = ratio.numerator % ratio.denominator;
      return rest < 0 ? rest + ratio.denominator : rest;
    };
    const Int128 first_rest = fractional_part(first);
    const Int128 second_rest = fractional_part(second);
    if (first_rest == 0 || second_rest == 0) return compare(first_rest, second_rest);
    // Turning both upside down reverses their order, so they also change places.
    const Ratio first_inverted{first.denominator, first_rest};
    first = {second.denominator, second_rest};
    second = first_inverted;
  }
  return compare(first.numerator, second.numerator);
}

std::optional<Number> calculate(const Number& left, Operator op, const Number& right) {
  if (is_small_and_whole(left) && is_small_and_whole(right)) {
    const auto a = static_cast<std::uint32_t>(left.numerator_);
    const auto b = static_cast<std::uint32_t>(right.numerator_);
    if (op == Operator::add) return std::uint64_t{a} + b;
    if (op == Operator::subtract) return std::int64_t{a} - b;
    if (op == Operator::multiply) return std::uint64_t{a} * b;
    if (b != 0 && a % b == 0) return a / b;
  }
  const auto ratio =
      work_out({left.numerator_, left.denominator_}, op, {right.numerator_, right.denominator_});
  if (!ratio) return std::nullopt;
  Number result;
  result.numerator_ = ratio->numerator;
  result.denominator_ = ratio->denominator;
  return result;
}

}  // namespace twentyfour
