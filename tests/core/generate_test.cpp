#include "twentyfour/generate.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "base/random.hpp"
#include "decks/hand_space.hpp"
#include "decks/sets/sieve.hpp"
#include "twentyfour/audit.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace {

using testing::IsSubstring;
using Set = std::vector<DealtPuzzle>;
using Texts = std::vector<std::string>;
using Lines = std::vector<std::uint64_t>;

Set deal(const Recipe& recipe, const Options& options = {}) {
  Generator generator(recipe, options);
  Set set;
  for (Set batch = generator.next(); !batch.empty(); batch = generator.next()) {
    set.insert(set.end(), batch.begin(), batch.end());
  }
  EXPECT_TRUE(generator.complete());
  return set;
}

Texts texts(const Set& set) {
  Texts all;
  for (const DealtPuzzle& dealt : set) {
    all.emplace_back();
    for (const Number& number : dealt.puzzle.numbers) all.back() += number.to_string() + ' ';
    all.back() += "= " + dealt.puzzle.target.to_string();
  }
  return all;
}

// FNV-1a, which owes nothing to the code under test.
std::uint64_t digest(const Set& set) {
  std::uint64_t hash = 0xcbf29ce484222325U;
  for (const std::string& text : texts(set)) {
    for (const char letter : text + '\n') {
      hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3U;
    }
  }
  return hash;
}

Audit audit(const Set& set, const Rules& rules = {}) {
  std::vector<AuditRow> rows;
  for (const auto& [puzzle, expression] : set) {
    rows.push_back({rows.size(), puzzle, expression ? expression->to_string() : ""});
  }
  Auditor auditor({.rules = rules, .rated_rows = 0});
  EXPECT_TRUE(auditor.add(rows));
  return auditor.report();
}

std::string refusal(const Recipe& recipe, const Options& options = {}) {
  try {
    const Generator generator(recipe, options);
  } catch (const InvalidInput& error) {
    return error.what();
  }
  return "accepted";
}

Recipe ranges(std::uint64_t count, std::int64_t highest = 30) {
  return {.count = count,
          .seed = 7,
          .numbers = Range{1, highest},
          .hand_sizes = Range{3, 4},
          .targets = Range{10, 40}};
}

Recipe in_given_order() {
  Recipe recipe = {.count = 200};
  recipe.game.rules.order = Order::given;
  return recipe;
}

// People's data sets rest on these. A change that breaks one must be undone, not recorded here.
TEST(Generate, ASeedDealsTheSameInEveryRelease) {
  EXPECT_EQ(texts(deal({.count = 3})), (Texts{"7 3 6 10 = 24", "3 9 1 5 = 24", "10 13 8 12 = 24"}));
  EXPECT_EQ(digest(deal({.count = 1362, .seed = 1})), 16251634969490477825U);
  EXPECT_EQ(digest(deal(ranges(7000))), 5039842077841364367U);
  EXPECT_EQ(digest(deal({.game = preset("countdown"), .count = 50, .split = Split::test})),
            1762514530107858823U);
  EXPECT_EQ(digest(deal({.game = preset("krypto"), .count = 50, .shard = {1, 3}})),
            15463572148560931727U);
  EXPECT_EQ(digest(deal({.count = 100, .unsolvable_share = 0.25})), 8457492161966277310U);
  EXPECT_EQ(digest(deal(in_given_order())), 2338051852623168894U);
  const Recipe vast = {.numbers = Range{0, max_card},
                       .hand_sizes = Range{2, 5},
                       .targets = Range{INT64_MIN, INT64_MAX},
                       .unsolvable_share = 1};
  EXPECT_EQ(digest(deal(vast)), 16948232516922844460U);
}

TEST(Generate, SetsAuditClean) {
  for (const Recipe& recipe : {ranges(3000), ranges(1500, 7), Recipe{.count = 1362},
                               in_given_order(), Recipe{.game = preset("krypto"), .count = 100}}) {
    const Audit report = audit(deal(recipe), recipe.game.rules);
    EXPECT_EQ(report.rows, recipe.count);
    EXPECT_FALSE(report.has_faults());
  }
}

TEST(Generate, ThreadsChangeNothingAndALargerSetStartsWithASmaller) {
  const Texts small = texts(deal(ranges(100, 7), {.threads = 1}));
  Texts large = texts(deal(ranges(1500, 7), {.threads = 3}));
  large.resize(small.size());
  EXPECT_EQ(small, large);
}

TEST(Generate, ShardsAddUpEvenWhenLanesRunDry) {
  for (Recipe recipe :
       {ranges(500), Recipe{.count = 1362}, Recipe{.count = 900, .unsolvable_share = 0.5}}) {
    const Texts whole = texts(deal(recipe));
    std::multiset<std::string> parts;
    for (recipe.shard = {0, 3}; recipe.shard.index < 3; ++recipe.shard.index) {
      const Texts part = texts(deal(recipe));
      EXPECT_NEAR(static_cast<double>(part.size()), static_cast<double>(recipe.count) / 3, 1);
      parts.insert(part.begin(), part.end());
    }
    EXPECT_EQ(parts, std::multiset(whole.begin(), whole.end()));
  }
}

TEST(Generate, SplitsDivideTheHandsForGood) {
  std::map<Split, int> hands;
  for (const DealtPuzzle& dealt : deal({.count = 1362})) ++hands[split_of(dealt.puzzle.numbers)];
  EXPECT_EQ(hands, (std::map<Split, int>{
                       {Split::train, 1078}, {Split::validation, 137}, {Split::test, 147}}));
  for (DealtPuzzle& dealt : deal({.count = 100, .seed = 5, .split = Split::test})) {
    std::ranges::reverse(dealt.puzzle.numbers);
    EXPECT_EQ(split_of(dealt.puzzle.numbers), Split::test);
  }
}

TEST(Generate, TheUnsolvableShareIsExact) {
  const Audit report = audit(deal({.count = 200, .unsolvable_share = 0.15}));
  EXPECT_EQ(report.unsolvable.size(), 30U);
  EXPECT_TRUE(report.duplicates.empty());
}

TEST(Generate, ACardTargetComesFromWhatIsLeftOfTheDeck) {
  Recipe recipe = {.game = preset("krypto"), .count = 3, .hand_sizes = Range{2, 2}};
  recipe.game.deck = {1, 2, 3};
  EXPECT_EQ(deal(recipe).size(), 3U);
  recipe.count = 4;
  EXPECT_PRED_FORMAT2(IsSubstring, "only 3 exist", refusal(recipe));
}

TEST(Generate, SaysHowManyExist) {
  EXPECT_PRED_FORMAT2(IsSubstring, "only 1362 exist", refusal({.count = 1363, .shard = {1, 2}}));
  EXPECT_PRED_FORMAT2(IsSubstring, "only 16 exist",
                      refusal({.count = 17, .needs_fractions = true}));
  EXPECT_PRED_FORMAT2(IsSubstring, "only 458 exist",
                      refusal({.count = 459, .unsolvable_share = 1}));
  EXPECT_PRED_FORMAT2(IsSubstring, "none exists", refusal({.count = 1, .target = 100'000}));
  // This one is large enough to be counted by a census, which dealing must then bear out.
  Recipe recipe = {
      .count = 100'000, .targets = Range{20, 27}, .split = Split::test, .needs_fractions = true};
  const std::string message = refusal(recipe);
  recipe.count = std::stoull(message.substr(message.find("only ") + 5));
  EXPECT_EQ(deal(recipe).size(), recipe.count);
}

TEST(Generate, InAGivenOrderTheCountSaysWhatItCounts) {
  Recipe recipe = in_given_order();
  recipe.count = 1363;
  EXPECT_PRED_FORMAT2(IsSubstring, "in one order only, which leaves 1362", refusal(recipe));
  recipe.unsolvable_share = 1;
  EXPECT_PRED_FORMAT2(IsSubstring, "can solve, which leaves 458", refusal(recipe));
}

TEST(Generate, ACancelledSetIsIncomplete) {
  Generator generator(ranges(100), {.cancelled = [] { return true; }});
  EXPECT_TRUE(generator.next().empty());
  EXPECT_FALSE(generator.complete());
  EXPECT_EQ(generator.stopped_by(), Limit::cancelled);
}

TEST(Generate, HandsAreNumberedInAscendingOrder) {
  const std::vector<Number> deck = {5, 1, 1, 2, 9, 9, 9};
  for (const detail::HandSpace& space :
       {detail::HandSpace(deck, 3), detail::HandSpace({1, 5000}, 3)}) {
    std::vector<Number> hand;
    std::vector<Number> earlier;
    for (detail::Index step = 0; step < 10; ++step) {
      detail::Places places;
      space.find(3, (space.count(3) - 1) * step / 9, places);
      hand = space.numbers_of(places);
      EXPECT_TRUE(std::ranges::is_sorted(hand) && earlier < hand);
      earlier = hand;
    }
    EXPECT_EQ(hand, std::vector<Number>(3, space.value(space.values() - 1)));
  }
}

TEST(Generate, TheSieveNeverTurnsAwayASolvablePuzzleAndItsAnswersAreRight) {
  detail::Random random(1);
  const std::vector<Rules> rule_sets = {
      {}, {.arithmetic = Arithmetic::positive}, {.operators = parse_operators("-/")}};
  int turned_away = 0;
  int answered = 0;
  for (std::size_t trial = 0; trial < 6000; ++trial) {
    const Rules& rules = rule_sets[trial % 3];
    const bool odd = trial % 3 == 0;
    const auto part = [&] { return odd ? random.within({1, 2}) : 1; };
    Puzzle puzzle = {.target = Number::ratio(random.within({-9, 30}), part())};
    const std::size_t lane = trial / 6 % detail::lane_count;
    detail::Sieve sieve;
    sieve.set(lane, 0, puzzle.target);
    for (std::size_t card = 0; card < 3 + trial % 2; ++card) {
      const std::int64_t lift = random.below(8) == 0 ? max_card - 9 : 0;
      puzzle.numbers.push_back(Number::ratio(random.within({odd ? -3 : 1, 9}) + lift, part()));
      sieve.set(lane, card + 1, puzzle.numbers.back());
    }
    const detail::Trees trees = sieve.sift(puzzle.numbers.size())[lane];
    if (!detail::may_be_solved(puzzle, trees)) {
      ++turned_away;
      EXPECT_EQ(solve(puzzle, rules).status, Status::impossible) << texts({{puzzle}}).front();
    } else if (const auto answer = detail::plain_answer(puzzle, rules, trees)) {
      ++answered;
      EXPECT_TRUE(check(answer->to_string(), puzzle, rules).correct()) << answer->to_string();
    }
  }
  EXPECT_GT(turned_away, 2000);
  EXPECT_GT(answered, 300);
}

Recipe under(Recipe recipe, std::string_view rule_name, std::string_view value) {
  rule(rule_name).read(recipe.game.rules, value);
  return recipe;
}

TEST(Generate, EveryKindOfCardAndRuleAuditsClean) {
  Recipe fractions = {.count = 30, .hand_sizes = Range{3, 4}, .targets = Range{-2, 2}};
  fractions.game.deck = parse_cards("1/2 1/3 1/4 -1/2 0.75 1 2 -3");
  Recipe needy = fractions;
  needy.needs_fractions = true;
  const Recipe few = {.count = 20};
  for (const Recipe& recipe :
       {fractions, needy, under(needy, "use", "any"), Recipe{.count = 200, .numbers = Range{-9, 9}},
        under(few, "with", "power"), under(few, "shape", "left-to-right"),
        under(under(few, "brackets", "0"), "order", "given"), under(few, "max-value", "24"),
        under(few, "arithmetic", "truncating"), Recipe{.game = preset("four-fours"), .count = 3}}) {
    const Audit report = audit(deal(recipe), recipe.game.rules);
    EXPECT_EQ(report.answers_checked, recipe.count);
    EXPECT_FALSE(report.has_faults());
  }
  // The sieve knows nothing of powers, and must not be asked: 5^2-1 is the only way.
  Recipe powers = under({.count = 1, .hand_sizes = Range{3, 3}}, "with", "power");
  powers.game.deck = {1, 2, 5};
  EXPECT_EQ(deal(powers).size(), 1U);
}

TEST(Generate, TchislaDealsCopiesOfOneDigit) {
  const Set set = deal({.game = preset("tchisla"), .count = 12, .hand_sizes = Range{3, 3}});
  ASSERT_EQ(set.size(), 12U);
  for (const DealtPuzzle& dealt : set) {
    EXPECT_EQ(dealt.puzzle.numbers, std::vector(3, dealt.puzzle.numbers.front()));
  }
}

TEST(Generate, AFractionDoesNotShareTheSplitOfItsNumerator) {
  int moved = 0;
  for (int card = 1; card < 200; card += 2) {
    moved += split_of(std::vector<Number>{card}) != split_of(std::vector{Number::ratio(card, 2)})
                 ? 1
                 : 0;
  }
  EXPECT_GT(moved, 15);
}

TEST(Generate, DealsAChosenCountOfLargeTiles) {
  Recipe recipe = {.game = preset("countdown"), .count = 20};
  for (recipe.large = 0; recipe.large <= 4U; ++*recipe.large) {
    const Set set = deal(recipe);
    ASSERT_EQ(set.size(), 20U);
    for (const DealtPuzzle& dealt : set) {
      EXPECT_EQ(
          std::ranges::count_if(dealt.puzzle.numbers, [](const Number& card) { return card > 10; }),
          static_cast<std::ptrdiff_t>(*recipe.large));
    }
  }
  EXPECT_PRED_FORMAT2(IsSubstring, "0 to 4 large tiles", refusal(recipe));
}

TEST(Generate, PercentilesPartThePuzzlesByEffort) {
  std::set<std::vector<Number>> hands;
  double hardest_so_far = 0;
  for (const Range band : {Range{0, 50}, Range{50, 100}}) {
    const auto seed = static_cast<std::uint64_t>(band.first);
    std::vector<double> efforts;
    for (DealtPuzzle& dealt : deal({.count = 681, .seed = seed, .percentile = band})) {
      efforts.push_back(rate(dealt.puzzle).effort);
      std::ranges::sort(dealt.puzzle.numbers);
      hands.insert(dealt.puzzle.numbers);
    }
    EXPECT_GE(std::ranges::min(efforts), hardest_so_far);
    hardest_so_far = std::ranges::max(efforts);
  }
  EXPECT_EQ(hands.size(), 1362U);
  EXPECT_PRED_FORMAT2(IsSubstring, "within 0..100", refusal({.percentile = Range{90, 101}}));
}

TEST(Generate, AtALevelTheTargetIsNeverACard) {
  const Recipe recipe = {.count = 100, .targets = Range{1, 13}, .level = Level::easy};
  const Set set = deal(under(recipe, "use", "any"));
  ASSERT_EQ(set.size(), 100U);
  for (const auto& [puzzle, expression] : set) {
    EXPECT_EQ(std::ranges::count(puzzle.numbers, puzzle.target), 0);
  }
}

TEST(Generate, ARefusalRestsOnCountedWork) {
  const Recipe hopeless = {
      .numbers = Range{1, 100}, .hand_sizes = Range{7, 7}, .target = INT64_MAX};
  const std::string alone = refusal(hopeless, {.threads = 1});
  EXPECT_PRED_FORMAT2(IsSubstring, "none of the first", alone);
  EXPECT_EQ(refusal(hopeless, {.threads = 3}), alone);
}

TEST(Generate, TheTimeLimitCoversTheCandidatesThatAreTurnedAway) {
  // Pairs of such numbers all but never make 24, and triples seldom.
  Generator generator({.numbers = Range{1, max_card}, .hand_sizes = Range{2, 3}},
                      {.time_limit = std::chrono::milliseconds(20)});
  EXPECT_TRUE(generator.next().empty());
  EXPECT_EQ(generator.stopped_by(), Limit::time);
}

TEST(Audit, TellsFractionsAndSignsApart) {
  std::vector<AuditRow> rows;
  for (const char* hand : {"1/2 3", "1/3 3", "1 3", "-1 3", "-1/2 3", "1 2 3", "3 0.5"}) {
    rows.push_back({rows.size(), {parse_cards(hand), 24}});
  }
  Auditor auditor({.allow_unsolvable = true});
  auditor.add(std::span(rows).first(6));
  EXPECT_EQ(auditor.report().unsolvable.size(), 6U);
  EXPECT_FALSE(auditor.report().has_faults());
  auditor.add(std::span(rows).last(1));
  EXPECT_EQ(auditor.report().duplicates, Lines{6});
}

TEST(Audit, RemembersEarlierBatches) {
  Auditor auditor({.rules = preset("ccc").rules});
  auditor.compare_with(std::vector<Number>{6, 4});
  auditor.compare_with(std::vector<Number>{4}, Number::ratio(6, 25));
  auditor.add(std::vector<AuditRow>{{1, {{4, 6}}, "4*6"}, {2, {{3, 3, 8, 8}}, " "}});
  auditor.add(std::vector<AuditRow>{{5, {{6, 4}}, "4+6"}, {6, {{4}, Number::ratio(6, 25)}}});
  const Audit& report = auditor.report();
  EXPECT_EQ(report.unsolvable, (Lines{2, 6}));
  EXPECT_EQ(report.duplicates, Lines{5});
  EXPECT_EQ(report.wrong_answers, Lines{5});
  EXPECT_EQ(report.overlap, (Lines{1, 5, 6}));
  EXPECT_EQ(report.same_puzzle, Lines{6});
  EXPECT_EQ(report.levels[static_cast<std::size_t>(Level::easy)], (Lines{1, 5}));
  EXPECT_THROW(auditor.add(std::vector<AuditRow>{{7, {{4, 6}}}, {8, {}}}), InvalidInput);
  EXPECT_EQ(report.rows, 4U);
}

}  // namespace
}  // namespace twentyfour
