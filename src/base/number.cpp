#include "twentyfour/number.hpp"

#include <algorithm>

#include "base/integer.hpp"
#include "base/roots.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace {

using detail::cancel;
using detail::int128_max;

struct Ratio {
  Int128 numerator = 0;
  Int128 denominator = 1;
};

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
  const Int128 factor = detail::common_factor(numerator, denominator) * (denominator < 0 ? -1 : 1);
  Number number;
  number.numerator_ = cancel(numerator, factor);
  number.denominator_ = cancel(denominator, factor);
  return number;
}

std::string Number::to_string() const {
  if (is_whole()) return decimal(numerator_);
  std::string text = decimal(detail::magnitude(numerator_));
  if (denominator() != 1) text += '/' + decimal(denominator());
  for (int roots = root(); roots > 1; roots /= 2) text.insert(0, "sqrt(").push_back(')');
  return numerator_ < 0 ? '-' + text : text;
}

// Compares continued fractions term by term, because the cross products could overflow.
std::strong_ordering operator<=>(const Number& left, const Number& right) {
  if (!left.is_rational() || !right.is_rational()) return detail::compare_roots(left, right);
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

}  // namespace twentyfour
