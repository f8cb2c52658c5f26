#include "twentyfour/census.hpp"

#include "reference_solver.hpp"
#include "twentyfour/contest.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour {
namespace {

Census census_of(std::span<const Number> deck, std::size_t hand_size, Range targets,
                 const Rules& rules = {}, const Options& options = {}) {
  const Preset game = {.rules = rules, .deck = {deck.begin(), deck.end()}, .hand_size = hand_size};
  return census({.game = game, .targets = targets}, options);
}

Census census_of(std::string_view name, Range targets, const Options& options = {}) {
  return census_of(preset(name).deck, preset(name).hand_size, targets, preset(name).rules, options);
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
    const Census result = census_of(deck, static_cast<std::size_t>(size), targets, rules);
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

// Small cards and positive targets take the path that works in slices.
TEST(Census, AgreesWithTargetsOnFiveAndSixSmallCards) {
  reference::Dice dice(9);
  for (Rules rules : reference::every_rule_set()) {
    if (rules.arithmetic == Arithmetic::fractions) continue;
    if (dice.between(0, 1) == 0) rules.operators = {};
    const int size = rules.order == Order::given ? 4 : dice.between(5, 6);
    const auto deck = dice.hand(size + 1, rules.arithmetic == Arithmetic::positive ? 1 : 0,
                                dice.one_of<int>({4, 25}));
    const Range range = {dice.between(1, 20), dice.between(30, 400)};
    const Census result = census_of(deck, static_cast<std::size_t>(size), range, rules);
    ASSERT_TRUE(result.complete);
    ASSERT_FALSE(result.hands.empty());
    for (const HandCount& hand : result.hands) {
      ASSERT_EQ(hand.solvable, targets(hand.numbers, range, rules).values.size())
          << reference::describe({hand.numbers, range.first}, rules) << " up to " << range.last;
    }
  }
}

// From five cards on, most cuts leave some moves to smaller cuts, whatever the arithmetic.
TEST(Census, AgreesWithTargetsWhereCutsRegroup) {
  const std::vector<std::tuple<const char*, std::size_t, Arithmetic, Range>> cases = {
      {"-7 -2 0 3 3 11 40", 6, Arithmetic::integers, {-3000, 3000}},
      {"1/2 -3 0 5 8 13", 5, Arithmetic::fractions, {-500, 500}},
      {"1 1 2 3 7 19 50", 6, Arithmetic::fractions, {1, 3000}},
      {"1 1 2 2 3 4 9 25", 7, Arithmetic::positive, {1, 4000}},
      {"0 1 1 2 3 6 10 15", 7, Arithmetic::integers, {1, 4000}},
      {"2 3 4 6 900 7000 80000", 6, Arithmetic::positive, {1, 9000}}};
  for (const auto& [deck, size, arithmetic, range] : cases) {
    for (const Use use : {Use::all, Use::any}) {
      Rules rules;
      rules.arithmetic = arithmetic;
      rules.use = use;
      const Census result = census_of(parse_cards(deck), size, range, rules);
      ASSERT_TRUE(result.complete);
      ASSERT_GT(result.solvable, 0U);
      for (const HandCount& hand : result.hands) {
        EXPECT_EQ(hand.solvable, targets(hand.numbers, range, rules).values.size())
            << reference::describe({hand.numbers}, rules);
      }
    }
  }
}

TEST(Census, IsTheSameOnAnyThreadsAndWithTooLittleMemoryToShareTables) {
  const std::vector<Number> deck = {1, 2, 3, 4, 5, 6, 7, 9, 25, 50};
  const Rules rules = preset("countdown").rules;
  const auto run = [&](unsigned threads, std::uint64_t memory) {
    const Census result =
        census_of(deck, 6, {900, 999}, rules, {std::chrono::minutes(5), memory, threads});
    EXPECT_TRUE(result.complete);
    return counts_of(result);
  };
  const auto alone = run(1, 1U << 30U);
  ASSERT_EQ(alone.size(), 210U);
  EXPECT_EQ(run(3, 1U << 30U), alone);
  EXPECT_EQ(run(1, 1U << 20U), alone);
}

TEST(Census, AgreesWithSolveOnAnyCardsAndRules) {
  const auto with = [](std::string_view name, std::string_view value) {
    Rules rules;
    rule(name).read(rules, value);
    return rules;
  };
  // The largest value comes from the lowest cards, and would overflow a width fit for the highest.
  const std::vector<std::pair<const char*, Rules>> cases = {
      {"-65536 -65536 -3 1 2", with("arithmetic", "integers")},
      {"1/999999937 1/999999937 1/999999893 2 3", {}},
      {"1/2 0.75 -2 -1/3 4", with("order", "given")},
      {"-1 -2 3 4 5", with("use", "any")},
      {"1 2 2 3 5", with("with", "power")},
      {"1 2 7 9 13", with("arithmetic", "truncating")},
      {"1 2 7 9 13", with("brackets", "0")}};
  for (const auto& [deck, rules] : cases) {
    const Census result = census_of(parse_cards(deck), 3, {-12, 12}, rules);
    ASSERT_TRUE(result.complete);
    ASSERT_GT(result.solvable, 0U);
    for (const HandCount& hand : result.hands) {
      std::uint64_t solvable = 0;
      for (int target = -12; target <= 12; ++target) {
        solvable += solve({hand.numbers, target}, rules).status == Status::exact ? 1 : 0;
      }
      EXPECT_EQ(hand.solvable, solvable) << reference::describe({hand.numbers}, rules);
    }
  }
}

TEST(Census, CountsOfLargeTilesPartTheHands) {
  CensusSetup setup = {.game = preset("countdown")};
  setup.game.deck = {1, 2, 2, 3, 7, 8, 25, 50, 75, 100};
  const Census all = census(setup);
  std::uint64_t hands = 0;
  std::uint64_t solvable = 0;
  for (setup.large = 0; setup.large <= 4U; ++*setup.large) {
    const Census part = census(setup);
    hands += part.hands.size();
    solvable += part.solvable;
  }
  EXPECT_EQ(hands, all.hands.size());
  EXPECT_EQ(solvable, all.solvable);
  EXPECT_THROW(census(setup), InvalidInput);
}

TEST(Census, TakesCopiesOfOneCardAndATargetThatIsAFraction) {
  CensusSetup setup = {.game = preset("classic"), .target = Number::ratio(1, 2)};
  setup.game.equal_cards = true;
  setup.game.deck = {2, 3};
  setup.game.hand_size = 3;
  const Census result = census(setup);
  // n/(n+n) is a half for any n.
  EXPECT_EQ(counts_of(result), (std::vector<std::uint64_t>{1, 1}));
  EXPECT_EQ(result.hands.back().numbers, (std::vector<Number>{3, 3, 3}));
  setup.target = Number::ratio(1, 3);
  EXPECT_EQ(counts_of(census(setup)), (std::vector<std::uint64_t>{0, 1}));
}

TEST(Census, SaysWhyItWasCutShort) {
  const auto cause = [](Range targets, const Options& options) {
    const Census result = census_of("countdown", targets, options);
    EXPECT_FALSE(result.complete);
    EXPECT_EQ(result.puzzles,
              13'243 * static_cast<std::uint64_t>(targets.last - targets.first + 1));
    return result.stopped_by;
  };
  EXPECT_EQ(cause({100, 999}, {.cancelled = [] { return true; }}), Limit::cancelled);
  EXPECT_EQ(cause({100, 999}, {.memory_limit = 1000}), Limit::memory);
  EXPECT_EQ(cause({100, 999}, {.time_limit = {}}), Limit::time);
  EXPECT_EQ(cause({100, 100}, {.time_limit = {}}), Limit::time);
}

TEST(Census, StoppedBeforeAnyMarkCountsNothingWhereTheTargetIsACard) {
  CensusSetup setup = {.game = preset("krypto")};
  setup.game.hand_size = 2;
  const Census result = census(setup, {.time_limit = {}});
  EXPECT_EQ(result.stopped_by, Limit::time);
  EXPECT_EQ(result.solvable, 0U);
  EXPECT_FALSE(result.chance);
}

TEST(Census, RefusesWhatIsPastItsLimits) {
  const auto& deck = preset("classic").deck;
  EXPECT_THROW(census_of(deck, 16, {24, 24}), InvalidInput);
  EXPECT_THROW(census_of(deck, 0, {24, 24}), InvalidInput);
  EXPECT_THROW(census_of(deck, 4, {0, 1'000'000}), InvalidInput);
  EXPECT_THROW(census_of(std::vector<Number>{1, 2}, 3, {24, 24}), InvalidInput);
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

TEST(Contest, ACopyOfAJudgeKeepsItsAnswersInPlace) {
  ContestJudge judge;
  judge.best({3, 3, 8, 8});
  ContestJudge copy = judge;
  const Expression* const first = &copy.best({3, 3, 8, 8});
  copy.best({1, 2, 3, 4});
  EXPECT_EQ(&copy.best({3, 3, 8, 8}), first);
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
