#include "rules/operators.hpp"

#include <gtest/gtest.h>

#include "base/arithmetic.hpp"
#include "expression/regroup.hpp"
#include "twentyfour/puzzle.hpp"
#include "twentyfour/spelling.hpp"

namespace twentyfour {
namespace {

using enum Operator;
using Numbers = std::vector<Number>;

Number root_of(const Number& value) { return calculate(0, sqrt, value).value(); }

std::string outcome(const Number& left, Operator op, const Number& right) {
  const detail::Calculated result = detail::row_of(op).apply(left, right);
  if (result) return result.value.to_string();
  return result.failure == detail::Failure::no_value ? "no value" : "too large";
}

TEST(Operators, GiveExactValuesOrSayWhyNot) {
  const Number third = Number::ratio(1, 3);
  const Number large = Number::ratio(Int128{3} << 100U);
  const std::vector<std::tuple<Number, Operator, Number, std::string>> cases = {
      {-7, truncated_divide, 2, "-3"},
      {7, truncated_divide, 0, "no value"},
      {8, power, third, "2"},
      {9, power, third, "no value"},
      {-8, power, third, "no value"},
      {-2, power, -3, "-1/8"},
      {0, power, 0, "no value"},
      {0, power, -1, "no value"},
      {-1, power, large, "1"},
      {9, power, large, "too large"},
      {2, power, 127, "too large"},
      {2, power, root_of(2), "no value"},
      {root_of(2), power, 6, "8"},
      {8, power, Number::ratio(1, 6), "sqrt(2)"},
      {2, power, Number::ratio(1, 16), "no value"},
      {0, sqrt, -4, "no value"},
      {0, sqrt, Number::ratio(9, 4), "3/2"},
      {0, sqrt, Number::ratio(Int128{INT64_MAX} * INT64_MAX), "9223372036854775807"},
      {0, sqrt, root_of(root_of(root_of(2))), "no value"},
      {root_of(2), multiply, root_of(8), "4"},
      {root_of(large), multiply, root_of(large), large.to_string()},
      {-2, multiply, root_of(root_of(3)), "-sqrt(sqrt(48))"},
      {1, divide, root_of(2), "sqrt(1/2)"},
      {root_of(2), add, root_of(8), "sqrt(18)"},
      {root_of(2), subtract, root_of(2), "0"},
      {root_of(2), add, root_of(3), "no value"},
      {root_of(2), add, 1, "no value"},
      {0, factorial, 0, "1"},
      {0, factorial, 5, "120"},
      {0, factorial, third, "no value"},
      {0, factorial, large, "too large"},
      {0, double_factorial, 7, "105"},
      {0, double_factorial, -1, "no value"},
      {0, negate, third, "-1/3"},
  };
  for (const auto& [left, op, right, expected] : cases) {
    EXPECT_EQ(outcome(left, op, right), expected)
        << left.to_string() << ' ' << detail::row_of(op).name << ' ' << right.to_string();
  }
}

TEST(Roots, AreOrderedAmongRationals) {
  const Numbers ascending = {-2,
                             calculate(0, negate, root_of(2)).value(),
                             0,
                             root_of(root_of(3)),
                             Number::ratio(1'414'213'562'373'095, 1'000'000'000'000'000),
                             root_of(2),
                             Number::ratio(1'414'213'562'373'096, 1'000'000'000'000'000)};
  for (std::size_t first = 0; first < ascending.size(); ++first) {
    for (std::size_t second = 0; second < ascending.size(); ++second) {
      EXPECT_EQ(ascending[first] <=> ascending[second], first <=> second);
    }
  }
}

TEST(Roots, HaveRationalLogarithmsOrNone) {
  EXPECT_EQ(detail::logarithm(8, 32), Number::ratio(5, 3));
  EXPECT_EQ(detail::logarithm(Number::ratio(4, 9), Number::ratio(27, 8)), Number::ratio(-3, 2));
  EXPECT_EQ(detail::logarithm(root_of(2), 4), Number(4));
  EXPECT_EQ(detail::logarithm(2, 12), std::nullopt);
  EXPECT_EQ(detail::logarithm(Number::ratio(4, 3), 16), std::nullopt);
}

TEST(Printer, WritesExtrasWithTheFewestBrackets) {
  const auto text = [](std::vector<Expression::Token> postfix) {
    return Expression(std::move(postfix)).to_string();
  };
  EXPECT_EQ(text({2, 3, 2, power, power}), "2^3^2");
  EXPECT_EQ(text({2, 3, power, 2, power}), "(2^3)^2");
  EXPECT_EQ(text({2, 2, power, negate}), "-2^2");
  EXPECT_EQ(text({2, negate, 2, negate, power}), "(-2)^-2");
  EXPECT_EQ(text({3, factorial, factorial, 1, 3, add, sqrt, factorial, multiply}),
            "(3!)!*sqrt(1+3)!");
  EXPECT_EQ((Step{0, negate, 3, -3}).to_string(), "-(3) = -3");
  EXPECT_EQ((Step{0, sqrt, 2, root_of(2)}).to_string(), "sqrt(2) = sqrt(2)");
  EXPECT_THROW(Expression(add, Expression(1)), InvalidInput);
}

TEST(Printer, KeepsNumeralsAndTypedCards) {
  const Expression mixed(Expression(Expression(4), divide, Expression::numeral(".(4)")), add,
                         Expression(Number::ratio(1, 4)));
  EXPECT_EQ(mixed.to_string(), "4/.(4)+(1/4)");
  EXPECT_EQ(mixed.value(), Number::ratio(37, 4));
  EXPECT_EQ(as_typed(mixed, spellings_in("4 4 0.25")), "4/.(4)+0.25");
  EXPECT_THROW(Expression({4}, {"44"}), InvalidInput);
}

TEST(Regrouping, KeepsBracketsThatALimitNeeds) {
  const Expression grouped({9, 8, 4, divide, multiply});
  EXPECT_EQ(detail::regrouped(grouped, {}).to_string(), "9*8/4");
  EXPECT_EQ(detail::regrouped(grouped, {.max_value = 20}).to_string(), "9*(8/4)");
  EXPECT_EQ(detail::regrouped(Expression({9, 3, 2, subtract, subtract}), {}).to_string(), "9-3+2");
  EXPECT_EQ(detail::regrouped(Expression({2, 3, 2, subtract, subtract}), {}).to_string(),
            "2-(3-2)");
}

TEST(Cards, MayBeNegativeFractionsOrDecimals) {
  const Numbers hand = {-3, Number::ratio(3, 4), Number::ratio(3, 2), 10};
  for (const char* text :
       {"-3 3/4 1.5 T", "−３　¾　1½　ｔ", "[-3, 0.75, 3/2, 10]", "(-3) (3/4) 1.50 10"}) {
    EXPECT_EQ(parse_cards(text), hand) << text;
  }
  EXPECT_THROW(parse_card("1/1000000001"), InvalidInput);
  EXPECT_THROW(validate(hand, {Arithmetic::integers}), InvalidInput);
}

TEST(Cards, HaveThousandsOnlyWhereCommasCannotPartThem) {
  EXPECT_EQ(parse_cards("1,000 25"), (Numbers{1000, 25}));
  EXPECT_EQ(parse_cards("1,250, 25"), (Numbers{1250, 25}));
  EXPECT_EQ(parse_cards("1,000,000"), Numbers{1'000'000});
  EXPECT_EQ(parse_cards("25,100"), (Numbers{25, 100}));
  EXPECT_EQ(parse_cards("3,3, 25,100"), (Numbers{3, 3, 25, 100}));
  for (const char* ambiguous :
       {"1,000,25", "1 000 25", "0,025 4", "1,5 2,5 6", "3,3 25,100", "6 -0,5"}) {
    EXPECT_THROW(parse_cards(ambiguous), InvalidInput) << ambiguous;
  }
}

TEST(Rules, AreReadAsTheyAreWritten) {
  Rules wide = preset("four-fours").rules;
  rule("max-value").read(wide, "1e36");
  rule("Shape").read(wide, "left-to-right");
  rule("brackets").read(wide, "2");
  for (const Rules& original : {Rules{}, wide}) {
    Rules copy = preset("tchisla").rules;
    for (const Rule& each : rule_table()) each.read(copy, each.write(original));
    EXPECT_EQ(copy, original);
  }
  EXPECT_EQ(largest_value(wide), detail::power(10, 36).value.numerator());
  EXPECT_THROW(rule("brackets").read(wide, "-1"), InvalidInput);
  EXPECT_THROW(parse_extras("power,cube"), InvalidInput);
}

TEST(Rules, WithNoMeaningAreRefused) {
  for (const Rules& rules :
       {Rules{.extras = {.recurring = true}}, Rules{.max_value = 0},
        Rules{.arithmetic = Arithmetic::integers, .extras = {.point = true}},
        Rules{.arithmetic = Arithmetic::positive, .extras = {.negate = true}}}) {
    EXPECT_THROW(validate(rules), InvalidInput);
  }
}

}  // namespace
}  // namespace twentyfour
