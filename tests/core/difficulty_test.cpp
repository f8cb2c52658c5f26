#include "twentyfour/difficulty.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "rating/fixed_point.hpp"
#include "reference_solver.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/generate.hpp"
#include "twentyfour/hints.hpp"
#include "twentyfour/solutions.hpp"

namespace twentyfour {
namespace {

bool has(const Rating& rating, Trait trait) {
  return std::count(rating.traits.begin(), rating.traits.end(), trait) == 1;
}

std::vector<DealtPuzzle> all_of(const Recipe& recipe) {
  std::vector<DealtPuzzle> all;
  Generator generator(recipe);
  for (auto batch = generator.next(); !batch.empty(); batch = generator.next()) {
    all.insert(all.end(), batch.begin(), batch.end());
  }
  EXPECT_EQ(all.size(), recipe.count);
  return all;
}

void expect_spread(Recipe recipe) {
  recipe.count = 150;
  std::array<int, 4> counts = {};
  for (const DealtPuzzle& dealt : all_of(recipe)) {
    ++counts.at(static_cast<std::size_t>(rate(dealt.puzzle, recipe.game.rules).level));
  }
  EXPECT_GE(*std::ranges::min_element(counts), 12) << recipe.game.name;
  EXPECT_LE(*std::ranges::max_element(counts), 67) << recipe.game.name;
}

TEST(Rate, SaysWhatMakesAPuzzleHard) {
  const Rating rating = rate({{3, 3, 8, 8}, 24});
  EXPECT_EQ(rating.status, Status::exact);
  EXPECT_EQ(rating.level, Level::expert);
  EXPECT_EQ(rating.explanation(), "only one way, and it needs a fraction");
  EXPECT_TRUE(has(rate({{4, 4, 10, 10}, 24}), Trait::needs_large_step));
  EXPECT_TRUE(has(rate({{4, 4, 10, 10}, 24}), Trait::needs_division));
  EXPECT_TRUE(has(rate({{6, 6, 6, 6}, 24}), Trait::plain_sum));
  EXPECT_TRUE(has(rate({{1, 1, 3, 8}, 24}), Trait::familiar_product));
}

// Integers alone produce these, so they hold on every platform. Refitting the model changes them.
TEST(Rate, GivesTheSameFiguresEverywhere) {
  EXPECT_EQ(rate({{1, 2, 3, 4}, 24}).difficulty, 0.1406);
  EXPECT_EQ(rate({{2, 5, 7, 9}, 24}).difficulty, 0.9374);
  EXPECT_EQ(rate({{3, 6, 25, 50, 75, 100}, 421}, preset("countdown").rules).difficulty, 0.9921);
}

TEST(Rate, IgnoresTheOrderOfTheCardsAndTheGoal) {
  EXPECT_EQ(rate({{2, 5, 7, 9}, 24}), rate({{9, 2, 7, 5}, 24}, {.goal = Goal::closest}));
  EXPECT_EQ(rate({{3, 3, 8, 8}, 24}, preset("ccc").rules), Rating{.status = Status::impossible});
}

TEST(Rate, AgreesWithTheListOfSolutionsUnderEveryRuleSet) {
  reference::Dice dice(3);
  for (const Rules& rules : reference::every_rule_set()) {
    const int low = rules.arithmetic == Arithmetic::positive ? 1 : 0;
    const Puzzle puzzle = {dice.hand(dice.between(1, 5), low, 9), dice.between(-2, 12)};
    SCOPED_TRACE(reference::describe(puzzle, rules));
    const Rating rating = rate(puzzle, rules);
    const std::size_t count = solutions(puzzle, rules).expressions.size();
    EXPECT_EQ(rating.status, count == 0 ? Status::impossible : Status::exact);
    EXPECT_EQ(has(rating, Trait::one_way), count == 1);
    EXPECT_EQ(has(rating, Trait::many_ways), count >= 5);
    EXPECT_TRUE(rating.difficulty >= 0 && rating.difficulty <= 1);
  }
}

TEST(Rate, SpreadsTheLevelsInEveryPresetAndAmongLargerNumbers) {
  for (const Preset& game : presets()) {
    if (game.rules.extras == Extras{}) expect_spread({.game = game});
  }
  expect_spread({.numbers = Range{1, 100}, .hand_sizes = Range{5, 5}, .targets = Range{100, 500}});
  EXPECT_THROW(rate({{4, 4, 4, 4}, 1}, preset("four-fours").rules), InvalidInput);
}

TEST(Rate, EffortGrowsWithTheArithmeticAndTheHand) {
  EXPECT_GT(rate({{997, 13}, 12961}).effort, 3 * rate({{2, 3}, 5}).effort);
  EXPECT_GT(rate({{3, 5, 7, 9, 11, 13}, 24}).effort, rate({{3, 5, 7, 9}, 24}).effort);
  EXPECT_EQ(rate({{83, 12, 68, 49, 47}, 259}).level, Level::easy);
  EXPECT_LT(rate({{999999937, 999999929}, 999999866000004473}).effort, 1000);
  EXPECT_TRUE(std::isinf(rate({{1, 1}, 24}).effort));
}

TEST(Rate, ExplainsEachLevelByWhatPointsThatWayAndAgreesWithTheHint) {
  EXPECT_EQ(rate({{5, 5, 5, 9}, 24}).explanation(), "only one way, and a long sum is easy to miss");
  for (const DealtPuzzle& dealt : all_of({.count = 1362})) {
    const Rating rating = rate(dealt.puzzle);
    const Hints found = hints(dealt.puzzle);
    SCOPED_TRACE(found.answer.expression->to_string());
    ASSERT_FALSE(rating.reasons.empty());
    for (const Trait reason : rating.reasons) {
      EXPECT_TRUE(rating.level == Level::medium || eases(reason) == (rating.level == Level::easy));
      EXPECT_TRUE(reason != Trait::familiar_product || found.key_step->op == Operator::multiply);
      EXPECT_TRUE(reason != Trait::plain_sum || found.hints[1].only);
    }
  }
}

TEST(Rate, SamplesALargeHandAndClaimsNothingOfEverySolution) {
  const Puzzle puzzle = {reference::Dice(5).hand(16, 1, 100), 731};
  const Rating rating = rate(puzzle, {}, {.time_limit = std::chrono::minutes(5)});
  EXPECT_EQ(rating.status, Status::exact);
  EXPECT_TRUE(has(rating, Trait::needs_many_steps));
  EXPECT_FALSE(has(rating, Trait::needs_division));
  EXPECT_EQ(rate(puzzle, {}, {.cancelled = [] { return true; }}),
            Rating{.stopped_by = Limit::cancelled});
}

TEST(Level, IsParsedInEitherCase) {
  EXPECT_EQ(parse_level("Hard"), Level::hard);
  EXPECT_EQ(to_string(Level::medium), "medium");
  EXPECT_THROW(parse_level("brutal"), InvalidInput);
}

TEST(FixedPoint, FollowsTheRealFunctions) {
  const auto real = [](detail::Fixed fixed) {
    return static_cast<double>(fixed) / detail::fixed_one;
  };
  for (std::uint32_t whole = 1; whole < 1'500'000; whole += 1 + whole / 50) {
    EXPECT_NEAR(real(detail::log2_of(whole)), std::log2(whole), 0.002);
    EXPECT_NEAR(real(detail::halved(whole)), std::exp2(-real(whole)), 0.001);
  }
}

}  // namespace
}  // namespace twentyfour
