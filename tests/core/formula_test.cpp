#include "twentyfour/formula.hpp"

#include <gtest/gtest.h>

#include <random>

#include "twentyfour/rules.hpp"

namespace twentyfour {
namespace {

/// `space` stands on both sides of the outermost operator, if that has two operands.
std::string text_from(const Formula& formula, const std::string& space = "") {
  std::string text = formula.digits;
  if (!formula.recurring.empty()) text += '(' + formula.recurring + ')';
  if (!formula.denominator.empty()) text += '/' + formula.denominator;
  if (formula.op) {
    const OperatorInfo row = info_of(*formula.op);
    const std::string symbol(row.symbol);
    text = text_from(formula.operands.back());
    if (row.op == Operator::sqrt) text = '(' + text + ')';
    text = row.fixity == Fixity::postfix ? text + symbol : symbol + text;
    if (row.fixity == Fixity::infix) {
      text.insert(symbol.size(), space).insert(0, text_from(formula.operands.front()) + space);
    }
  }
  if (formula.negative) text.insert(0, "-");
  return formula.bracketed ? '(' + text + ')' : text;
}

TEST(Formula, TakesANumeralApart) {
  const Formula numeral = formula_of(Expression::numeral("1.2(34)"));
  EXPECT_EQ(numeral.digits, "1.2");
  EXPECT_EQ(numeral.recurring, "34");
  const Formula fraction = formula_of(Number::ratio(-8, 3));
  EXPECT_TRUE(fraction.negative);
  EXPECT_EQ(fraction.digits, "8");
  EXPECT_EQ(fraction.denominator, "3");
}

TEST(Formula, IsWhatThePrinterWrites) {
  const Spellings spellings = spellings_in("0.25 -1.5");
  std::vector<Expression> built = {Expression::numeral(".(4)"), Expression::numeral("44")};
  for (const char* card : {"2", "3", "-3", "2/3", "-1/2", "0.25", "-1.5"}) {
    built.emplace_back(parse_number(card));
  }
  const std::vector<OperatorInfo> operators = all_operators();
  std::mt19937 random(24);
  while (built.size() < 400) {
    const Expression left = built[random() % built.size()];
    const Expression right = built[random() % built.size()];
    const OperatorInfo& row = operators[random() % operators.size()];
    if (!calculate(left.value(), row.op, right.value())) continue;
    const Expression& made = built.emplace_back(
        row.fixity == Fixity::infix ? Expression(left, row.op, right) : Expression(row.op, right));
    ASSERT_EQ(text_from(formula_of(made, spellings)), as_typed(made, spellings));
    const Step step = made.steps().back();
    ASSERT_EQ(text_from(step_formulas(made, spellings).back(), " ") + " = " +
                  text_from(formula_of(step.result, spellings)),
              working_of(made, spellings).back());
  }
}

}  // namespace
}  // namespace twentyfour
