#include "twentyfour/hints.hpp"

#include <gtest/gtest.h>

#include "reference_solver.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/difficulty.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace {

using Texts = std::vector<std::string>;

const Puzzle hard = {{3, 3, 8, 8}, 24};

Texts texts(const Hints& found) {
  Texts all;
  for (const Hint& hint : found.hints) all.push_back(hint.text);
  return all;
}

std::string aim(std::string_view cards, const Number& target = 24, const Rules& rules = {}) {
  return hints({parse_cards(cards), target}, rules).hints.at(1).text;
}

std::string route(std::string_view cards) {
  return easiest({parse_cards(cards), 24}).expression.value().to_string();
}

TEST(Easiest, TakesTheRouteThatAPersonWould) {
  EXPECT_EQ(route("1 3 9 11"), "9+1+3+11");
  EXPECT_EQ(route("3 8 5 5"), "8*3+(5-5)");
  EXPECT_EQ(route("1 1 4 6"), "6*4*1*1");
}

TEST(Easiest, IsLegalAndAsGoodAsSolveUnderEveryRuleSet) {
  reference::Dice dice(6);
  for (const Rules& rules : reference::every_rule_set()) {
    const int low = rules.arithmetic == Arithmetic::positive ? 1 : 0;
    const Puzzle puzzle = {dice.hand(dice.between(1, 5), low, 9), dice.between(-2, 24)};
    SCOPED_TRACE(reference::describe(puzzle, rules));
    const Answer quick = solve(puzzle, rules);
    const Hints found = hints(puzzle, rules);
    ASSERT_EQ(found.answer.status, quick.status);
    if (!quick.expression) continue;
    const Number value = quick.expression->value();
    EXPECT_TRUE(
        check(found.answer.expression->to_string(), {puzzle.numbers, value}, rules).correct());
    EXPECT_TRUE(found.key_step ? found.key_step->result == value
                               : std::ranges::count(puzzle.numbers, value) > 0);
  }
}

TEST(Hints, RevealMoreEachTime) {
  const Hints found = hints(hard);
  EXPECT_EQ(texts(found),
            (Texts{"Yes, 24 can be made.",
                   "You will need a fraction on the way. Try to make 1/3, then divide the 8 by it.",
                   "Start by dividing 8 by 3, and keep the fraction 8/3.",
                   "One answer is 8/(3-8/3) = 24."}));
  EXPECT_EQ(found.hints[1].op, Operator::divide);
  EXPECT_EQ(found.hints[1].to_make, (std::vector<Number>{8, Number::ratio(1, 3)}));
  EXPECT_EQ(found.hints[1].kept, Number(8));
  EXPECT_EQ(found.hints[2].step, (Step{8, Operator::divide, 3, Number::ratio(8, 3)}));
}

TEST(Hints, NameTheSubGoalAndLeaveAsideWhatCancels) {
  const Hints found = hints({{3, 8, 5, 5}, 24});
  EXPECT_EQ(found.hints[1].text,
            "Think of the times tables. Try to make 3 and 8, then multiply. The fives can cancel.");
  EXPECT_EQ(found.hints[1].cancelling, (std::vector<Number>{5, 5}));
  EXPECT_EQ(found.key_step, (Step{8, Operator::multiply, 3, 24}));
  EXPECT_EQ(aim("1 1 4 6"),
            "Think of the times tables. Try to make 4 and 6, then multiply. Multiplying by 1 "
            "changes nothing.");
  EXPECT_EQ(aim("1 3 9 11"), "Adding is all it takes.");
  EXPECT_EQ(aim("4 6"), "One multiplication is all it takes.");
  EXPECT_EQ(aim("24 7 7"), "You already have 24. The sevens can cancel.");
  EXPECT_FALSE(hints({{24, 7, 7}, 24}).key_step);
  EXPECT_EQ(hints({{6, 6, 6, 6}, 24}).hints[1].only, parse_operators("+"));
}

TEST(Hints, SayTheIdeaAndTheOperation) {
  EXPECT_EQ(
      aim("4 4 10 10"),
      "You will need to go well past 24 and come back. Try to make 96, then divide it by the 4.");
  EXPECT_EQ(aim("3 3 3 3"), "Try to make 27, then take away the 3.");
  EXPECT_EQ(aim("30 2 3"), "Try to make 6, then take it away from the 30.");
  EXPECT_EQ(aim("6 6 8 12"), "Try to make another 12, then add.");
  EXPECT_EQ(aim("1 5 30", 26, {.order = Order::given}),
            "You only need to add and subtract. You will need to go below zero on the way. Try to "
            "make -4, then add the 30.");
  // A fraction is no news where a card is one.
  EXPECT_EQ(aim("1/2 1/4 32"), "Try to make 3/4, then multiply it by the 32.");
}

TEST(Hints, FollowTheGoalAndTheLimits) {
  EXPECT_EQ(texts(hints({{1, 1, 1, 1}, 24})), Texts{"No, 24 cannot be made."});
  EXPECT_EQ(hints(hard, preset("ccc").rules).hints[0].text,
            "24 cannot be made; the best below it is 23.");
  EXPECT_EQ(hints({{24, 5}, 24}, {.use = Use::any}).hints.back().text, "You already have 24.");
  const Puzzle huge = {reference::Dice(1).hand(12, 999'000'000, 999'999'999), 123456789012345};
  EXPECT_EQ(hints(huge, {}, {.time_limit = {}}).answer.status, Status::unknown);
}

TEST(Hints, WorkFromAPositionPartWayThrough) {
  const Puzzle position = {{8, Number::ratio(-1, 3'000'000'000), 0}, -24'000'000'000};
  EXPECT_EQ(hints_from(position).answer.status, Status::exact);
  EXPECT_THROW(hints(position), InvalidInput);
  EXPECT_THROW(hints_from(position, {.arithmetic = Arithmetic::integers}), InvalidInput);
  EXPECT_THROW(hints_from({{}, 24}), InvalidInput);
}

TEST(Hints, SayWhichStepToUndo) {
  const Hints lost = hints_after("8/3 = 8/3, 8+3 = 11, 11+8/3 = 41/3", hard);
  EXPECT_EQ(texts(lost), Texts{"Not from there. Undo 8 + 3 = 11 and try another way."});
  EXPECT_EQ(lost.hints[0].undo, (Step{8, Operator::add, 3, 11}));
  EXPECT_EQ(hints_after("8/3 = 8/3", hard).hints.back().text, "One answer is 8/(3-(8/3)) = 24.");
  EXPECT_EQ(texts(hints_after("1+1=2", {{1, 1, 1}, 24})), Texts{"No, 24 cannot be made."});
  EXPECT_THROW(hints_after("3+3=7", hard), InvalidInput);
}

TEST(Hints, CallAStepLosingOnlyIfItThrowsAwayTheBest) {
  // 21 below and 23 above are as near as these come to 22.
  const Puzzle tie = {{1, 3, 20}, 22};
  const Rules adding = {.use = Use::any, .operators = parse_operators("+"), .goal = Goal::closest};
  EXPECT_FALSE(hints_after("20+1=21", tie, adding).hints[0].undo);
  EXPECT_FALSE(hints_after("20+3=23", tie, adding).hints[0].undo);
  EXPECT_TRUE(hints_after("1+3=4", tie, adding).hints[0].undo);
}

TEST(Hints, TakeTheWiderRules) {
  EXPECT_EQ(aim("1 3", 24, {.extras = {.factorial = true}}),
            "Try to make 4. Then use a factorial (!).");
  EXPECT_EQ(hints({{4, 4}, 44}, {.extras = {.join = true}}).hints.back().text,
            "Write the digits as 44.");
  EXPECT_EQ(aim("4 4", 10, {.extras = {.point = true}}),
            "Try to make .4, then divide the 4 by it.");
  // A result is never joined to a card, and goes on from the left.
  EXPECT_TRUE(hints_after("1+1=2", {{1, 1, 4}, 24}, {.extras = {.join = true}}).answer.status ==
              Status::impossible);
  EXPECT_TRUE(
      hints_after("5+1=6", {{5, 1, 30}, 24}, {.shape = Shape::left_to_right}).hints[0].undo);
}

TEST(Hints, LeadToALegalAnswerUnderEveryShapeAndLimit) {
  reference::Dice dice(7);
  for (int deal = 0; deal < 300; ++deal) {
    Rules rules = {.use = dice.one_of<Use>({Use::all, Use::any})};
    if (deal % 2 == 0) rules.shape = Shape::left_to_right;
    if (deal % 3 == 0) rules.max_value = 20;
    if (deal % 4 == 1) rules.brackets = dice.between(0, 1);
    if (deal % 5 == 0) rules.arithmetic = Arithmetic::truncating;
    Puzzle puzzle = {dice.hand(4, -3, 9), dice.between(0, 20)};
    if (deal % 5 == 1) puzzle.numbers[0] = Number::ratio(3, 4);
    SCOPED_TRACE(reference::describe(puzzle, rules) + " deal " + std::to_string(deal));
    const Answer answer = hints(puzzle, rules).answer;
    EXPECT_EQ(rate(puzzle, rules).status, answer.status);
    EXPECT_TRUE(!answer.expression ||
                check(answer.expression->to_string(), puzzle, rules).correct());
  }
}

TEST(Advice, NamesTheNearestValueAndTheStrictestArithmeticThatWorks) {
  const auto advice = [](const Puzzle& puzzle, Arithmetic arithmetic) {
    return advise(puzzle, solve(puzzle, {arithmetic}), {arithmetic}, {});
  };
  EXPECT_EQ(advice(hard, Arithmetic::positive).arithmetic, Arithmetic::fractions);
  EXPECT_EQ(advice(hard, Arithmetic::positive).nearest.value().value(), Number(23));
  EXPECT_EQ(advice({{3, 3}, 0}, Arithmetic::positive).arithmetic, Arithmetic::non_negative);
  EXPECT_FALSE(advice({{1, 1}, 24}, Arithmetic::fractions).arithmetic);
}

}  // namespace
}  // namespace twentyfour
