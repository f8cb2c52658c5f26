#include "twentyfour/number.hpp"

#include <gtest/gtest.h>

#include <random>

#include "base/integer.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

using detail::int128_max;

TEST(Number, IsKeptInLowestTermsWithAPositiveDenominator) {
  EXPECT_EQ(Number::ratio(16, -6).to_string(), "-8/3");
  EXPECT_EQ(Number::ratio(0, -5), Number(0));
  EXPECT_THROW(Number::ratio(1, 0), InvalidInput);
}

TEST(Number, PrintsAll128Bits) {
  EXPECT_EQ(Number::ratio(-int128_max).to_string(), "-170141183460469231731687303715884105727");
}

TEST(Number, AgreesWithCrossMultiplication) {
  std::mt19937 random(24);
  const auto draw = [&random](int low) { return low + static_cast<int>(random() % 61); };
  for (int round = 0; round < 5000; ++round) {
    const Int128 a = draw(-30);
    const Int128 b = draw(1);
    const Int128 c = draw(-30);
    const Int128 d = draw(1);
    const Number left = Number::ratio(a, b);
    const Number right = Number::ratio(c, d);
    EXPECT_EQ(calculate(left, Operator::add, right), Number::ratio(a * d + c * b, b * d));
    EXPECT_EQ(calculate(left, Operator::subtract, right), Number::ratio(a * d - c * b, b * d));
    EXPECT_EQ(calculate(left, Operator::multiply, right), Number::ratio(a * c, b * d));
    EXPECT_EQ(calculate(left, Operator::divide, right),
              c == 0 ? std::nullopt : std::optional(Number::ratio(a * d, b * c)));
    EXPECT_EQ(left < right, a * d < c * b);
  }
}

TEST(Number, ReportsOverflowAndCancelsToAvoidIt) {
  const Number largest = Number::ratio(int128_max);
  EXPECT_FALSE(calculate(largest, Operator::add, 1));
  EXPECT_FALSE(calculate(Number::ratio(-int128_max), Operator::subtract, 1));
  EXPECT_FALSE(calculate(largest, Operator::multiply, 2));
  EXPECT_EQ(calculate(largest, Operator::multiply, Number::ratio(2, int128_max)), Number(2));
}

TEST(Number, ComparesWhereCrossProductsWouldOverflow) {
  const Number nearly_one = Number::ratio(int128_max - 2, int128_max - 1);
  const Number nearer_one = Number::ratio(int128_max - 1, int128_max);
  const auto minus = [](const Number& size) { return *calculate(0, Operator::negate, size); };
  const std::vector<Number> ascending = {Number::ratio(-int128_max),
                                         -1,
                                         minus(nearer_one),
                                         minus(nearly_one),
                                         Number::ratio(-1, 3),
                                         0,
                                         Number::ratio(1, int128_max),
                                         Number::ratio(1, 3),
                                         nearly_one,
                                         nearer_one,
                                         1,
                                         Number::ratio(int128_max)};
  for (std::size_t first = 0; first < ascending.size(); ++first) {
    for (std::size_t second = 0; second < ascending.size(); ++second) {
      EXPECT_EQ(ascending[first] <=> ascending[second], first <=> second);
    }
  }
}

TEST(Number, IsReadAsPeopleAndSpreadsheetsWriteIt) {
  EXPECT_EQ(parse_number(" 24.00 "), Number(24));
  EXPECT_EQ(parse_number("-16 / 6"), Number::ratio(-8, 3));
  EXPECT_EQ(parse_number("-9223372036854775808"), Number(INT64_MIN));
  for (const char* bad : {"", "24,5", "24.", "1e", "1/0", "9223372036854775808", "+-1", "1/2/3"}) {
    EXPECT_THROW(parse_number(bad), InvalidInput) << bad;
  }
}

TEST(Number, RefusesAnUnknownOperator) {
  EXPECT_THROW(calculate(8, static_cast<Operator>('%'), 2), InvalidInput);
}

TEST(Text, IsQuotedWithoutControlsAndCutBetweenCharacters) {
  // NOLINTNEXTLINE(misc-misleading-bidirectional)
  EXPECT_EQ(in_quotes("a\x1b[0m\u009b\xE2\x80\xAE\xff"), "'a?[0m??\?'");
  EXPECT_EQ(printable("一二三", 2), "一二...");
}

TEST(Range, IsReadWithItsEndsInOrder) {
  EXPECT_EQ(parse_range("-5..999"), (Range{-5, 999}));
  EXPECT_EQ(parse_range("24"), (Range{24, 24}));
  for (const char* bad : {"9..1", "1..", "..1", "1-9"}) {
    EXPECT_THROW(parse_range(bad), InvalidInput) << bad;
  }
}

}  // namespace
}  // namespace twentyfour
