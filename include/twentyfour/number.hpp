#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace twentyfour {

__extension__ using Int128 = __int128;

/// The value of each of the first five is its ASCII symbol.
enum class Operator : char {
  add = '+',
  subtract = '-',
  multiply = '*',
  divide = '/',
  power = '^',
  truncated_divide = 't',  ///< Rounds toward zero. It is written as `divide` is.
  // These take one operand.
  negate = 'n',
  sqrt = 'r',
  factorial = '!',
  double_factorial = 'd',
};

namespace detail {
struct Parts;
}

/// An exact rational in lowest terms, with both parts below 2^127 in size. Where the rules allow
/// `sqrt`, a step may also be irrational: plus or minus the 2nd, 4th or 8th root of a rational.
class Number {
 public:
  constexpr Number() = default;

  template <std::integral Integer>
  requires(sizeof(Integer) <= sizeof(std::int64_t)) constexpr Number(Integer whole)
      : numerator_(whole) {}

  /// Throws InvalidInput for a zero denominator or a part of -2^127.
  static Number ratio(Int128 numerator, Int128 denominator = 1);

  /// Of an irrational number, the two parts are those under its root. The numerator has the sign.
  constexpr Int128 numerator() const { return numerator_; }
  /// Always positive.
  constexpr Int128 denominator() const { return is_rational() ? denominator_ : -denominator_ >> 2; }
  /// 1 for a rational, else the least of 2, 4 and 8 that serves.
  constexpr int root() const {
    return is_rational() ? 1 : 1 << static_cast<int>(-denominator_ & 3);
  }
  constexpr bool is_rational() const { return denominator_ > 0; }
  constexpr bool is_whole() const { return denominator_ == 1; }

  /// "24", "-3", "8/3" or "-sqrt(2)".
  std::string to_string() const;

  friend constexpr bool operator==(const Number&, const Number&) = default;
  friend std::strong_ordering operator<=>(const Number& left, const Number& right);

 private:
  friend struct detail::Parts;

  Int128 numerator_ = 0;
  /// An irrational keeps -(4 * denominator + square roots taken) here, so that it takes no more
  /// room.
  Int128 denominator_ = 1;
};

/// One exact step. Empty if it has no value that a Number can hold, or the working passes 128 bits.
/// An operator with one operand takes `right`. Throws InvalidInput if `op` is no operator.
std::optional<Number> calculate(const Number& left, Operator op, const Number& right);

/// Reads "24", "-3", "8/3", "0.25", "1½" or "1,000", in ASCII or full-width characters, each part
/// within 64 bits. Throws InvalidInput otherwise.
Number parse_number(std::string_view text);

/// The whole numbers from `first` to `last`, both included.
struct Range {
  std::int64_t first = 0;
  std::int64_t last = 0;

  friend constexpr bool operator==(const Range&, const Range&) = default;
};

/// Throws InvalidInput if the range runs backwards.
void validate(Range range);

/// Reads "100..999", or "24" for 24..24. Throws InvalidInput otherwise, or if it runs backwards.
Range parse_range(std::string_view text);

}  // namespace twentyfour
