#include "twentyfour/census.hpp"

#include "reference_solver.hpp"
#include "twentyfour/contest.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour {
namespace {

Census census_of(std::string_view name, Range targets, const Options& options = {}) {
  return census(preset(name).deck, preset(name).hand_size, targets, preset(name).rules, options);
}

std::vector<std::uint64_t> counts_of(const Census& result) {
  std::vector<std::uint64_t> counts;
  counts.reserve(result.hands.size());
  for (const HandCount& hand : result.hands) counts.push_back(hand.solvable);
  return counts;
}

TEST(Census, MatchesThePublishedCounts) {
  EXPECT_EQ(census_of("classic", {24, 24}).solvable, 1362U);
  EXPECT_EQ(census_of("ccc", {24, 24}).solvable, 1346U);
  EXPECT_EQ(census_of("make10", {10, 10}).solvable, 552U);
  const Census countdown =
      census_of("countdown", {100, 999}, {.time_limit = std::chrono::minutes(5)});
  EXPECT_EQ(countdown.hands.size(), 13'243U);
  EXPECT_EQ(countdown.puzzles, 11'918'700U);
  EXPECT_EQ(countdown.solvable, 10'871'986U);
}

TEST(Census, AgreesWithTheReferenceUnderEveryRuleSet) {
  reference::Dice dice(7);
  for (const Rules& rules : reference::every_rule_set()) {
    const int lowest = rules.arithmetic == Arithmetic::positive ? 1 : 0;
    const int size = dice.between(1, 4);
    auto deck = dice.hand(size + 1, lowest, dice.one_of<int>({3, 9}));
    if (dice.between(0, 3) == 0) deck[0] = deck[1] = dice.one_of<Number>({70'000, max_card});
    const auto targets = dice.one_of<Range>({{0, 0}, {-9, 70}, {2, 5}, {0, 130}});
    const Census result = census(deck, static_cast<std::size_t>(size), targets, rules);
    ASSERT_TRUE(result.complete);

    std::set<std::vector<Number>> hands;
    std::sort(deck.begin(), deck.end());
    do {
      std::vector<Number> hand(deck.begin(), deck.end() - 1);
      if (rules.order == Order::any) std::sort(hand.begin(), hand.end());
      hands.insert(hand);
    } while (std::next_permutation(deck.begin(), deck.end()));
    ASSERT_EQ(result.hands.size(), hands.size());

    std::vector<std::uint64_t> hands_per_target(result.hands_per_target.size());
    auto counted = result.hands.begin();
    for (const auto& hand : hands) {
      const auto values = reference::values(hand, rules);
      std::uint64_t solvable = 0;
      for (auto target = targets.first; target <= targets.last; ++target) {
        solvable += values.count(target);
        hands_per_target.at(static_cast<std::size_t>(target - targets.first)) +=
            values.count(target);
      }
      EXPECT_EQ(counted->numbers, hand);
      EXPECT_EQ((counted++)->solvable, solvable)
          << reference::describe({hand, targets.first}, rules);
    }
    EXPECT_EQ(result.hands_per_target, hands_per_target);
  }
}

// Small cards and positive targets take the path that works in rows of bits.
TEST(Census, AgreesWithTargetsOnFiveAndSixSmallCards) {
  reference::Dice dice(9);
  for (Rules rules : reference::every_rule_set()) {
    if (rules.arithmetic == Arithmetic::fractions) continue;
    if (dice.between(0, 1) == 0) rules.operators = {};
    const int size = rules.order == Order::given ? 4 : dice.between(5, 6);
    const auto deck = dice.hand(size + 1, rules.arithmetic == Arithmetic::positive ? 1 : 0,
                                dice.one_of<int>({4, 25}));
    const Range range = {dice.between(1, 20), dice.between(30, 400)};
    const Census result = census(deck, static_cast<std::size_t>(size), range, rules);
    ASSERT_TRUE(result.complete);
    ASSERT_FALSE(result.hands.empty());
    for (const HandCount& hand : result.hands) {
      ASSERT_EQ(hand.solvable, targets(hand.numbers, range, rules).values.size())
          << reference::describe({hand.numbers, range.first}, rules) << " up to " << range.last;
    }
  }
}

TEST(Census, IsTheSameOnAnyThreadsAndWithTooLittleMemoryToShareTables) {
  const std::vector<Number> deck = {1, 2, 3, 4, 5, 6, 7, 9, 25, 50};
  const Rules rules = preset("countdown").rules;
  const auto run = [&](unsigned threads, std::uint64_t memory) {
    const Census result =
        census(deck, 6, {900, 999}, rules, {std::chrono::minutes(5), memory, threads});
    EXPECT_TRUE(result.complete);
    return counts_of(result);
  };
  const auto alone = run(1, 1U << 30U);
  ASSERT_EQ(alone.size(), 210U);
  EXPECT_EQ(run(3, 1U << 30U), alone);
  EXPECT_EQ(run(1, 1U << 20U), alone);
}

TEST(Census, SaysWhenItWasCutShort) {
  EXPECT_FALSE(census_of("countdown", {100, 999}, {.cancelled = [] { return true; }}).complete);
  EXPECT_FALSE(census_of("countdown", {100, 999}, {.memory_limit = 1000}).complete);
}

TEST(Census, RefusesWhatIsPastItsLimits) {
  const auto& deck = preset("classic").deck;
  EXPECT_THROW(census(deck, 16, {24, 24}), InvalidInput);
  EXPECT_THROW(census(deck, 0, {24, 24}), InvalidInput);
  EXPECT_THROW(census(deck, 4, {0, 1'000'000}), InvalidInput);
  EXPECT_THROW(census(std::vector<Number>{1, 2}, 3, {24, 24}), InvalidInput);
}

TEST(Contest, JudgeAgreesWithBruteForceOnEveryHand) {
  ContestJudge judge;
  const Rules rules = preset("ccc").rules;
  int make_24 = 0;
  for (const HandCount& dealt : census_of("ccc", {24, 24}).hands) {
    ContestHand hand = {};
    std::transform(dealt.numbers.begin(), dealt.numbers.end(), hand.rbegin(),
                   [](const Number& card) { return static_cast<int>(card.numerator()); });
    const Expression textbook = brute_force(hand);
    EXPECT_EQ(judge.best(hand).value(), textbook.value()) << textbook.to_string();
    EXPECT_TRUE(reference::is_legal(judge.best(hand), dealt.numbers, rules));
    EXPECT_TRUE(reference::is_legal(textbook, dealt.numbers, rules));
    make_24 += textbook.value() == 24 ? 1 : 0;
  }
  EXPECT_EQ(make_24, 1346);
}

TEST(Contest, AHandIsSolvedOnceInAnyOrder) {
  ContestJudge judge;
  EXPECT_EQ(judge.best({12, 5, 13, 1}).value(), Number(21));
  EXPECT_EQ(&judge.best({12, 5, 13, 1}), &judge.best({1, 13, 12, 5}));
  EXPECT_THROW(judge.best({0, 1, 2, 3}), InvalidInput);
  EXPECT_THROW(brute_force({14, 1, 2, 3}), InvalidInput);
}

}  // namespace
}  // namespace twentyfour
