#include "twentyfour/generate.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "census/hand_space.hpp"
#include "sets/sieve.hpp"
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

std::string refusal(const Recipe& recipe) {
  try {
    const Generator generator(recipe);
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
}

TEST(Generate, HandsAreNumberedInAscendingOrder) {
  const std::vector<Number> deck = {5, 1, 1, 2, 9, 9, 9};
  for (const detail::HandSpace& space :
       {detail::HandSpace(deck, 3), detail::HandSpace({1, 5000}, 3)}) {
    std::vector<Number> hand;
    std::vector<Number> earlier;
    for (detail::Index step = 0; step < 10; ++step) {
      hand = space.numbers_of(space.find(3, (space.count(3) - 1) * step / 9));
      EXPECT_TRUE(std::ranges::is_sorted(hand) && earlier < hand);
      earlier = hand;
    }
    EXPECT_EQ(hand, std::vector<Number>(3, space.value(space.values() - 1)));
  }
}

TEST(Generate, TheSieveNeverTurnsAwayASolvablePuzzle) {
  detail::Random random(1);
  int turned_away = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    Puzzle puzzle = {.target = Number::ratio(random.within({-9, 30}), random.within({1, 2}))};
    for (int card = 0; card < 3 + trial % 2; ++card) {
      puzzle.numbers.emplace_back(random.within({0, 9}) +
                                  (random.below(4) == 0 ? max_card - 9 : 0));
    }
    if (!detail::is_out_of_reach(puzzle)) continue;
    ++turned_away;
    EXPECT_EQ(solve(puzzle).status, Status::impossible) << texts({{puzzle}}).front();
  }
  EXPECT_GT(turned_away, 2000);
}

TEST(Audit, RemembersEarlierBatches) {
  Auditor auditor({.rules = preset("ccc").rules});
  auditor.compare_with(std::vector<Number>{6, 4});
  auditor.add(std::vector<AuditRow>{{1, {{4, 6}}, "4*6"}, {2, {{3, 3, 8, 8}}, " "}});
  auditor.add(std::vector<AuditRow>{{5, {{6, 4}}, "4+6"}, {6, {{4}, Number::ratio(6, 25)}}});
  const Audit& report = auditor.report();
  EXPECT_EQ(report.unsolvable, (Lines{2, 6}));
  EXPECT_EQ(report.duplicates, Lines{5});
  EXPECT_EQ(report.wrong_answers, Lines{5});
  EXPECT_EQ(report.overlap, (Lines{1, 5}));
  EXPECT_EQ(report.levels[static_cast<std::size_t>(Level::easy)], (Lines{1, 5}));
  EXPECT_THROW(auditor.add(std::vector<AuditRow>{{7, {{4, 6}}}, {8, {}}}), InvalidInput);
  EXPECT_EQ(report.rows, 4U);
}

}  // namespace
}  // namespace twentyfour
