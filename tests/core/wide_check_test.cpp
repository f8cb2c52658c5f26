#include <gtest/gtest.h>

#include <array>
#include <initializer_list>
#include <random>

#include "rules/operators.hpp"
#include "twentyfour/best.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace {

using Texts = std::initializer_list<std::string_view>;

Rules with(std::string_view extras) { return {.extras = parse_extras(extras)}; }

void expect_all(Texts answers, std::string_view cards, std::string_view target,
                const Rules& rules = {}, Fault fault = Fault::none) {
  for (const std::string_view answer : answers) {
    const Verdict verdict = check(answer, {parse_cards(cards), parse_number(target)}, rules);
    EXPECT_EQ(to_string(verdict.fault), to_string(fault)) << answer << ": " << verdict.message;
  }
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string result;
  for (std::size_t count = 0; count < times; ++count) result += text;
  return result;
}

const Rules fours = preset("four-fours").rules;

TEST(WideCheck, ReadsTheNotationAsPeopleWriteIt) {
  expect_all({"(4^4+4)/4", "(4⁴+4)÷4", "(4**4+4):4", R"(\frac{4^{4}+4}{4})", "**(4**4+4)/4** = 65",
              "（4＾4+4）/4"},
             "4 4 4 4", "65", fours);
  expect_all({"4*4!-4/.(4)", "4*4!-4/0.(4)", "4*4!-4/.4\u0307", "4*4!-4/0.4\u0305", "4*4!-4/.4...",
              "4*4!-4/0.444…", R"(4*4!-4/.\overline{4})", R"(4*4!-4/0.\dot4)", "4(4!)-4/.4~"},
             "4 4 4 4", "87", fours);
  expect_all({R"(\sqrt{4}+\sqrt4+sqrt(4)+√4)", "4√4+4-4", "√(4*4)+√4√4"}, "4 4 4 4", "8", fours);
  expect_all({"2⁻¹", "2^-1", "2^(-1)", "2^{-1}"}, "2 1", "1/2", with("power,negate"));
  expect_all({".1(23)", R"(0.1\dot{2}\dot{3})", ".12\u03073\u0307"}, "1 2 3", "61/495", fours);
  expect_all({"=T+K+a", "t+13+1"}, "10 13 1", "24");
}

TEST(WideCheck, BindsPowersToTheRightAndBeforeSigns) {
  expect_all({"2^3^2"}, "2 3 2", "512", with("power"));
  expect_all({"-2^2+28"}, "2 2 28", "24", with("power,negate"));
  expect_all({"2^3!"}, "2 3", "64", with("power,factorial"));
  expect_all({"3!!"}, "3", "720", with("factorial"));
  expect_all({"3!!"}, "3", "3", with("factorial,double-factorial"));
  expect_all({"-3^2"}, "-3 2", "9", with("power,negate"), Fault::not_dealt);
  expect_all({"3/4^2"}, "3/4 2", "9/16", with("power"), Fault::not_dealt);
}

TEST(WideCheck, AcceptsAnyReadingThatFits) {
  expect_all({"6/(3/4)", "6 ÷ 3/4", "6/0.75", "6/.75", "6÷¾", R"(6/\frac34)", R"(\frac{6}{3/4})"},
             "6 3/4", "8");
  expect_all({"24*(3/4)/(3/4)", "24*3/4/¾"}, "3/4 3 4 24", "24");
  expect_all({"1½*4", "1 1/2 * 4", R"(1\frac{1}{2}*4)", "3/2*4", "4*1.5"}, "3/2 4", "6");
  expect_all({"-3/4*8", "8*-(3/4)", "8(-¾)", R"(8*\frac{-3}{4})", "8*-.75"}, "-3/4 8", "-6");
  expect_all({"6*.1(6)", "6*0.1666..."}, "6 1/6", "1");
  expect_all({"-3*-8", "(-3)(−8)"}, "-3 -8", "24");
  expect_all({"27-3"}, "-3 27", "24", {}, Fault::not_dealt);
  expect_all({"44+44"}, "44 4 4", "88", with("join"));
  expect_all({"0.2*7*2", "0+0.2*7*2"}, "2 0 2 7", "2.8", preset("year").rules);
  expect_all({"√9!"}, "9", "6", fours);
  expect_all({"√4!*√6"}, "4 6", "12", fours);
  expect_all({"√√√4⁴!"}, "4 4", "64", fours);
  expect_all({"4!+4-4+4 = 4*3*2*1+4-4+4 = 28", "28 = 4!+4-4+4"}, "4 4 4 4", "28", fours);
  expect_all({"8/3 = 2 2/3 = 2⅔"}, "8 3", "8/3");
}

TEST(WideCheck, PrintsAZeroBackWhereItIsACard) {
  Rules rules = preset("year").rules;
  rules.use = Use::any;
  const auto printed = [&rules](std::string_view text, std::string_view cards) {
    const Verdict verdict = check(text, {parse_cards(cards), 10}, rules, {.keep_expression = true});
    return verdict.expression.value().to_string();
  };
  EXPECT_EQ(printed("0.2", "2 0 2 7"), "0.2");
  EXPECT_EQ(printed("2/0.2", "2 0 2 7"), "2/0.2");
  EXPECT_EQ(printed("2/0.2+0", "2 0 2 7"), "2/.2+0");
  EXPECT_EQ(printed("2/0.2", "2 1 2 7"), "2/.2");
}

TEST(WideCheck, AdmitsEachExtraOnlyByName) {
  expect_all({"4^4", "4⁴", "√4*4", "4!*4", "4!!*4", "∛4*4"}, "4 4", "1", with("join"),
             Fault::banned_operator);
  expect_all({R"(\sqrt[3]{4})"}, "3 4", "1", fours, Fault::banned_operator);
  expect_all({"44", ".4*4"}, "4 4", "1", with("power"), Fault::not_dealt);
  expect_all({"4.4", ".(4)*4"}, "4 4", "1", with("point"), Fault::not_dealt);
  expect_all({"104"}, "10 4", "104", with("join"), Fault::not_dealt);
  expect_all({"21"}, "1 2", "21", {.order = Order::given, .extras = {.join = true}},
             Fault::out_of_order);
  expect_all({"5+-3"}, "5 3", "2", {.operators = parse_operators("+"), .extras = {.negate = true}});
}

TEST(WideCheck, HoldsEveryStepToTheRules) {
  expect_all({"√2*√8", "2*8/√2/√8*√2*√8/4"}, "2 8 2 8 2 8 4", "4",
             {.use = Use::any, .extras = {.sqrt = true}});
  expect_all({"√2+8", "(2/8)!", "(2-8)!", "√(2-8)"}, "2 8", "4", fours, Fault::no_value);
  expect_all({"0^0"}, "0 0", "1", with("power"), Fault::no_value);
  expect_all({"0^0+2+7"}, "2 0 0 7", "10", preset("year").rules);
  expect_all({"2^(1/2)"}, "2 1 2", "1", with("power"), Fault::irrational_step);
  expect_all({"9^9^9^9", "99!/99", "9^99*9"}, "9 9 9 9", "24", fours, Fault::oversized_step);
  expect_all({"44/4"}, "4 4 4", "11", {.extras = {.join = true}, .max_value = 43},
             Fault::oversized_step);
  expect_all({"44/4"}, "44 4", "11", {.max_value = 11});
  expect_all({"7/2*8 = 3*8"}, "7 2 8", "24", {.arithmetic = Arithmetic::truncating});
}

TEST(WideCheck, HoldsAnAnswerToItsShape) {
  const Rules chain = {.extras = fours.extras, .shape = Shape::left_to_right};
  expect_all({"(1+2+3)*4", "(1+2)!*(4)*3/3", "(13-1)*2"}, "1 1 2 3 3 3 4", "24",
             {.use = Use::any, .extras = fours.extras, .shape = Shape::left_to_right});
  expect_all({"4*(1+2+3)", "1+2*3+4", "1+2+3+√4"}, "1 2 3 4", "24", chain,
             Fault::not_left_to_right);
  const Rules none = {
      .use = Use::any, .extras = with("sqrt,factorial,power").extras, .brackets = 0};
  expect_all({"(-3)*(3/4)", "sqrt(4+5)*(-3)*(3/4)/3", R"(-3*\frac{3}{4})"}, "-3 3/4 4 5 3", "-9/4",
             none);
  expect_all({"(3)", R"(\frac{4+5}{3})", "3!!", "3^{5-4}"}, "4 5 3", "3", none,
             Fault::too_many_brackets);
  EXPECT_EQ(check("(1+2)*3", {{1, 2, 3}, 9}, none).reason, Reason::shape);
}

TEST(WideCheck, BoundsItsWorkOnHostileAnswers) {
  const std::string halves = repeated("1/2+", 14) + "1/2";
  expect_all({halves}, repeated("1/2 ", 14) + "1 2", "15/2");
  expect_all({halves}, repeated("1/2 ", 14) + "1 2", "8", {}, Fault::wrong_value);
  expect_all({repeated("-1*", 15) + "-1"}, repeated("-1 ", 16), "8", {}, Fault::wrong_value);
  expect_all({"√4 = " + repeated("√1!+", 30) + '1'}, "4", "2", fours, Fault::too_many_readings);
  expect_all({repeated("4^", 1000) + '4', repeated("√", 1000) + '4'}, "4", "4", fours,
             Fault::too_deep);
  expect_all({'4' + repeated("!", 4000)}, "4", "4", fours, Fault::oversized_step);
}

/// Appends the cards that it takes.
Expression random_expression(std::mt19937& random, unsigned depth, std::vector<Number>& cards) {
  const auto& row = detail::operator_table.at(random() % detail::operator_table.size());
  if (depth > 0 && row.op != Operator::truncated_divide) {
    Expression left = random_expression(random, depth - 1, cards);
    if (row.arity() == 1) return {row.op, std::move(left)};
    return {std::move(left), row.op,
            random_expression(random, static_cast<unsigned>(random() % depth), cards)};
  }
  if (random() % 3 != 0) {
    return Expression(cards.emplace_back(
        Number::ratio(static_cast<int>(random() % 8) - 2, 1 + random() % 5 / 3)));
  }
  const std::string numeral =
      std::array{"12", ".5", "0.5", "2.0", ".(3)", ".1(6)"}.at(random() % 6);
  for (const char letter : numeral) {
    if (letter >= '0') cards.emplace_back(letter - '0');
  }
  return Expression::numeral(numeral);
}

TEST(WideCheck, ReadsBackWhateverIsPrinted) {
  std::mt19937 random(24);
  Rules rules = fours;
  rules.extras.double_factorial = rules.extras.zero_power = true;
  int tried = 0;
  for (int round = 0; round < 3000; ++round) {
    Puzzle puzzle;
    std::optional<Expression> made;
    try {
      made = random_expression(random, 3, puzzle.numbers);
      puzzle.target = made->value();
      validate(puzzle, rules);
    } catch (const InvalidInput&) {
      continue;
    }
    const std::string text = made->to_string();
    ASSERT_EQ(parse_expression(text).value(), made->value()) << text;
    bool legal = true;
    for (const Step& step : made->steps()) legal = legal && detail::allows(rules, step.result);
    const Verdict verdict = check(text, puzzle, rules, {.keep_expression = true});
    ASSERT_EQ(verdict.correct(), legal) << text << ": " << verdict.message;
    if (!legal) continue;
    ASSERT_TRUE(check(verdict.expression.value().to_string(), puzzle, rules).correct()) << text;
    ++tried;
  }
  EXPECT_GT(tried, 1000);
  for (const auto text :
       Texts{"sqrt(4)!", "(4!)!", "7!!", "-(4+4)", "44/.(4)", "0.4^(-2)", "-2^2"}) {
    EXPECT_EQ(parse_expression(text).to_string(), text);
  }
}

TEST(Best, TakesAnAnswerAsGoodAsTheBest) {
  const Rules closest = {.use = Use::any, .goal = Goal::closest};
  const Puzzle tie = {{10, 1}, Number::ratio(21, 2)};
  const auto reason = [](std::string_view answer, const Puzzle& puzzle, const Rules& rules) {
    return to_string(check_best(answer, puzzle, rules).reason);
  };
  EXPECT_EQ(reason("10", tie, closest), "correct");
  EXPECT_EQ(reason("10+1 = 11", tie, closest), "correct");
  EXPECT_EQ(reason("10+1 = 12", tie, closest), "false-equation");
  EXPECT_EQ(reason("10-1", tie, closest), "not-best");
  EXPECT_EQ(reason("1/10", tie, closest), "wrong-value");
  EXPECT_EQ(reason("10+1", tie, {.goal = Goal::at_most}), "wrong-value");
  EXPECT_EQ(reason("10+1", tie, {}), "wrong-value");
  EXPECT_EQ(check_best("10-1", tie, closest).number, Number(10));
  EXPECT_TRUE(is_as_good(26, 22, 24, Goal::closest));
  EXPECT_FALSE(is_as_good(26, 22, 24, Goal::at_most));
}

TEST(Best, JudgesAClaimThatThereIsNoAnswer) {
  EXPECT_TRUE(check_best("impossible", {{1, 1}, 24}).correct());
  EXPECT_EQ(check_best("impossible", {{4, 6}, 24}).reason, Reason::false_claim);
  EXPECT_EQ(check_best("impossible", {{1, 1}, 24}, {.goal = Goal::closest}).reason,
            Reason::false_claim);
  EXPECT_TRUE(review_best("No solution.", {{1, 1}, 24}).verdict.correct());
}

TEST(Best, ReviewsWorkingTowardEitherSideOfATie) {
  const Rules closest = {.operators = parse_operators("+-"), .goal = Goal::closest};
  const Puzzle puzzle = {{10, 5, 1}, 15};
  for (const auto working : Texts{"5+1=6, 10+6=16", "5-1=4, 10+4=14"}) {
    const Review review = review_best(working, puzzle, closest);
    EXPECT_TRUE(review.verdict.correct()) << working;
    EXPECT_EQ(review.labels, std::vector(2, Label::winning)) << working;
  }
  const Review review = review_best("5+1=6, 10-6=4", puzzle, closest);
  EXPECT_EQ(review.verdict.reason, Reason::not_best);
  EXPECT_EQ(review.labels, (std::vector{Label::winning, Label::losing}));
}

}  // namespace
}  // namespace twentyfour
