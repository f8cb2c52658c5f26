#include "twentyfour/game.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/random.hpp"
#include "game/dealer.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace {

using namespace std::chrono_literals;

const std::vector<Seat> two_people = {Seat::human, Seat::human};

/// Version 1 of the format, which every release must open: 3 3 8 8 is face up.
const std::string saved_version_1 = R"(twentyfour-game 1
setup ccc - - 20 7 2
rules integers all +-*/ any at-most
round 3 24 playing 1500 1 - 0 - -
table 4 0 3s 1 3h 0 8c 1 8d
player human thinking 2 24 1s 1h 1c 1d 2s 2h 2c 2d 3c 3d 4s 4h 4c 4d 5s 5h 5c 5d 6s 6h 6c 6d 7s 7h
player human thinking 0 24 7c 7d 8s 8h 9s 9h 9c 9d 10s 10h 10c 10d 11s 11h 11c 11d 12s 12h 12c 12d 13s 13h 13c 13d
)";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

/// The same game. Its rules come in any order, and those left out have their defaults.
const std::string saved_version_2 =
    replaced(replaced(saved_version_1, "game 1", "game 2"), "integers all +-*/ any at-most",
             "goal=at-most arithmetic=integers");

void win_round(Game& game, std::size_t player) {
  ASSERT_EQ(game.claim(player, game.round().best.to_string()).outcome, Outcome::won);
}

bool holds_whole_deck(const Game& game) {
  std::vector<Card> cards = game.round().over ? std::vector<Card>() : game.round().cards;
  for (const Player& player : game.players()) {
    cards.insert(cards.end(), player.pile.begin(), player.pile.end());
  }
  const std::vector<Card> deck = detail::deck_of(game.setup());
  return std::is_permutation(cards.begin(), cards.end(), deck.begin(), deck.end());
}

TEST(Game, ASeedAlwaysDealsTheSameCards) {
  EXPECT_EQ(Game({.seats = two_people, .seed = 24}).round().puzzle.numbers,
            parse_cards("1 6 10 8"));
}

TEST(Game, ThreePlayersGiveCardsInTurn) {
  Game game({.seats = {Seat::human, Seat::human, Seat::human}});
  EXPECT_EQ(game.round().owners, (std::vector<std::size_t>{0, 1, 2, 0}));
  win_round(game, 0);
  game.next_round();
  EXPECT_EQ(game.round().owners, (std::vector<std::size_t>{1, 2, 0, 1}));
}

TEST(Game, TheBestValueBelowWinsAndTakesTheCardsToTheBottom) {
  Game game = Game::restore(saved_version_1);
  EXPECT_EQ(game.claim(1, "3*8 - 8/8 + 3").outcome, Outcome::wrong);
  EXPECT_EQ(game.claim(0, game.round().best.to_string() + " = 23").outcome, Outcome::won);
  const std::vector<Card>& pile = game.players()[0].pile;
  EXPECT_EQ(std::vector(pile.begin() + 24, pile.end()), game.round().cards);
}

TEST(Game, AWrongClaimCostsTheRoundButASlipDoesNot) {
  Game game = Game::restore(saved_version_1);
  EXPECT_EQ(game.claim(0, "3+3+8+").outcome, Outcome::unreadable);
  const Claim claim = game.claim(0, "3+3+8+8");
  EXPECT_EQ(claim.outcome, Outcome::not_best);
  EXPECT_EQ(claim.verdict.message.find("23"), std::string::npos);
  EXPECT_EQ(game.players()[0].standing, Standing::wrong);
  EXPECT_THROW(game.pass(0), InvalidInput);
  EXPECT_EQ(game.claim(1, game.round().best.to_string() + " = 24").outcome, Outcome::wrong);
  EXPECT_TRUE(game.round().over);
  EXPECT_FALSE(game.round().winner);
  EXPECT_EQ(game.players()[1].pile.back(), (Card{8, Suit::diamonds}));
}

TEST(Game, TheWinningAnswerIsTheSideThatWasGraded) {
  for (const char* answer : {"-(1-25)*1*1 = 13+4+4+3", "6+6+6+6 = 13+4+4+3"}) {
    Game game({.preset = "classic", .seed = 1});
    EXPECT_EQ(game.claim(0, answer).outcome, Outcome::won) << answer;
    EXPECT_EQ(game.round().winning_answer.value().to_string(), "13+4+4+3");
  }
}

TEST(Game, AnAnswerAsNearOnTheOtherSideWins) {
  const Rules rules = {.use = Use::any, .operators = parse_operators("+"), .goal = Goal::closest};
  for (const char* answer : {"20+1", "20+3 = 23"}) {
    Game game({.rules = rules, .target = 22, .seats = two_people, .hand = {1, 3, 20}});
    EXPECT_EQ(game.claim(0, "20+3+1").outcome, Outcome::not_best);
    EXPECT_EQ(game.claim(1, answer).outcome, Outcome::won);
  }
}

TEST(Game, TakesAStepAtATimeAndOnlyTheLastCanLose) {
  Game game({.seats = two_people, .hand = {1, 6, 10, 8}});
  const Claim first = game.work(0, "", "10+6=16");
  EXPECT_EQ(first.outcome, Outcome::unfinished);
  EXPECT_TRUE(std::ranges::is_permutation(first.left, parse_cards("1 8 16")));
  const Claim slip = game.work(0, "10+6=16", "16+8=25");
  EXPECT_EQ(slip.outcome, Outcome::unreadable);
  EXPECT_EQ(slip.verdict.place, (Place{5, 2}));
  EXPECT_EQ(game.work(0, "10+6=16", "what now").outcome, Outcome::unreadable);
  EXPECT_EQ(game.work(0, "10+6=16\n16+8=24", "24-1=23").outcome, Outcome::not_best);
  EXPECT_EQ(game.players()[0].standing, Standing::wrong);
  EXPECT_EQ(game.work(1, "10+6=16\n16+8=24", "24*1=24").outcome, Outcome::won);
  EXPECT_EQ(game.round().winning_answer.value().to_string(), "(10+6+8)*1");
}

TEST(Game, DealsTheCardsThatAreAskedFor) {
  for (std::size_t large = 0; large <= 4; ++large) {
    Game game({.preset = "countdown", .seats = two_people, .seed = large, .large = large});
    win_round(game, 0);
    game.next_round();
    const auto is_large = [](const Number& tile) { return tile > 10; };
    EXPECT_EQ(std::ranges::count_if(game.round().puzzle.numbers, is_large), large);
  }
  const std::vector<Number> digits = Game({.preset = "tchisla"}).round().puzzle.numbers;
  EXPECT_EQ(std::ranges::count(digits, digits[0]), 6);
  EXPECT_LE(std::ranges::max(Game({.numbers = Range{1, 5}}).round().puzzle.numbers), Number(5));
}

TEST(Game, NeverDealsTheTargetAsACardAtALevel) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Puzzle puzzle = Game({.target = 6, .level = Level::easy, .seed = seed}).round().puzzle;
    EXPECT_EQ(std::ranges::count(puzzle.numbers, puzzle.target), 0);
  }
}

TEST(Game, PracticeAllowsAnotherTry) {
  Game game(GameSetup{});
  EXPECT_EQ(game.claim(0, "99").outcome, Outcome::wrong);
  win_round(game, 0);
  EXPECT_FALSE(game.over());
}

TEST(Game, ABuzzerReservesTheRoundUntilItRunsOut) {
  Game game({.seats = {Seat::human, Seat::human, Seat::champion}});
  game.buzz(1);
  EXPECT_THROW(game.claim(0, "1"), InvalidInput);
  game.wait(14s);
  game.buzz(1);
  EXPECT_EQ(game.round().elapsed, 0s);
  game.wait(2s);
  EXPECT_EQ(game.players()[1].standing, Standing::too_slow);
  EXPECT_EQ(game.round().elapsed, 1s);
  win_round(game, 0);
}

TEST(Game, EndsWhenOnePlayerHoldsEveryCard) {
  Game game({.seats = two_people});
  for (win_round(game, 1); !game.over(); win_round(game, 1)) game.next_round();
  EXPECT_EQ(game.round().number, 13U);
  EXPECT_EQ(game.leaders(), std::vector<std::size_t>{1});
  EXPECT_THROW(game.next_round(), InvalidInput);
}

TEST(Game, APlayerWithNoCardsCanWinSomeBack) {
  Game game({.seats = {Seat::human, Seat::human, Seat::human, Seat::human}});
  for (std::size_t round = 0; round < 13; ++round) {
    win_round(game, round % 2);
    game.next_round();
  }
  ASSERT_TRUE(game.players()[3].pile.empty());
  win_round(game, 3);
  EXPECT_EQ(game.players()[3].pile.size(), 4U);
}

TEST(Game, ComputersAreSlowerOnHardHandsAndAtLowerSkill) {
  const auto total_time = [](Seat seat, Level level) {
    std::chrono::milliseconds total = {};
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      const Game game({.seats = {Seat::human, seat}, .level = level, .seed = seed});
      EXPECT_EQ(game.round().rating.level, level);
      total += *game.time_to_next_event();
    }
    return total;
  };
  EXPECT_GT(total_time(Seat::regular, Level::expert), 2 * total_time(Seat::regular, Level::easy));
  EXPECT_GT(total_time(Seat::beginner, Level::easy), 2 * total_time(Seat::champion, Level::easy));
}

TEST(Game, AComputerAnswersWhenItsTimeComes) {
  Game game({.seats = {Seat::human, Seat::champion}});
  game.wait(*game.time_to_next_event() - 1ms);
  EXPECT_FALSE(game.round().over);
  game.wait(1ms);
  EXPECT_EQ(game.round().winner, 1U);
}

TEST(Game, HintsCostTimeAndStopShortOfTheAnswer) {
  Game game({.seats = {Seat::human, Seat::beginner}, .hand = {2, 5, 7, 9}});
  for (int asked = 0; asked < 9; ++asked) game.take_hint();
  ASSERT_EQ(game.round().hints_given.size(), 2U);
  EXPECT_EQ(game.round().hints_given.front().kind, HintKind::sub_goal);
  EXPECT_EQ(game.round().hints_given.back().kind, HintKind::first_step);
  EXPECT_EQ(game.round().elapsed, 10s);
  EXPECT_TRUE(game.take_hint_after("2+5=7", 0).value().undo);
  EXPECT_FALSE(game.take_hint_after("2+5=7", 1));
  EXPECT_EQ(game.round().elapsed, 15s);
}

TEST(Game, RefusesWhatCannotBePlayed) {
  EXPECT_THROW(Game({.seats = {}}), InvalidInput);
  EXPECT_THROW(Game({.seats = std::vector(5, Seat::human)}), InvalidInput);
  EXPECT_THROW(Game({.rounds = 0}), InvalidInput);
  EXPECT_THROW(Game({.preset = "year", .level = Level::easy}), InvalidInput);
  EXPECT_THROW(Game({.deck = {1, 2, 3}}), InvalidInput);
  EXPECT_THROW(Game({.numbers = Range{1, 9}, .hand = {4, 6}}), InvalidInput);
  EXPECT_THROW(Game({.large = 1}), InvalidInput);
  EXPECT_THROW(Game({.preset = "classic", .target = 1'000'000}), InvalidInput);
  EXPECT_THROW(Game({.preset = "make10", .rules = Rules{.arithmetic = Arithmetic::positive}}),
               InvalidInput);
}

void make_random_move(Game& game, detail::Random& random) {
  if (game.round().over) return game.next_round();
  const std::size_t player = game.round().buzzed.value_or(random.below(game.players().size()));
  const bool free_to_move = game.setup().seats[player] == Seat::human &&
                            game.players()[player].standing == Standing::thinking;
  switch (free_to_move ? random.below(6) : 0) {
    case 0:
      return game.wait(9s);
    case 1:
      return game.pass(player);
    case 2:
      return game.buzz(player);
    case 3:
      return game.take_hint();
    case 4:
      game.claim(player, "1+1");
      return;
    default:
      win_round(game, player);
  }
}

TEST(Game, RandomPlayEndsKeepsEveryCardAndSurvivesSaving) {
  detail::Random random(7);
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Preset& rules = presets()[seed % presets().size()];
    GameSetup setup = {.preset = std::string(rules.name), .seed = seed};
    setup.rounds = rules.hand_size > 4 || rules.rules.extras != Extras{} ? 1 : 20;
    setup.seats.resize(1 + seed % max_players);
    for (Seat& seat : setup.seats) seat = static_cast<Seat>(random.below(2) * random.below(4));
    Game game(setup);
    while (!game.over()) {
      Game restored = Game::restore(game.save());
      detail::Random same = random;
      ASSERT_NO_FATAL_FAILURE(make_random_move(game, random));
      make_random_move(restored, same);
      ASSERT_EQ(restored.save(), game.save());
      ASSERT_TRUE(holds_whole_deck(game)) << game.save();
    }
    EXPECT_TRUE(Game::restore(game.save()).over());
  }
}

TEST(SavedGame, Version1StillOpens) {
  const Game game = Game::restore(saved_version_1);
  EXPECT_EQ(game.round().best.value(), Number(23));
  EXPECT_EQ(game.round().hints_given.size(), 1U);
  EXPECT_EQ(game.save(), Game::restore(saved_version_2).save());
}

TEST(SavedGame, Version2NamesItsRules) {
  const std::string saved = Game::restore(saved_version_2).save();
  EXPECT_TRUE(
      saved.starts_with("twentyfour-game 2\nsetup ccc - - 20 7 2\nrules arithmetic=integers "));
  EXPECT_EQ(saved.substr(saved.find("round")),
            saved_version_1.substr(saved_version_1.find("round")));
  EXPECT_THROW(Game::restore(replaced(saved_version_2, "goal=", "aim=")), InvalidInput);
}

TEST(SavedGame, HoldsEveryRuleAndCard) {
  const Rules wide = {.extras = parse_extras("join,point,sqrt"), .max_value = 999, .brackets = 1};
  const std::vector<GameSetup> setups = {
      {.rules = wide, .target = 110, .hand = {4, 4, 4}},
      {.rules = Rules{.arithmetic = Arithmetic::truncating, .shape = Shape::left_to_right},
       .target = 3,
       .hand = {7, 2}},
      {.preset = "classic", .deck = parse_cards("-3 3/4 0.5 8 6 -1 12 2")},
      {.numbers = Range{-9, 1000}},
      {.hand_size = 3},
      {.preset = "countdown", .large = 2}};
  for (const GameSetup& setup : setups) {
    Game game(setup);
    win_round(game, 0);
    const Game restored = Game::restore(game.save());
    EXPECT_EQ(restored.save(), game.save());
    EXPECT_EQ(restored.setup().rules, game.setup().rules);
    EXPECT_EQ(restored.setup().hand_size, setup.hand_size);
    EXPECT_EQ(restored.round().winning_answer, game.round().winning_answer);
  }
}

TEST(SavedGame, DamageIsRefused) {
  for (std::size_t length = 0; length + 1 < saved_version_1.size(); length += 3) {
    EXPECT_THROW(Game::restore(saved_version_1.substr(0, length)), InvalidInput) << length;
  }
  const std::vector<std::pair<std::string, std::string>> changes = {
      {"game 1", "game 3"}, {"13d", "13c"},     {"0 3s", "2 3s"},      {"round 3", "round 21"},
      {"0 - -", "0 1 -"},   {"13d", "13d 13d"}, {"table 4", "table 3"}};
  for (const auto& change : changes) {
    EXPECT_THROW(Game::restore(replaced(saved_version_1, change.first, change.second)),
                 InvalidInput)
        << change.second;
  }
}

}  // namespace
}  // namespace twentyfour
