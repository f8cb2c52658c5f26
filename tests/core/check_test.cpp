#include "twentyfour/check.hpp"

#include <gtest/gtest.h>

#include <initializer_list>
#include <random>

#include "twentyfour/error.hpp"

namespace twentyfour {
namespace {

using namespace std::string_view_literals;
using Texts = std::initializer_list<std::string_view>;

const Puzzle hand = {{2, 3, 9, 1}, 24};

void expect_all(Texts answers, Reason reason, const Puzzle& puzzle = hand, const Rules& rules = {},
                const Reading& reading = {}) {
  for (const std::string_view answer : answers) {
    const Verdict verdict = check(answer, puzzle, rules, reading);
    EXPECT_EQ(to_string(verdict.reason), to_string(reason)) << answer << ": " << verdict.message;
  }
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string result;
  for (std::size_t count = 0; count < times; ++count) result += text;
  return result;
}

std::string_view blamed(std::string_view answer, const Verdict& verdict) {
  return verdict.place ? answer.substr(verdict.place->offset, verdict.place->length) : "nothing";
}

TEST(Check, ReadsAnswersAsPeopleAndModelsWriteThem) {
  expect_all({"2*(3+9)*1", "2(3+9)/1", "(9+3)2xA", "2 X [3+9] ÷ {1}", "2×(9+3)·a",
              "２＊（３＋９）／１。", "2\u00A0*\u2009(3+9)\t*\r\n1.", "24 = `2(3+9)*1`",
              "2(3+9)*1 == 2*12 = 24.0 ✓", "2\\*(3+9)\\*1 = **24**",
              R"(\[ 2 \cdot \left( 3+9 \right) \div 1 \])", R"($\dfrac{2\,(3+9)}{1}$)",
              R"(\frac21\bigl\{3+9\bigr\} = \boxed{24})", "(9—1)*3=48/2=2*(3+9)*1"},
             Reason::correct);
  expect_all({"1,000 − K = 987"}, Reason::correct, {{13, 1000}, 987});
}

TEST(Check, RefusesWhatCannotBeReadOneWay) {
  const auto syntax = [](std::string_view answer) { return check(answer, hand).fault; };
  for (const auto answer : Texts{"9/2(3+1)", "9/(2)(3+1)", R"(2\frac{3}{9}+1)"}) {
    EXPECT_EQ(syntax(answer), Fault::ambiguous) << answer;
  }
  for (const auto answer : Texts{"2 3+9+1", "2\u200B3+1", "2A", "2.3.9"}) {
    EXPECT_EQ(syntax(answer), Fault::missing_operator) << answer;
  }
  for (const auto answer : Texts{"2+", "2*()", "*2", "2*(3+9)*1=", R"(\frac{2})"}) {
    EXPECT_EQ(syntax(answer), Fault::missing_number) << answer;
  }
  for (const auto answer : Texts{"(2+3", "2+3)", "[2+3)", "(2=2)"}) {
    EXPECT_EQ(syntax(answer), Fault::unmatched_bracket) << answer;
  }
  for (const auto answer : Texts{"2e1", "2_3", "2*(3+9). 1", "2\0*3"sv, "2\xFF", "\xC0\xB2", "٢",
                                 "2*(3+9)*1 ≈ 24", "2+3+9+1 != 24", "__import__('os')"}) {
    EXPECT_EQ(syntax(answer), Fault::unknown_symbol) << answer;
  }
  EXPECT_EQ(syntax("02*(3+9)*1"), Fault::leading_zero);
}

TEST(Check, RecognisesOperatorsThatAreNotAllowed) {
  expect_all({"3**2", "3＊＊2", "3^2", "3²", "9//2", "9%2", "3!", "√9", "sqrt(9)", R"(\sqrt{9})",
              "-1+2", "+2*(3+9)*1", "2*-3", "**3**2**"},
             Reason::illegal_operator);
  expect_all({"2*(3+9)+1", "2(3+9)+1", R"(\frac{9}{3}+2+1)"}, Reason::illegal_operator, hand,
             {.operators = parse_operators("+-")});
}

TEST(Check, AdmitsNegationOnlyWithinTheOtherRules) {
  const Reading negation = {.allow_negation = true};
  expect_all({"-2*-(3+9)*1", "2*(3--9)*1"}, Reason::correct, hand, {}, negation);
  expect_all({"-2*-(3+9)*1"}, Reason::illegal_step, hand, {.arithmetic = Arithmetic::positive},
             negation);
  expect_all({"9+-3+2+1"}, Reason::illegal_operator, hand, {.operators = parse_operators("+")},
             negation);
}

TEST(Check, HoldsOnlyTheGradedSideToTheRules) {
  expect_all({"1-4 = -3", "-3 = 1-4"}, Reason::correct, {{1, 4}, -3});
  expect_all({"1/2 = 3/6", "3/6 = 0.5"}, Reason::correct, {{3, 6}, Number::ratio(1, 2)});
  expect_all({"2+3+9+1 = 24"}, Reason::wrong_value);
  expect_all({"2(3+9)*1 = 25", "2(3+9)*1 = 2*13 = 24"}, Reason::false_equation);
  expect_all({"24", "24 = 24", "2(3+9)*1 = 6+6+6+3+3"}, Reason::unavailable_number);
  expect_all({"2(3+9)*1 = 24/0"}, Reason::division_by_zero);
}

TEST(Check, GivesTheFirstReasonThatApplies) {
  const Rules strict = {.arithmetic = Arithmetic::integers, .order = Order::given};
  const Puzzle puzzle = {{1, 2, 3, 3}, 24};
  expect_all({"", " \n", "$ $"}, Reason::no_answer, puzzle, strict);
  expect_all({"-7"}, Reason::illegal_operator, puzzle, strict);
  expect_all({"7/0", "1.5"}, Reason::unavailable_number, puzzle, strict);
  expect_all({"2/(3-3)"}, Reason::unused_number, puzzle, strict);
  expect_all({"2/1/(3-3)"}, Reason::order, puzzle, strict);
  expect_all({"1/2/(3-3)"}, Reason::division_by_zero, puzzle, strict);
  expect_all({"1/2+3+3"}, Reason::illegal_step, puzzle, strict);
  expect_all({"1+2+3+3 = 10"}, Reason::wrong_value, puzzle, strict);
}

TEST(Check, KeepsTheGivenOrderAmongTheNumbersUsed) {
  const Rules rules = {.use = Use::any, .order = Order::given};
  expect_all({"3*8"}, Reason::correct, {{8, 3, 1, 8}, 24}, rules);
  expect_all({"3*8"}, Reason::order, {{8, 3, 1}, 24}, rules);
}

TEST(Check, HasLimitsThatOutrankEveryOtherFault) {
  const std::string deepest = repeated("(", 64) + "2(3+9)*1" + repeated(")", 64);
  const std::string padded = "2(3+9)*1" + repeated(" ", max_answer_bytes - 8);
  expect_all({deepest.substr(1, deepest.size() - 2), padded}, Reason::correct);
  expect_all({deepest, padded + ' ', "?" + deepest, repeated("9", 40),
              "1/0+" + repeated("1000000000*", 5) + "1"},
             Reason::too_long);
  expect_all({repeated("-", 4000), repeated("\\frac", 800)}, Reason::syntax);
}

TEST(Check, SaysWhatAndWhereTheFaultIs) {
  const std::string_view response = "So: <answer>9×9+2+3</answer>";
  const Verdict twice = check(response, hand, {}, {.extract = true});
  EXPECT_EQ(twice.message, "You can use 9 only once, but you used it twice.");
  EXPECT_EQ(twice.place, (Place{15, 1}));
  EXPECT_EQ(twice.number, Number(9));

  const Verdict step = check("1+(2-9)*3", hand, {.arithmetic = Arithmetic::positive});
  EXPECT_EQ(blamed("1+(2-9)*3", step), "(2-9)");
  EXPECT_EQ(step.step, (Step{2, Operator::subtract, 9, -7}));
  EXPECT_EQ(check("2+3+1/9", hand).value, Number::ratio(46, 9));
  EXPECT_THROW(check("1", {{}, 1}), InvalidInput);
}

TEST(Underline, CountsColumnsAndKeepsToOneLine) {
  EXPECT_EQ(underline("a\n（２×\x1B 77\nb", {12, 2}), "（２× 77\n      ^^");
  EXPECT_EQ(underline("2+", {2, 0}), "2+\n  ^");
  const std::string long_line = underline(repeated("1+", 500), {500, 1});
  EXPECT_LE(long_line.find('\n'), 80U);
  EXPECT_EQ(long_line[long_line.find('^') - long_line.find('\n') - 1], '1');
}

Expression random_expression(std::mt19937& random, unsigned numbers) {
  if (numbers == 1) return Expression(Number(static_cast<int>(random() % 30) - 3));
  const auto on_left = static_cast<unsigned>(1 + random() % (numbers - 1));
  Expression left = random_expression(random, on_left);
  const Expression right = random_expression(random, numbers - on_left);
  const auto op = static_cast<Operator>("+-*/"[random() % (right.value() == 0 ? 3 : 4)]);
  return {std::move(left), op, right};
}

TEST(ParseExpression, UndoesPrinting) {
  std::mt19937 random(24);
  for (unsigned round = 0; round < 3000; ++round) {
    const Expression expression = random_expression(random, 1 + round % 12);
    ASSERT_EQ(parse_expression(expression.to_string()), expression) << expression.to_string();
  }
}

TEST(Check, TakesTheGradedSideOfTwoThatTie) {
  const Puzzle puzzle = {{13, 4, 4, 3}, 24};
  for (const auto answer :
       Texts{"6+6+6+6 = 13+4+4+3", "13+4+4+3 = 6+6+6+6", "-(1-25)*1*1 = 13+4+4+3"}) {
    EXPECT_EQ(check(answer, puzzle, {}, {.keep_expression = true}).expression,
              parse_expression("13+4+4+3"))
        << answer;
    EXPECT_FALSE(check(answer, puzzle).expression);
  }
}

TEST(Check, GivesTheFactsOfAFault) {
  const Verdict overused = check("3*3*3+9", hand);
  EXPECT_EQ(std::tuple(overused.fault, overused.used, overused.held),
            std::tuple(Fault::overused, 3U, 1U));
  EXPECT_EQ(check("3*9", hand).numbers, (std::vector<Number>{2, 1}));
  EXPECT_EQ(check(".5*9", hand).message, "You used .5, but you have 2, 3, 9 and 1.");
  EXPECT_EQ(check("03*9", hand).fault, Fault::leading_zero);
  EXPECT_EQ(check("-3+9 = 9-3", hand).fault, Fault::sign);
  EXPECT_EQ(check("3×−9", hand).fault, Fault::sign);
  EXPECT_EQ(check("3×9", hand, {.operators = parse_operators("+")}).symbol, "×");
  EXPECT_EQ(check("3\x1B", hand).symbol, "");
  EXPECT_EQ(reasons().front(), Reason::correct);
  EXPECT_EQ(reasons().back(), Reason::too_long);
}

TEST(ParseExpression, TakesTheLongestSideOrThrows) {
  EXPECT_EQ(parse_expression("24 = 2[3+9]").to_string(), "2*(3+9)");
  for (const auto text : Texts{"", "2+", "1/0", "0^-1", "9^9^9"}) {
    EXPECT_THROW(parse_expression(text), InvalidInput) << text;
  }
}

// A misspelled name in a sentence's braces would be taken for the character at fault.
TEST(Check, FillsInEverySentence) {
  for (int index = 0; index <= static_cast<int>(Fault::too_many_bytes); ++index) {
    const auto fault = static_cast<Fault>(index);
    const std::string sentence = sentence_for(
        {.value = 1, .number = 2, .step = Step{}, .fault = fault, .held = 1, .target = 3});
    EXPECT_EQ(sentence.find_first_of("{}"), std::string::npos) << sentence;
    EXPECT_EQ(sentence.find("cannot be shown") != std::string::npos,
              fault == Fault::unknown_symbol || fault == Fault::unread_word)
        << sentence;
  }
}

}  // namespace
}  // namespace twentyfour
