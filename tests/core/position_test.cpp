#include "twentyfour/position.hpp"

#include <gtest/gtest.h>

#include "reference_solver.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/generate.hpp"

namespace twentyfour {
namespace {

using Numbers = std::vector<Number>;

const Puzzle hard = {{3, 3, 8, 8}, 24};

/// By the moves alone, with no help from the solver.
bool can_be_played_out(const Position& position) {
  return position.won() || std::ranges::any_of(position.moves(), [&](const PlacedStep& move) {
           return can_be_played_out(position.play(move));
         });
}

std::size_t count_of(const Trace& told, TraceKind kind) {
  return static_cast<std::size_t>(std::ranges::count(told.events, kind, &TraceEvent::kind));
}

TEST(Position, ListsEachStepOnce) {
  const Position start(hard);
  // 3 and 3, and 8 and 8, go together in four ways; 3 and 8 in six.
  EXPECT_EQ(start.moves().size(), 14U);
  const WinningMoves winning = start.winning_moves();
  ASSERT_EQ(winning.moves.size(), 1U);
  EXPECT_TRUE(winning.complete);
  EXPECT_EQ(start.play(winning.moves[0]).numbers(), (Numbers{Number::ratio(8, 3), 3, 8}));
}

TEST(Position, PlaysOnlyLegalSteps) {
  const Position start(hard, preset("ccc").rules);
  EXPECT_EQ(start.play(Step{8, Operator::multiply, 3, 24}).numbers(), (Numbers{24, 3, 8}));
  EXPECT_FALSE(start.play(Step{8, Operator::multiply, 3, 24}).won());
  EXPECT_THROW(start.play(Step{8, Operator::multiply, 3, 25}), InvalidInput);
  EXPECT_THROW(start.play(Step{8, Operator::add, 5, 13}), InvalidInput);
  EXPECT_THROW(start.play(Step{8, Operator::divide, 3, Number::ratio(8, 3)}), InvalidInput);
  EXPECT_THROW(start.play(PlacedStep{{1, Operator::add, 1, 2}, 7, 9}), InvalidInput);
  EXPECT_THROW(Position(hard, preset("year").rules), InvalidInput);
}

TEST(Position, ReadsOneStepFromText) {
  const Position start(hard);
  EXPECT_TRUE(start.play("8 / 3").play("3 - 8/3 = 1/3").play("8 ÷ (1/3)").won());
  EXPECT_EQ(start.play("3-8").play("3 x -5").numbers(), (Numbers{-15, 8}));
  for (const char* text : {"", "8", "8*4", "8*3=25", "8*3+3", "8*3 or so", "8^3", "8*3, 8-3"}) {
    EXPECT_THROW(start.play(text), InvalidInput) << text;
  }
  const Position halves({{Number::ratio(1, 2), 3, 1, Number::ratio(2, 3)}, 24});
  EXPECT_THROW(halves.play("1/2/3"), InvalidInput);
  EXPECT_EQ(halves.play("(1/2)/3").numbers().front(), Number::ratio(1, 6));
}

TEST(Position, TellsPlacesApartInAGivenOrder) {
  const Position start({{2, 3, 2, 3}, 24}, {.order = Order::given});
  const Step sum = {2, Operator::add, 3, 5};
  EXPECT_EQ(start.play(sum).numbers(), (Numbers{5, 2, 3}));
  EXPECT_EQ(start.play(PlacedStep{sum, 2, 3}).numbers(), (Numbers{2, 3, 5}));
}

TEST(Position, MovesAgreeWithTheSolverUnderEveryRuleSet) {
  reference::Dice dice(8);
  for (Rules rules : reference::every_rule_set()) {
    if (dice.between(0, 2) == 0) rules.shape = Shape::left_to_right;
    if (dice.between(0, 3) == 0) rules.max_value = 12;
    if (dice.between(0, 7) == 0) rules.arithmetic = Arithmetic::truncating;
    const int low = rules.arithmetic == Arithmetic::positive ? 1 : 0;
    const Puzzle puzzle = {dice.hand(dice.between(1, 4), low, 6), dice.between(-2, 12)};
    SCOPED_TRACE(reference::describe(puzzle, rules));
    const Position start(puzzle, rules);
    EXPECT_EQ(start.solvable(), can_be_played_out(start));
    std::vector<PlacedStep> winning = start.moves();
    std::erase_if(winning, [&](const auto& move) { return !can_be_played_out(start.play(move)); });
    EXPECT_EQ(start.winning_moves().moves, winning);
    for (const PlacedStep& move : start.moves()) {
      const Position next = start.play(move);
      for (const Step& step : next.moves()) EXPECT_EQ(next.play(step.to_string()), next.play(step));
    }
  }
}

TEST(Position, ClaimsNothingWhenCutShort) {
  const Position huge({reference::Dice(1).hand(12, 999'000'000, 999'999'999), 123456789012345});
  EXPECT_EQ(huge.outlook({.time_limit = {}}), Status::unknown);
  EXPECT_FALSE(huge.winning_moves({.time_limit = {}}).complete);
}

TEST(Trace, EndsOnAnAnswerWithinItsLength) {
  for (const Strategy strategy : {Strategy::dfs, parse_strategy("BFS"), Strategy::nearest}) {
    for (const std::size_t most : {3U, 4U, 20U, 5000U}) {
      const Trace told = trace(hard, {}, {.strategy = strategy, .seed = most, .max_steps = most});
      EXPECT_EQ(told.status, Status::exact);
      EXPECT_LE(count_of(told, TraceKind::step), most);
      EXPECT_TRUE(check(told.text, hard, {}, {.extract = true}).correct()) << told.text;
    }
  }
  EXPECT_THROW(trace(hard, {}, {.max_steps = 2}), InvalidInput);
}

TEST(Trace, IsTheSameForASeed) {
  EXPECT_EQ(trace({{1, 4, 5}, 24}, {}, {.strategy = Strategy::dfs, .seed = 1, .max_steps = 4}).text,
            "Make 24 from 1, 4, 5.\n"
            "1 - 5 = -4 (left: -4, 4)\n"
            "4 / (-4) = -1 (not 24)\n"
            "Back to 1, 4, 5.\n"
            "1 + 5 = 6 (left: 6, 4)\n"
            "6 * 4 = 24\n"
            "That is 24.\n"
            "<answer>(1+5)*4</answer>");
  EXPECT_NE(trace(hard, {}, {.seed = 1}).text, trace(hard, {}, {.seed = 2}).text);
}

TEST(Trace, TriesEveryWholeStepBeforeItGoesOnFromAFraction) {
  const Trace told = trace(hard, {}, {.max_steps = 5000});
  EXPECT_FALSE(told.guided);
  const auto leaves_fraction = [](const TraceEvent& event) {
    return event.numbers.size() > 1 && !std::ranges::all_of(event.numbers, &Number::is_whole);
  };
  const auto first_fraction = std::ranges::find_if(told.events, leaves_fraction);
  const auto is_first_step = [](const TraceEvent& event) {
    return event.kind == TraceKind::step && event.numbers.size() == 3;
  };
  // Twelve of the fourteen first steps are whole, and each leaves other numbers.
  EXPECT_EQ(std::count_if(told.events.begin(), first_fraction, is_first_step), 12);
}

TEST(Trace, IsSeldomGuidedByDefault) {
  Generator generator({.count = 200, .numbers = Range{1, 100}, .targets = Range{10, 100}});
  int guided = 0;
  for (auto batch = generator.next(); !batch.empty(); batch = generator.next()) {
    for (const DealtPuzzle& dealt : batch) guided += trace(dealt.puzzle).guided ? 1 : 0;
  }
  EXPECT_LE(guided, 50);
  EXPECT_TRUE(trace(hard, {}, {.max_steps = 3}).guided);
  EXPECT_FALSE(trace({{1, 1, 1, 1}, 24}, {}, {.max_steps = 3}).guided);
}

TEST(Trace, TellsOnlyTheTruthUnderEveryRuleSet) {
  reference::Dice dice(9);
  for (const Rules& rules : reference::every_rule_set()) {
    const Puzzle puzzle = {dice.hand(dice.between(1, 4), 1, 6), dice.between(1, 12)};
    SCOPED_TRACE(reference::describe(puzzle, rules));
    const Strategy strategy =
        dice.one_of<Strategy>({Strategy::dfs, Strategy::bfs, Strategy::nearest});
    const Trace told = trace(puzzle, rules, {.strategy = strategy, .max_steps = 30});
    ASSERT_EQ(told.answer.has_value(), Position(puzzle, rules).solvable());
    const Trace unhurried = trace(puzzle, rules, {.max_steps = max_trace_steps});
    EXPECT_EQ(unhurried.status, Position(puzzle, rules).outlook());
    EXPECT_FALSE(unhurried.guided);
    EXPECT_TRUE(!told.answer || check(told.answer->to_string(), puzzle, rules).correct());
    for (const TraceEvent& event : told.events) {
      if (event.kind != TraceKind::dead_end) continue;
      EXPECT_FALSE(Position({event.numbers, puzzle.target}, rules).solvable());
    }
  }
}

TEST(Trace, SaysImpossibleOnlyAfterTryingEverything) {
  const Puzzle ones = {{1, 1, 1, 1}, 24};
  EXPECT_EQ(trace(ones).status, Status::impossible);
  EXPECT_EQ(trace(ones, {}, {.max_steps = 5}).status, Status::unknown);
}

}  // namespace
}  // namespace twentyfour
