#include "twentyfour/difficulty.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "coach/fixed_point.hpp"
#include "reference_solver.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/solutions.hpp"

namespace twentyfour {
namespace {

bool has(const Rating& rating, Trait trait) {
  return std::count(rating.traits.begin(), rating.traits.end(), trait) == 1;
}

Puzzle dealt(const Preset& game, reference::Dice& dice) {
  Puzzle puzzle;
  while (puzzle.numbers.size() < game.hand_size) puzzle.numbers.push_back(dice.one_of(game.deck));
  if (game.target) {
    puzzle.target = *game.target;
  } else {
    puzzle.target = game.dealt_targets ? dice.between(100, 999) : dice.one_of(game.deck);
  }
  return puzzle;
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
  EXPECT_EQ(rate({{1, 2, 3, 4}, 24}).difficulty, 0.1405);
  EXPECT_EQ(rate({{2, 5, 7, 9}, 24}).difficulty, 0.9374);
  EXPECT_EQ(rate({{3, 6, 25, 50, 75, 100}, 421}, preset("countdown").rules).difficulty, 0.9885);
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

TEST(Rate, ReachesEveryLevelInEveryPreset) {
  reference::Dice dice(4);
  for (const Preset& game : presets()) {
    std::array<int, 4> counts = {};
    for (int deal = 0; deal < 300; ++deal) {
      const Rating rating = rate(dealt(game, dice), game.rules);
      if (rating.status == Status::exact) ++counts.at(static_cast<std::size_t>(rating.level));
    }
    EXPECT_GE(*std::min_element(counts.begin(), counts.end()), 6) << game.name;
  }
}

TEST(Rate, SamplesALargeHandAndClaimsNothingOfEverySolution) {
  const Puzzle puzzle = {reference::Dice(5).hand(16, 1, 100), 731};
  const Rating rating = rate(puzzle, {}, {.time_limit = std::chrono::minutes(5)});
  EXPECT_EQ(rating.status, Status::exact);
  EXPECT_TRUE(has(rating, Trait::needs_many_steps));
  EXPECT_FALSE(has(rating, Trait::needs_division));
  EXPECT_EQ(rate(puzzle, {}, {.cancelled = [] { return true; }}), Rating{});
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
