#include "twentyfour/expression.hpp"

#include <gtest/gtest.h>

#include "expression/regroup.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour {
namespace {

/// "12+" is 1+2: a digit or an operator a character.
std::vector<Expression::Token> postfix(std::string_view text) {
  std::vector<Expression::Token> tokens;
  for (const char letter : text) {
    if (letter >= '0') {
      tokens.emplace_back(Number(letter - '0'));
    } else {
      tokens.emplace_back(static_cast<Operator>(letter));
    }
  }
  return tokens;
}

TEST(Expression, PrintsOnlyTheBracketsThatKeepItsTree) {
  EXPECT_EQ(Expression(postfix("12+3*4-")).to_string(), "(1+2)*3-4");
  EXPECT_EQ(Expression(postfix("123*+")).to_string(), "1+2*3");
  EXPECT_EQ(Expression(postfix("123++")).to_string(), "1+(2+3)");
  EXPECT_EQ(Expression(postfix("842//")).to_string(), "8/(4/2)");
}

TEST(Expression, ListsItsSteps) {
  std::string working;
  for (const Step& step : Expression(postfix("8383/-/")).steps())
    working += step.to_string() + "; ";
  EXPECT_EQ(working, "8 / 3 = 8/3; 3 - (8/3) = 1/3; 8 / (1/3) = 24; ");
}

TEST(Expression, MustBeOneTreeWithAValue) {
  for (const char* bad : {"", "12", "1+", "10/"}) {
    EXPECT_THROW(Expression{postfix(bad)}, InvalidInput) << bad;
  }
}

TEST(Expression, RegroupingDropsNeedlessBracketsOnly) {
  EXPECT_EQ(detail::regrouped(postfix("1234-++")).to_string(), "1+2+3-4");
  EXPECT_EQ(detail::regrouped(postfix("2631+/*")).to_string(), "2*6/(3+1)");
  EXPECT_EQ(detail::regrouped(postfix("932--")).to_string(), "9-(3-2)");
}

TEST(Cards, AreReadInEveryUsualForm) {
  const std::vector<Number> hand = {1, 11, 12, 13};
  for (const char* text : {"a j Q K", "1,11, 12,\t13 ", "[1, 11, 12, 13]", "(1.0 11 12 13)"}) {
    EXPECT_EQ(parse_cards(text), hand) << text;
  }
  for (const char* bad : {"1 two", "1.5.1", "1000000001", "[1 2"}) {
    EXPECT_THROW(parse_cards(bad), InvalidInput) << bad;
  }
}

TEST(Rules, NamesAreReadInEitherCaseAndAMistakeListsThem) {
  EXPECT_EQ(preset("Countdown").deck.size(), 24U);
  EXPECT_EQ(preset("krypto").deck.size(), 56U);
  EXPECT_EQ(to_string(parse_arithmetic("NON-NEGATIVE")), "non-negative");
  EXPECT_EQ(to_string(parse_operators("/+")), "+/");
  EXPECT_THROW(parse_operators("^"), InvalidInput);
  try {
    preset("countdwn");
    FAIL();
  } catch (const InvalidInput& error) {
    EXPECT_STREQ(error.what(),
                 "unknown preset 'countdwn'; choose from ccc, classic, countdown, krypto, make10, "
                 "four-fours, year, tchisla");
  }
}

}  // namespace
}  // namespace twentyfour
