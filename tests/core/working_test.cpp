#include <gtest/gtest.h>

#include <initializer_list>
#include <string>

#include "reference_solver.hpp"
#include "twentyfour/best.hpp"
#include "twentyfour/hints.hpp"

namespace twentyfour {
namespace {

using Texts = std::initializer_list<std::string_view>;

Review review(std::string_view working, std::string_view cards, int target = 24,
              const Rules& rules = {}, const Reading& reading = {}) {
  return review_steps(working, {parse_cards(cards), target}, rules, reading);
}

void expect_all(Texts workings, std::string_view cards, int target = 24, Fault fault = Fault::none,
                const Rules& rules = {}, const Reading& reading = {}) {
  for (const std::string_view working : workings) {
    const Verdict verdict = review(working, cards, target, rules, reading).verdict;
    EXPECT_EQ(to_string(verdict.fault), to_string(fault)) << working << ": " << verdict.message;
  }
}

std::string labels(const Review& review) {
  std::string text;
  for (const Label label : review.labels)
    text.append(text.empty() ? "" : " ").append(to_string(label));
  return text;
}

TEST(Working, PartsStepsInAnyOrdinaryWay) {
  expect_all({"8-4=4,7-1=6,4x6=24",
              "8-4=4;7-1=6;4x6=24",
              "8-4=4 7-1=6 4x6=24",
              "8-4=4\r7-1=6\r4x6=24",
              "8-4=4. 7-1=6. 4x6=24!",
              "8-4=4 and 7-1=6 so 4x6=24",
              "8-4=4 | 7-1=6 | 4x6=24",
              "First I did 8-4=4, then 7-1=6, and that's a 4x6=24 :)",
              "8-4=4 -> 7-1=6 => 4x6=24",
              "8-4 → 4, 7-1 → 6, 4x6 → 24",
              "８－４＝４，７－１＝６，４×６＝２４。",
              "8减4等于4，7减1得6，4乘以6等于24",
              "8 minus 4 is 4, 7 take away 1 makes 6, 4 times 6 equals 24",
              "8-4=4 (7-1)x4=24",
              "8-4 is 4 7-1 is 6 4x6 is 24",
              "- 8-4=4 - 7-1=6 - 4x6=24",
              "4=8-4, 6=7-1, 24=4x6",
              "8-4, 7-1, 4x6",
              "8-4=4, 7-1=6, so 4x6",
              "8-4 and 7-1, then 4x6",
              "8-4=4\n7-1=6\nx4=24",
              "8-4=4 puis 7-1=6 donc 4x6=24",
              "$8-4=4$, $7-1=6$, $4\\times6=\\boxed{24}$",
              "\\begin{aligned} 8-4 &= 4 \\\\ 7-1 &= 6 \\\\ 4\\cdot6 &= 24 \\end{aligned}"},
             "4 1 8 7");
}

TEST(Working, PassesOverMarkersAndProse) {
  for (const std::string marker : {"1. ",
                                   "1.",
                                   "1) ",
                                   "1)",
                                   "(1) ",
                                   "a) ",
                                   "(a) ",
                                   "b. ",
                                   "iv. ",
                                   "(ii) ",
                                   "- ",
                                   "– ",
                                   "* ",
                                   "+ ",
                                   "• ",
                                   "> ",
                                   "1: ",
                                   "1 ",
                                   "#1 ",
                                   "①",
                                   "1、",
                                   "[1] ",
                                   "Step 1 - ",
                                   "step 1:",
                                   "### Step 1: ",
                                   "**Step 1:** ",
                                   "**1.** ",
                                   "第1步：",
                                   "步骤1：",
                                   "Round 1: ",
                                   "With 4 and 8: "}) {
    std::string working;
    for (const auto step : Texts{"8-4=4\n", "7-1=6\n", "4x6=24"})
      working.append(marker).append(step);
    expect_all({working}, "4 1 8 7");
  }
  expect_all({"(1) 8-4=4 (2) 7-1=6 (3) 4x6=24", "1) 8-4=4 2) 7-1=6 3) 4x6=24",
              "**8-4=4**\n*7-1=6*\n4*6=**24**",
              "Use + - * /.\nI want 4*6.\n---\n8-4=4\n7-1=6\n4*6=24\nThe 24-point game",
              "Target = 24\n8-4=4 (now 4, 7, 1)\n7-1=6\n4*6=24\nAnswer: 24",
              "<answer>(8-4)*(7-1)</answer>", "8-4=4 (left: 4,7,1)\n7-1=6 (left: [4, 6])\n4*6=24"},
             "4 1 8 7");
}

TEST(Working, TellsWhatASpaceOrANumberedLineMeans) {
  expect_all({"3-5=-2 -2*12=-24", "3-5=-2 (-2)*12=-24"}, "3 5 12", -24);
  expect_all({"1/5=1/5 5-1/5=4 4/5=24/5 (24/5)*5=24"}, "1 5 5 5");
  expect_all({"9/7=9/7 9/7-1=2/7 2/7*7=2"}, "9 7 1 7", 2);
  expect_all({"1 - 8-4=4\n2 - 7-1=6\n3 - 4x6=24", "1:8-4=4\n2:7-1=6\n3:4x6=24",
              "4x6=24 because 8-4=4 and 7-1=6", "8-4=4 then x(7-1)=24",
              "8 - 4 = 4 / 7 - 1 = 6 / 4 x 6 = 24", "8–4=4 – 7–1=6 – 4x6=24"},
             "4 1 8 7");
  expect_all({"1 - 4 = 4"}, "1 4 9", 5, Fault::miscalculated);
  expect_all({"6x6=36\n-6=30\n-6=24", "6+6=12, then add 6 = 18, plus 6 = 24"}, "6 6 6 6");
}

TEST(Working, TellsWhatACommaMeans) {
  expect_all({"50+50=100,100+7=107", "100=50+50,107=100+7", "50+50=100,100+7"}, "50 50 7", 107);
  expect_all({"1,000+500=1,500,1,500/3=500", "(1000+500)/3=1,500/3=500", "1000+500=1,500/3=500"},
             "1000 500 3", 500);
  expect_all({"- 500*2=1,000\n- 1,000+500=1,500,1,500/3=500"}, "500 2 500 3", 500);
  expect_all({"7:2=3,5; 3,5x4=14"}, "7 2 4", 14);
  EXPECT_EQ(review("50+50=101,101+7=108", "50 50 7", 107).verdict.message,
            "50 + 50 = 100, not 101.");
}

TEST(Working, FollowsAnExpressionAsItIsSimplifiedOrBuiltUp) {
  expect_all({"(8-4)x(7-1)\n=4x6\n=24", "(8-4)x(7-1) =\n4x6 =\n24", "(8-4)x(7-1)\n4x6\n24",
              "(8-4)x(7-1)\n4x6=24", "24 = 4x6 = (8-4)x(7-1)",
              "8-4=4, 7-1=6, 4x6=24, so (8-4)x(7-1)=24", "8-4=4, (8-4)x(7-1)=24",
              "(8-4)x(7-1)=24 (because 8-4=4 and 7-1=6)", "8+4=12\nAnswer: (8-4)(7-1)"},
             "4 1 8 7");
  expect_all({"1+2=3, (1+2)+3=6, (1+2+3)*4=24"}, "1 2 3 4");
  expect_all({"(8-4)x(7-1)\n4x7\n28", "(8-4)x(7-1)\n4x7=28"}, "4 1 8 7", 24, Fault::miscalculated);
  expect_all({"(8-4)x(7-1)\n=4x5\n=24", "25=(8-4)x(7-1)"}, "4 1 8 7", 24, Fault::unequal_sides);
  expect_all({"8-4=4, 8-4=4", "8-4=4, 7-1=6, 4x6=24, (9-5)x6=24", "8-4=4, 8x7=56"}, "4 1 8 7", 24,
             Fault::not_left);
  expect_all({"8/3 = 2⅔, 3 - 2 2/3 = 1/3, 8 : 1/3 = 24", "8/(3-8/3) = 8 ÷ 1/3 = 24",
              "8/3=8/3, 1/3=3-8/3, 8/1/3=24", "8/3=2.666..., 3-2.(6)=0.333..., 8/0.333...=24"},
             "3 3 8 8");
  expect_all({"100", "Answer: 100"}, "100 3", 100, Fault::none, {.use = Use::any});
}

TEST(Working, TakesARunOnWithARemark) {
  const Review right = review("6+6=12+6=18+6=24", "6 6 6 6");
  EXPECT_TRUE(right.verdict.correct());
  EXPECT_EQ(right.remarks, std::vector{Remark::run_on});
  EXPECT_EQ(labels(right), "winning winning winning");
  const Review wrong = review("6+6=13+6=19+6=25", "6 6 6 6");
  EXPECT_EQ(wrong.verdict.message, "6 + 6 = 12, not 13.");
  EXPECT_EQ(labels(wrong), "miscalculated losing losing");
  expect_all({"6+6=12+7=19"}, "6 6 6 6", 24, Fault::not_left);
  expect_all({"3x9=27, -4=23, +1=24!"}, "3 9 4 1");
  expect_all({"3x8x1=24x1=24"}, "3 8 1 1");
  expect_all({"3x8x1=24x1=24", "3x8=24x1=24"}, "3 8 1");
  EXPECT_TRUE(review("(10-4)*4 = 6*4 = 24", "4 4 10").remarks.empty());
}

TEST(Working, TakesABareStepAfterAnyMarker) {
  expect_all({"1. 8-4=4\n2. 7-1\n3. 4*6", "a) 8-4=4\nb) 7-1\nc) 4*6", "(a) 8-4=4\n(b) 7-1\n(c) 4*6",
              "i. 8-4=4\nii. 7-1\niii. 4*6", "Step 1: 8-4=4\nStep 2: 7-1\nStep 3: 4*6",
              "8-4=4\ne.g. 4+4\n7-1=6\n4*6=24"},
             "4 1 8 7");
}

TEST(Working, RefusesByNameAWordThatArithmeticGoesWith) {
  const std::pair<const char*, const char*> cases[] = {{"4 x 6 over 2 = 12", "over"},
                                                       {"4 x 6 less 2 = 22", "less"},
                                                       {"4 x 6 squared = 24", "squared"},
                                                       {"square root of 4 x 6 = 24", "root"},
                                                       {"sin 4*6=24", "sin"},
                                                       {"f(4)*6=24", "f"},
                                                       {"4*6 ≠ 24", "≠"},
                                                       {"4*6 != 24", "!="},
                                                       {"4*6 <= 24", "<"},
                                                       {"4*6 < 24", "<"},
                                                       {"4*6 isn't 24", "isn"},
                                                       {"4*6 is not 24", "is"},
                                                       {"4*6不等于24", "不"},
                                                       {"4*6 comes to 25", "comes"},
                                                       {"4*6 thrice = 24", "thrice"},
                                                       {"4x6=24 and a half", "half"},
                                                       {"4x6=24, then add one", "add"},
                                                       {"4x6=24. Subtract 3", "Subtract"},
                                                       {"4x6=24 plus two", "plus"},
                                                       {"y * 4 * 6 = 24", "y"},
                                                       {"4x6=24, 24 over 2 = 12", "over"},
                                                       {"half of 4x6=24", "half"},
                                                       {"4*6 # 1 1", "#"},
                                                       {"4*6=24 then halve it", "halve"},
                                                       {"4*6=24, squared", "squared"},
                                                       {"4*6 = 24k", "k"},
                                                       {"4*6 is twenty five", "is"},
                                                       {"4x6的平方=24", "的"}};
  for (const auto& [working, word] : cases) {
    const Verdict verdict = review(working, "4 6").verdict;
    EXPECT_EQ(verdict.fault, Fault::unread_word) << working << ": " << verdict.message;
    EXPECT_EQ(verdict.symbol, word) << working;
  }
  expect_all({"Subtract 4 from 8: 8-4=4. Double check: 7-1=6. Now multiply 4x6=24",
              "8 - 4 leaves 4, 7 - 1 results in 6, 4 x 6 to get 24",
              "8-4=4 (left over: 4, 7, 1) 7-1=6 4x6=24",
              "Cards 4 1 8 7 target = 24\n8-4=4 leaving 4 7 1\n7-1=6\n4x6=24 and that is a wrap"},
             "4 1 8 7");
}

TEST(Working, DropsNoArithmetic) {
  expect_all({"8 - 4 results in 5, 7 - 1 leaves 9, 4 * 6 to get 30", "(8-4)x(7-1)\n4x6\n25",
              "8-4=4, 7-1=6, 4x6=24,5"},
             "4 1 8 7", 24, Fault::miscalculated);
  expect_all({"4x6=24 and then 24+1"}, "4 6", 24, Fault::not_left);
  expect_all({"4x6=24, so 24 = 25"}, "4 6", 24, Fault::unequal_sides);
  // The card 100 is not what this working makes.
  expect_all({"5+5=10"}, "100 5 5", 100, Fault::wrong_value, {.use = Use::any});
  expect_all({"5+5=10\nAnswer: 100"}, "100 5 5", 100, Fault::none, {.use = Use::any});
}

TEST(Working, IsToldFromAnExpressionAndFromAClaim) {
  const auto form = [](std::string_view text, const Rules& rules = {}) {
    const Puzzle puzzle = {{4, 1, 8, 7}, 24};
    const Review reviewed = review_steps(text, puzzle, rules);
    EXPECT_EQ(grade(text, puzzle, rules).reason, reviewed.verdict.reason) << text;
    return reviewed.form;
  };
  for (const auto text :
       Texts{"(8-4)*(7-1)", "8+4+7+1 = 24", "8*4 = 24", "9+9", "8*(", "what", ""}) {
    EXPECT_EQ(form(text), Form::expression) << text;
  }
  for (const auto text : Texts{"8-4", "8-4=5", "8 minus 4 is 4", "8减4等于4", "8+4=12+7=19",
                               "8-4=4, 7-1=6, 4x6=24", "(8-4)*(7-1) = 24!"}) {
    EXPECT_EQ(form(text), Form::working) << text;
  }
  EXPECT_EQ(form("8-4", {.use = Use::any}), Form::expression);
  EXPECT_EQ(form("8-4=4", {.use = Use::any}), Form::working);
  EXPECT_EQ(form("No solution"), Form::claim);
  EXPECT_EQ(grade("No solution", {{3, 3, 8, 8}}).reason, Reason::false_claim);
  EXPECT_TRUE(grade("impossible", {{1, 1, 1, 1}}, preset("ccc").rules).correct());
}

TEST(Working, SaysKeepGoingOnlyWhereThatCanWin) {
  EXPECT_EQ(review("8-4=4", "4 1 8 7").verdict.message, "Keep going: you still have 4, 1 and 7.");
  EXPECT_TRUE(review("8-4=4", "4 1 8 7").on_course);
  EXPECT_EQ(review("(6+2)x3", "2 3 4 6").verdict.message, "Use every number: you still have 4.");
  EXPECT_FALSE(review("1+1=2", "1 1 1 1").on_course);
}

TEST(Working, AcceptsAllThatIsPrinted) {
  const Rules wider[] = {
      {},
      preset("countdown").rules,
      preset("four-fours").rules,
      preset("year").rules,
      preset("tchisla").rules,
      {.arithmetic = Arithmetic::truncating},
      {.extras = {.factorial = true, .negate = true}},
      {.order = Order::given, .extras = {.power = true, .join = true, .negate = true}},
      {.shape = Shape::left_to_right},
      {.brackets = 0},
      {.extras = {.power = true, .negate = true}, .brackets = 1}};
  reference::Dice dice(23);
  for (std::size_t deal = 0; deal < 60 * std::size(wider); ++deal) {
    const Rules& rules = wider[deal % std::size(wider)];
    const bool counts_only = rules.arithmetic == Arithmetic::positive;
    Puzzle puzzle = {dice.hand(rules.extras == Extras{} ? 4 : 3, counts_only ? 1 : -2, 9),
                     dice.between(-9, 40)};
    if (rules.arithmetic == Arithmetic::fractions && deal % 5 == 0)
      puzzle.numbers[0] = Number::ratio(3, 4);
    const Answer answer = solve(puzzle, rules);
    if (answer.status != Status::exact) continue;
    SCOPED_TRACE(reference::describe(puzzle, rules) + " deal " + std::to_string(deal));
    const std::string whole = answer.expression->to_string() + " = " + puzzle.target.to_string();
    EXPECT_TRUE(grade(whole, puzzle, rules).correct()) << whole;
    std::string working;
    for (const std::string& line : working_of(*answer.expression)) {
      working += line + '\n';
      const Review so_far = review_steps(working, puzzle, rules);
      ASSERT_TRUE(so_far.on_course || so_far.verdict.correct())
          << working << so_far.verdict.message;
      EXPECT_EQ(hints_after(working, puzzle, rules).answer.status, Status::exact) << working;
    }
    EXPECT_TRUE(working.empty() || grade(working, puzzle, rules).correct()) << working;
  }
}

TEST(Working, CountsBracketsAsTheSearchDoes) {
  // Each of these is 1+2+3+4 once it is regrouped.
  for (const auto working : Texts{"2+3=5, 1+5=6", "1+3=4, 2+4=6", "1+4=5, 2+3=5"}) {
    const Puzzle puzzle = {{1, 2, 3, 4}, 10};
    EXPECT_TRUE(review_steps(working, puzzle, {.brackets = 0}).on_course) << working;
    EXPECT_EQ(hints_after(working, puzzle, {.brackets = 0}).answer.status, Status::exact)
        << working;
  }
}

TEST(Working, LabelsEachStep) {
  const Review lost = review("4+8=12, 6+4=10, 12+10=22", "4 4 6 8");
  EXPECT_EQ(labels(lost), "winning losing losing");
  EXPECT_EQ(lost.dead_end, (Place{8, 3}));
  EXPECT_EQ(lost.built.at(0).to_string(), "4+8+(6+4)");
  EXPECT_EQ(labels(review("4+4=12, 8-6=2, 12*2=24", "4 4 6 8")), "miscalculated winning winning");
  EXPECT_EQ(labels(review("4+8=12, 5+6=11, 6-4=2", "4 4 6 8")), "winning illegal");
}

TEST(Working, LetsARoundedDecimalStandOnlyWhenAsked) {
  const Reading rounding = {.allow_rounding = true};
  const Texts rounded = {"8/3=2.67, 3-2.67=0.33, 8/0.33=24", "8/3≈2.66, 3-2.66=.34, 8/.34=24",
                         "8:3=2,7; 3-2,7=0,3; 8:0,3=24", "8/(3-8/3) = 8/(3-2.67) = 8/0.33 = 24"};
  expect_all(rounded, "3 3 8 8", 24, Fault::none, {}, rounding);
  expect_all({"8/3=2.67"}, "3 3 8 8", 24, Fault::rounded);
  expect_all({"8/3=2.68", "8/3=3", "8/3=2.5"}, "3 3 8 8", 24, Fault::miscalculated, {}, rounding);
  expect_all({"3/7=0.43, 0.43+3=3.43x7=24"}, "3 3 7 7", 24, Fault::none, {}, rounding);
}

TEST(Working, KeepsToTheWiderRules) {
  const Rules fours = preset("four-fours").rules;
  expect_all({"√4=2, √4=2, 2+2=4, 44/4=11"}, "4 4 4 4", 11, Fault::none, fours);
  expect_all({"√2=√2, √8=2√2, √2*√8=4, 4*6=24"}, "2 8 6", 24, Fault::none, fours);
  expect_all({"2+2=4, 44-3=41"}, "2 2 4 3", 41, Fault::joined_result, fours);
  expect_all({"6 ÷ 3/4 = 8, 8 x -3 = -24"}, "6 3/4 -3", -24);
  expect_all({"7/2=3, 3*8=24"}, "7 2 8", 24, Fault::none, {.arithmetic = Arithmetic::truncating});
  expect_all({"10*10=100"}, "10 10 4 4", 24, Fault::oversized_step, {.max_value = 99});
  expect_all({"-3+27=24"}, "3 27", 24, Fault::none, {}, {.allow_negation = true});
  expect_all({"-3+27=24"}, "3 27", 24, Fault::sign);
  expect_all({"6 + 4 = 10\n-(10) = -10"}, "6 4", -10, Fault::none, {.extras = {.negate = true}});
  expect_all({"6.0*1", "6.0*1=6"}, "1 0 6", 6, Fault::none,
             {.extras = {.join = true, .point = true}});

  const Rules chain = {.shape = Shape::left_to_right};
  expect_all({"1+2=3, 3+3=6, 6*4=24"}, "1 2 3 4", 24, Fault::none, chain);
  expect_all({"1+2=3, 3+3=6, 4*6=24", "2*3=6, 1*4=4"}, "1 2 3 4", 24, Fault::not_left_to_right,
             chain);
  expect_all({"1+2=3, 3+3=6, 6*4=24"}, "1 2 3 4", 24, Fault::too_many_brackets, {.brackets = 0});
  EXPECT_EQ(labels(review("1+2=3", "1 2 3 4", 24, {.brackets = 0})), "losing");
}

TEST(Working, FollowsAFullHandOfEqualCardsInOrder) {
  expect_all({"1+1=2, 1+1=2, 1+1=2, 1+1=2, 1+1=2, 1+1=2, 1+1=2, 1+1=2, 2+2+2+2+2+2+2+2=16"},
             "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1", 16, Fault::none, {.order = Order::given});
}

TEST(Working, RefusesMoreThanItsLimits) {
  std::string roots;
  for (std::size_t step = 0; step <= max_working_steps; ++step) roots += "√1=1\n";
  expect_all({roots, std::string(max_working_bytes + 1, ' ')}, "1", 2, Fault::too_much_working,
             {.extras = {.sqrt = true}});
}

TEST(Working, BoundsItsWorkOnEqualValues) {
  std::string chain;
  while (chain.size() < 4000) chain += "1*1=";
  expect_all({chain + '1'}, "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1", 1, Fault::too_many_readings,
             {.order = Order::given, .extras = {.join = true}});
}

TEST(Working, GetsThroughOddText) {
  expect_all({"Answer: 6+6=12+6=19+6=25"}, "6 6 6 6", 24, Fault::miscalculated);
  for (const auto piece : Texts{"1,100=", "(", "1 ", "left:", "1.1\n", "Answer: 1 ", "- ", "1: "}) {
    std::string many;
    while (many.size() < 5'000) many += piece;
    EXPECT_FALSE(review(many, "4 6").verdict.correct()) << piece;
  }
}

}  // namespace
}  // namespace twentyfour
