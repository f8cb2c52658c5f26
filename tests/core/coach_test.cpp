#include <gtest/gtest.h>

#include <random>

#include "twentyfour/best.hpp"
#include "twentyfour/review.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour {
namespace {

using Numbers = std::vector<Number>;

const Puzzle easy = {{2, 3, 9, 1}, 24};
const Puzzle hard = {{3, 3, 8, 8}, 24};
const Puzzle huge = {{999999937, 999999929, 999999893, 999999883, 999999797, 999999761, 999999757,
                      999999751, 999999739, 999999733, 999999677, 999999667},
                     123456789012345};

TEST(Review, ReadsWorkingAsItIsWritten) {
  for (const char* working :
       {"8 / 3 = 8/3\n3 - 8/3 = 1/3\n8 / 1/3 = 24",
        "• 8/3=8/3\r\n\r\n3-(8/3)=1/3\r\n8/(1/3)=24.\r\n",
        "Input: 3 3 8 8\nSteps:\n8 ÷ 3 = 8/3 (left: 3 8 8/3)\n3 − 8/3 = 1/3 (Left: 1/3, 8)\n"
        "8 / (1/3) = 8*3 = 24 (left: 24)\nAnswer: 8/(3-8/3) = 24",
        "1. 8/3 = 8/3\n- 3 - \\frac{8}{3} = \\frac13\nStep 3: ８÷（1/3）＝２４（left：２４）"}) {
    const Review review = review_steps(working, hard);
    EXPECT_TRUE(review.verdict.correct()) << working << '\n' << review.verdict.message;
    EXPECT_EQ(review.steps.size(), 3U);
    EXPECT_EQ(review.left, Numbers{24});
    EXPECT_FALSE(review.dead_end_line);
  }
}

TEST(Review, NamesTheFirstFaultyLine) {
  const Rules rules = {.arithmetic = Arithmetic::non_negative, .operators = parse_operators("+-/")};
  const std::vector<std::pair<std::string, Reason>> faults = {
      {"3 + = 12", Reason::syntax},
      {"3 9 = 12", Reason::syntax},
      {"3 * 9 = 27", Reason::illegal_operator},
      {"2 + 9 = 11", Reason::unavailable_number},
      {"9 + 9 = 18", Reason::unavailable_number},
      {"3 + 9 = 12 (left: 3 9 12)", Reason::unavailable_number},
      {"3 + 9 = 12 (left: 12)", Reason::unused_number},
      {"3 - 9 = -6", Reason::illegal_step},
      {"3 + 9 = 13", Reason::false_equation},
      {"Answer: 2+1+3+9", Reason::wrong_value}};
  for (const auto& [line, reason] : faults) {
    const Review review = review_steps("2 + 1 = 3\n\n" + line + "\nnonsense =", easy, rules);
    EXPECT_EQ(review.verdict.reason, reason) << line << ": " << review.verdict.message;
    EXPECT_EQ(review.faulty_line, 3U) << line;
    EXPECT_EQ(review.left, (Numbers{3, 3, 9})) << line;
  }
  EXPECT_EQ(review_steps("2*1=2\n3+9=13", easy).verdict.place, (Place{10, 2}));
  EXPECT_EQ(review_steps("3-3=0\n8/0=0", hard).verdict.reason, Reason::division_by_zero);
}

TEST(Review, JudgesWhereTheWorkingEnds) {
  EXPECT_EQ(review_steps("\n", easy).verdict.reason, Reason::no_answer);
  EXPECT_EQ(review_steps("3+9=12\n12*2=24", easy).verdict.reason, Reason::unused_number);
  EXPECT_TRUE(review_steps("3+9=12\n12*2=24", easy, {.use = Use::any}).verdict.correct());
  EXPECT_EQ(review_steps("3+9=12\n12*2=24\n24+1=25", easy).verdict.value, Number(25));
}

TEST(Review, FindsTheFirstDeadEnd) {
  EXPECT_EQ(review_steps("8/3 = 8/3\n8+3 = 11\n11+8/3 = 41/3", hard).dead_end_line, 2U);
  EXPECT_EQ(review_steps("3-8 = -5\n3+3 = 6", hard).dead_end_line, 1U);
  EXPECT_EQ(review_steps("8*3 = 24", hard, preset("ccc").rules).dead_end_line, 0U);
  EXPECT_FALSE(review_steps("8/3 = 8/3", hard).dead_end_line);
}

TEST(Review, ClaimsNoDeadEndWhenCutShort) {
  const Review review = review_steps("999999937 - 999999929 = 8", huge, {}, {}, {.time_limit = {}});
  EXPECT_FALSE(review.complete);
  EXPECT_EQ(review.labels, std::vector{Label::unknown});
  EXPECT_EQ(check_best("impossible", huge, {}, {}, {.time_limit = {}}).reason, Reason::unknown);
  EXPECT_FALSE(review.dead_end_line);
}

TEST(Review, TriesEveryPlaceThatFitsTheGivenOrder) {
  const Rules given = {.order = Order::given};
  EXPECT_TRUE(
      review_steps("2+2=4\n2/4=1/2", {{2, 2, 2}, Number::ratio(1, 2)}, given).verdict.correct());
  EXPECT_EQ(review_steps("2+2=4", {{2, 2, 2}, -2}, given).left, (Numbers{2, 4}));
  EXPECT_EQ(review_steps("2+2=4", {{2, 2, 2}, 2}, given).left, (Numbers{4, 2}));
  EXPECT_EQ(review_steps("2+9=11", easy, given).verdict.reason, Reason::order);
  EXPECT_EQ(review_steps("2+9=11", easy, {.use = Use::any, .order = Order::given}).left,
            (Numbers{11, 1}));
}

TEST(Coach, AcceptsWhatTheEngineFindsUnderAnyRules) {
  std::mt19937 random(24);
  int solved = 0;
  for (int round = 0; round < 1500; ++round) {
    const Rules rules = {static_cast<Arithmetic>(random() % 4), static_cast<Use>(random() % 2),
                         parse_operators(std::string("+-*/").erase(random() % 5, 1)),
                         static_cast<Order>(random() % 2)};
    Puzzle puzzle = {Numbers(2 + random() % 4), static_cast<int>(random() % 30) - 5};
    for (Number& card : puzzle.numbers) {
      card = random() % 9 + (rules.arithmetic == Arithmetic::positive ? 1 : 0);
    }
    const auto expression = solve(puzzle, rules).expression;
    if (!expression) continue;
    ASSERT_TRUE(check(expression->to_string(), puzzle, rules).correct()) << expression->to_string();
    std::string working;
    for (const Step& step : expression->steps()) working += step.to_string() + '\n';
    if (working.empty()) continue;
    const Review review = review_steps(working, puzzle, rules);
    ASSERT_TRUE(review.verdict.correct()) << working << review.verdict.message;
    ASSERT_FALSE(review.dead_end_line) << working;
    ++solved;
  }
  EXPECT_GT(solved, 200);
}

}  // namespace
}  // namespace twentyfour
