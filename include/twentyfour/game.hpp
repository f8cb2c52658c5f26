#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twentyfour/check.hpp"
#include "twentyfour/difficulty.hpp"
#include "twentyfour/hints.hpp"

namespace twentyfour {

inline constexpr std::size_t max_players = 4;
inline constexpr std::size_t max_rounds = 1000;
inline constexpr std::size_t max_game_hand = 6;
inline constexpr std::size_t max_game_deck = 1000;
inline constexpr std::chrono::milliseconds buzzer_time = std::chrono::seconds(15);

enum class Suit : std::uint8_t { spades, hearts, clubs, diamonds };

struct Card {
  Number value = {};
  /// Only tells copies of a value apart.
  Suit suit = Suit::spades;

  friend bool operator==(const Card&, const Card&) = default;
};

/// Who sits in a seat: a person, or a computer player of some speed.
enum class Seat : std::uint8_t { human, beginner, regular, champion };

std::string_view to_string(Seat seat);
/// Throws InvalidInput, with a message that lists the real names.
Seat parse_seat(std::string_view name);

struct GameSetup {
  /// Supplies the deck and the hand size, and the rules and the target unless they are given.
  std::string preset = "ccc";
  std::optional<Rules> rules = {};
  std::optional<Number> target = {};
  /// From 1 to `max_players`. One seat alone is practice.
  std::vector<Seat> seats = {Seat::human};
  /// Deals hands of this level, or of the nearest that the piles hold, and none that has the target
  /// among its cards. Rules with `extras` have no levels.
  std::optional<Level> level = {};
  /// The most that are played: from 1 to `max_rounds`.
  std::size_t rounds = 20;
  std::uint64_t seed = 0;

  /// At most one of these three takes the place of the preset's deck: about 52 cards from a range,
  std::optional<Range> numbers = {};
  /// up to `max_game_deck` cards, with their repeats,
  std::vector<Number> deck = {};
  /// or the same hand in every round, of up to `max_game_hand` cards.
  std::vector<Number> hand = {};
  /// Each hand has this many of 25, 50, 75 and 100.
  std::optional<std::size_t> large = {};
  /// In place of the preset's, up to `max_game_hand`.
  std::optional<std::size_t> hand_size = {};
};

/// Whether a player may still answer in this round, and if not, why.
enum class Standing : std::uint8_t { thinking, passed, wrong, too_slow };

/// "thinking", "too-slow" and so on.
std::string_view to_string(Standing standing);

struct Player {
  /// From the top down.
  std::vector<Card> pile = {};
  std::size_t rounds_won = 0;
  Standing standing = Standing::thinking;
};

struct Round {
  /// From 1.
  std::size_t number = 0;
  /// Face up: the hand, then the target where that is a card. Once the round is over they are back
  /// in the piles.
  std::vector<Card> cards = {};
  /// The player from whose pile each card came.
  std::vector<std::size_t> owners = {};
  Puzzle puzzle = {};
  /// The easiest winning answer. Any legal answer that is as near the target wins.
  Expression best = Expression(Number());
  /// Its status is `unknown` under rules with `extras`.
  Rating rating = {};
  std::vector<Hint> hints_given = {};
  std::size_t hints_left = 0;
  /// On the computer players' clock, which stops for a buzzer and jumps for a hint.
  std::chrono::milliseconds elapsed = {};
  /// Who has pressed the buzzer and alone may answer, and for how much longer.
  std::optional<std::size_t> buzzed = {};
  std::chrono::milliseconds buzzer_left = {};
  bool over = false;
  std::optional<std::size_t> winner = {};
  std::optional<Expression> winning_answer = {};
};

enum class Outcome : std::uint8_t {
  won,
  unreadable,  ///< A slip of the fingers or in a step of working, which costs nothing.
  wrong,       ///< The verdict says why.
  not_best,    ///< Legal and within the goal, but these cards can do better.
  unfinished,  ///< From `Game::work`: a sound step, with more to do.
};

struct Claim {
  Outcome outcome = Outcome::unreadable;
  /// Never gives away a best value that falls short of the target.
  Verdict verdict = {};
  /// For Outcome::unfinished, the values on the table.
  std::vector<Number> left = {};
};

/// The card game, as docs/game.md tells it. It has no clock: a front says how much time has passed.
/// The same setup and moves always give the same game. A move that is out of turn, such as a claim
/// by a player who has passed, throws InvalidInput and changes nothing.
class Game {
 public:
  /// Shuffles, deals and turns up the first hand. Throws InvalidInput for a bad setup, and for one
  /// under which no hand turns up that has an answer.
  explicit Game(GameSetup setup);

  /// The whole position as a few lines of text, which every later release can restore.
  std::string save() const;
  /// Throws InvalidInput if the text is damaged, or was saved by a later release in a new format.
  static Game restore(std::string_view saved);

  /// Its `rules` are always filled in.
  const GameSetup& setup() const { return setup_; }
  const std::vector<Player>& players() const { return players_; }
  const Round& round() const { return round_; }
  /// Whether the deck is an ordinary pack, whose cards have suits and faces.
  bool has_playing_cards() const;

  Claim claim(std::size_t player, std::string_view answer);
  /// Takes a line that may be an answer or a step, such as "10 + 6 = 16". `working` is the lines so
  /// far whose outcome was `unfinished`: the front keeps them, and to undo drops the last. The step
  /// that finishes the working is claimed as an answer.
  Claim work(std::size_t player, std::string_view working, std::string_view line);
  void pass(std::size_t player);
  /// Reserves the round for one player for `buzzer_time`.
  void buzz(std::size_t player);
  /// Adds to `Round::hints_given`, if there is a hint left. None of them is the answer.
  void take_hint();
  /// The next hint from where some working stands, at the same cost, once `taken` have been given
  /// there. Empty if there is no more to tell. It is not added to `Round::hints_given`.
  std::optional<Hint> take_hint_after(std::string_view working, std::size_t taken);

  /// How long until a computer player moves or a buzzer runs out. Empty if nothing will happen.
  std::optional<std::chrono::milliseconds> time_to_next_event() const;
  /// Lets time pass. Does nothing once the round is over.
  void wait(std::chrono::milliseconds time);

  /// Turns up the next hand once a round is over. If no hand has an answer, the game ends instead.
  void next_round();
  bool over() const { return over_; }
  /// Who has the most cards.
  std::vector<std::size_t> leaders() const;

 private:
  Game() = default;

  void require_turn(std::size_t player) const;
  void pay_for_hint();
  void sit_out(std::size_t player, Standing why);
  void finish_round(std::optional<std::size_t> winner, std::optional<Expression> answer);

  GameSetup setup_;
  std::vector<Player> players_;
  Round round_;
  bool over_ = false;
};

}  // namespace twentyfour
