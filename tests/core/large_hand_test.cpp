#include <atomic>

#include "reference_solver.hpp"
#include "twentyfour/batch.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour {
namespace {

using reference::describe;
using reference::Dice;
using reference::is_legal;

const Rules countdown = preset("countdown").rules;
const Options patient = {.time_limit = std::chrono::minutes(5)};

/// Far beyond any search, and with no solution in sight.
Puzzle hopeless_puzzle() {
  return {{1013, 2029, 3041, 4057, 5077, 6089, 7103, 8117, 9133, 1151, 2161, 3181},
          Number::ratio(987654321987654323, 1234567890123457)};
}

TEST(LargeHand, IsSolvedLegallyUnderMixedRules) {
  Dice dice(4);
  for (int round = 0; round < 200; ++round) {
    const Rules rules = {.arithmetic = static_cast<Arithmetic>(round % 4),
                         .use = round % 5 == 0 ? Use::any : Use::all,
                         .operators = parse_operators(round % 3 == 0 ? "+-*" : "+-*/"),
                         .order = round % 7 == 0 ? Order::given : Order::any};
    const Puzzle puzzle = {dice.hand(dice.between(11, 16), 1, 100), dice.between(100, 999)};
    const Answer answer = solve(puzzle, rules, patient);
    ASSERT_EQ(answer.status, Status::exact) << describe(puzzle, rules);
    EXPECT_TRUE(is_legal(*answer.expression, puzzle.numbers, rules));
  }
}

TEST(LargeHand, OfNegativeAndFractionCardsIsSolvedLegally) {
  Dice dice(7);
  for (int round = 0; round < 40; ++round) {
    const Rules rules = {.arithmetic =
                             round % 2 == 0 ? Arithmetic::fractions : Arithmetic::integers};
    const Puzzle puzzle = {dice.mixed_hand(dice.between(12, 16), rules.arithmetic),
                           Number::ratio(dice.between(-99, 99), round % 4 == 0 ? 10 : 1)};
    const Answer answer = solve(puzzle, rules, patient);
    ASSERT_EQ(answer.status, Status::exact) << describe(puzzle, rules);
    EXPECT_TRUE(is_legal(*answer.expression, puzzle.numbers, rules));
  }
}

TEST(LargeHand, ReachesLargeNegativeAndZeroTargets) {
  Dice dice(5);
  for (const Number& target : std::vector<Number>{0, -777, 123'456'789, -98'765'432'101}) {
    const Puzzle puzzle = {dice.hand(16, 1, 100), target};
    const Answer answer = solve(puzzle, {}, patient);
    ASSERT_EQ(answer.status, Status::exact) << describe(puzzle, {});
    EXPECT_TRUE(is_legal(*answer.expression, puzzle.numbers, {}));
  }
}

TEST(LargeHand, AgreesWithTheReferenceWhereFewOperatorsKeepItSmall) {
  Dice dice(6);
  for (int round = 0; round < 6; ++round) {
    const Rules rules = {.arithmetic = static_cast<Arithmetic>(1 + round % 3),
                         .use = static_cast<Use>(round / 3),
                         .operators = parse_operators(round % 2 == 0 ? "+-" : "-/"),
                         .goal = Goal::closest};
    const Puzzle puzzle = {dice.hand(9, 1, 4), dice.between(0, 40)};
    const auto values = reference::values(puzzle.numbers, rules);
    const Answer answer = solve(puzzle, rules, patient);
    ASSERT_TRUE(answer.expression) << describe(puzzle, rules);
    EXPECT_EQ(answer.expression->value(), reference::best(values, puzzle.target, rules.goal));
    const auto in_range = std::distance(values.lower_bound(0), values.upper_bound(40));
    EXPECT_EQ(std::ssize(targets(puzzle.numbers, {0, 40}, rules, patient).values), in_range);
  }
}

TEST(Threads, DoNotChangeAnAnswer) {
  const std::vector<Number> numbers = {3, 7, 8, 9, 25, 50, 75, 100};
  for (const int target : {123'457, 1'234'567, 7'654'321, 2'000'000'011}) {
    Options options = patient;
    options.threads = 1;
    const Answer alone = solve({numbers, target}, countdown, options);
    ASSERT_NE(alone.status, Status::unknown);
    options.threads = 3;
    EXPECT_EQ(solve({numbers, target}, countdown, options).expression, alone.expression) << target;
  }
}

TEST(Threads, DoNotChangeASweep) {
  const auto expect_same = [](const std::vector<Number>& numbers, Range range, const Rules& rules) {
    Options options = patient;
    options.threads = 1;
    const Targets alone = targets(numbers, range, rules, options);
    ASSERT_TRUE(alone.complete);
    ASSERT_GT(alone.values.size(), 100);
    options.threads = 3;
    EXPECT_EQ(targets(numbers, range, rules, options).values, alone.values);
  };
  expect_same({2, 3, 4, 5, 7, 25, 50, 100}, {3'000'000, INT64_MAX}, countdown);
  expect_same({2, 3, 4, 5, 7, 11}, {-5000, 5000}, {});
}

TEST(Threads, ABatchReachesEachIndexOnceAndPassesOnAFailure) {
  std::vector<int> visits(1000);
  EXPECT_TRUE(for_each_index(visits.size(), {.threads = 3},
                             [&](std::size_t index, const Options&) { ++visits[index]; }));
  EXPECT_EQ(visits, std::vector<int>(1000, 1));
  const auto fail = [](std::size_t index, const Options&) {
    if (index == 500) throw std::runtime_error("failed");
  };
  EXPECT_THROW(for_each_index(1000, {.threads = 3}, fail), std::runtime_error);
}

TEST(Threads, CancellingABatchStopsTheSearchesInIt) {
  std::atomic<int> started = 0;
  std::atomic<int> unknown = 0;
  Options options = patient;
  options.threads = 2;
  options.cancelled = [&started] { return started > 0; };
  EXPECT_FALSE(for_each_index(50, options, [&](std::size_t, const Options& share) {
    ++started;
    unknown += solve(hopeless_puzzle(), {}, share).status == Status::unknown ? 1 : 0;
  }));
  EXPECT_EQ(unknown, started);
  EXPECT_LE(started, 2);
}

TEST(Limits, GiveUnknownWithTheBestSoFar) {
  const Puzzle puzzle = hopeless_puzzle();
  const Rules at_most = {.goal = Goal::at_most};
  for (const auto& [limit, options] :
       {std::pair(Limit::time, Options{.time_limit = std::chrono::milliseconds(20)}),
        std::pair(Limit::memory, Options{.memory_limit = 1U << 20U}),
        std::pair(Limit::cancelled, Options{.cancelled = [] { return true; }})}) {
    const Answer answer = solve(puzzle, at_most, options);
    EXPECT_EQ(answer.status, Status::unknown);
    EXPECT_EQ(answer.stopped_by, limit);
    ASSERT_TRUE(answer.expression);
    EXPECT_TRUE(is_legal(*answer.expression, puzzle.numbers, at_most));
    EXPECT_LT(answer.expression->value(), puzzle.target);
    const Targets found = targets(puzzle.numbers, {1, INT64_MAX}, {}, options);
    EXPECT_FALSE(found.complete);
    EXPECT_EQ(found.stopped_by, limit);
  }
}

TEST(Limits, AStepPast128BitsIsNeverAProof) {
  const Rules products = {.operators = parse_operators("*")};
  EXPECT_EQ(solve({std::vector<Number>(4, max_card), 7}, products).status, Status::impossible);
  const Rules closest = {.operators = parse_operators("*"), .goal = Goal::closest};
  EXPECT_EQ(solve({std::vector<Number>(6, max_card), 7}, closest).stopped_by, Limit::overflow);
  EXPECT_EQ(to_string(Limit::overflow), "overflow");
}

TEST(Limits, ProgressIsReportedDuringLongWork) {
  std::vector<double> shares;
  solve(hopeless_puzzle(), {},
        {.cancelled = [&] { return shares.size() >= 3; },
         .progress = [&](double share) { shares.push_back(share); }});
  ASSERT_GE(shares.size(), 3U);
  EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
  EXPECT_LE(shares.back(), 1);
}

}  // namespace
}  // namespace twentyfour
