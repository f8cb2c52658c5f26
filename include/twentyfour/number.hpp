#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace twentyfour {

__extension__ using Int128 = __int128;

/// Each operator's value is its ASCII symbol.
enum class Operator : char { add = '+', subtract = '-', multiply = '*', divide = '/' };

namespace detail {
struct Parts;
}

/// An exact rational in lowest terms. Both parts are below 2^127 in size.
class Number {
 public:
  constexpr Number() = default;

  template <std::integral Integer>
  requires(sizeof(Integer) <= sizeof(std::int64_t)) constexpr Number(Integer whole)
      : numerator_(whole) {}

  /// Throws InvalidInput for a zero denominator or a part of -2^127.
  static Number ratio(Int128 numerator, Int128 denominator = 1);

  constexpr Int128 numerator() const { return numerator_; }
  /// Always positive.
  constexpr Int128 denominator() const { return denominator_; }
  constexpr bool is_whole() const { return denominator_ == 1; }

  /// "24", "-3" or "8/3".
  std::string to_string() const;

  friend constexpr bool operator==(const Number&, const Number&) = default;
  friend std::strong_ordering operator<=>(const Number& left, const Number& right);

 private:
  friend struct detail::Parts;

  Int128 numerator_ = 0;
  Int128 denominator_ = 1;
};

/// One exact step. Empty for a division by zero, or when the working passes 128 bits.
/// Throws InvalidInput if `op` is none of the operators.
std::optional<Number> calculate(const Number& left, Operator op, const Number& right);

/// Reads "24", "-3", "8/3" or "24.0", each part within 64 bits. Throws InvalidInput otherwise.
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
