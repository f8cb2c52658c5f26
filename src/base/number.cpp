#include "twentyfour/number.hpp"

#include <algorithm>
#include <array>

#include "base/arithmetic.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace {

using detail::cancel;
using detail::int128_max;

std::string decimal(Int128 value) {
  if (detail::fits_64_bits(value)) return std::to_string(static_cast<std::int64_t>(value));
  return decimal(value / 10) + static_cast<char>('0' + detail::magnitude(value % 10));
}

bool is_small_rational(const Number& number) {
  return number.is_rational() && detail::fits_64_bits(detail::size_of(number));
}

/// In base 2^32, lowest digit first. It holds sixteen factors of 128 bits.
using LongNumber = std::array<std::uint32_t, 64>;

LongNumber long_product(const LongNumber& number, Int128 factor) {
  LongNumber total = {};
  for (std::size_t shift = 0; shift < 4; ++shift) {
    const auto digit = static_cast<std::uint32_t>(factor >> (32 * shift));
    std::uint64_t carry = 0;
    for (std::size_t place = shift; place < total.size(); ++place, carry >>= 32U) {
      carry += total[place] + std::uint64_t{number[place - shift]} * digit;
      total[place] = static_cast<std::uint32_t>(carry);
    }
  }
  return total;
}

/// One cross product of two numbers that are raised until both are rational, highest digit first.
LongNumber cross_product(const Number& top, const Number& bottom) {
  LongNumber number = {1};
  for (int power = 0; power < std::max(top.root(), bottom.root()); ++power) {
    if (power % top.root() == 0) number = long_product(number, top.numerator());
    if (power % bottom.root() == 0) number = long_product(number, bottom.denominator());
  }
  std::reverse(number.begin(), number.end());
  return number;
}

}  // namespace

Number Number::ratio(Int128 numerator, Int128 denominator) {
  if (denominator == 0) throw InvalidInput("a fraction cannot have 0 as its denominator");
  if (numerator < -int128_max || denominator < -int128_max) {
    throw InvalidInput("a number must be below 2^127 in size");
  }
  const Int128 factor = detail::common_factor(numerator, denominator) * (denominator < 0 ? -1 : 1);
  return detail::Parts::join(cancel(numerator, factor), cancel(denominator, factor)).value;
}

std::string Number::to_string() const {
  if (is_whole()) return decimal(numerator_);
  std::string text = decimal(detail::magnitude(numerator_));
  if (denominator() != 1) text += '/' + decimal(denominator());
  for (int roots = root(); roots > 1; roots /= 2) text.insert(0, "sqrt(").push_back(')');
  return numerator_ < 0 ? '-' + text : text;
}

std::strong_ordering operator<=>(const Number& left, const Number& right) {
  if (left.denominator_ == right.denominator_ || (left.numerator_ < 0) != (right.numerator_ < 0)) {
    return left.numerator_ <=> right.numerator_;
  }
  if (is_small_rational(left) && is_small_rational(right)) {
    return left.numerator_ * right.denominator_ <=> right.numerator_ * left.denominator_;
  }
  if (left.numerator_ < 0) return detail::absolute(right) <=> detail::absolute(left);
  // Each value has one form, so these two differ.
  const bool less = cross_product(left, right) < cross_product(right, left);
  return less ? std::strong_ordering::less : std::strong_ordering::greater;
}

}  // namespace twentyfour
