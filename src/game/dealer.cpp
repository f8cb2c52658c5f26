#include "game/dealer.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <utility>

#include "number/random.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::detail {
namespace {

/// A preset's hand is small, and a limit would make the game depend on the machine's speed.
Options unhurried() {
  return {.time_limit = std::chrono::duration<double>(std::numeric_limits<double>::infinity()),
          .threads = 1};
}

/// Fewer for a larger hand, which costs far more to study.
std::size_t most_redeals(std::size_t hand_size) { return hand_size <= 5 ? 1000 : 200; }

/// One card from each pile in turn, passing over empty ones. The turn runs on from round to round,
/// so that three players give four cards fairly.
Round take_cards(std::size_t number, std::size_t count, std::vector<Player>& players) {
  Round round = {.number = number};
  for (std::size_t turn = (number - 1) * count; round.cards.size() < count; ++turn) {
    const std::size_t owner = turn % players.size();
    std::vector<Card>& pile = players[owner].pile;
    if (pile.empty()) continue;
    round.cards.push_back(pile.front());
    round.owners.push_back(owner);
    pile.erase(pile.begin());
  }
  return round;
}

Number draw_target(const Round& round, const GameSetup& setup, Random& random) {
  const Preset& game = preset(setup.preset);
  if (setup.target) return *setup.target;
  if (game.target) return *game.target;
  if (game.dealt_targets) return random.within(*game.dealt_targets);
  return round.cards.back().value;
}

/// 0 if the hand is what was asked for. A level is about making the target itself, so a hand that
/// falls short of it is the worst fit.
int misfit(const Round& round, const GameSetup& setup) {
  if (!setup.level) return 0;
  if (round.best.value() != round.puzzle.target) return std::numeric_limits<int>::max();
  return std::abs(static_cast<int>(round.rating.level) - static_cast<int>(*setup.level));
}

std::vector<Hint> without_answer(std::vector<Hint> all) {
  std::erase_if(all, [](const Hint& hint) { return hint.kind == HintKind::answer; });
  return all;
}

}  // namespace

GameSetup settled(GameSetup setup) {
  const Preset& game = preset(setup.preset);
  setup.preset = game.name;
  if (!setup.rules) setup.rules = game.rules;
  if (setup.seats.empty() || setup.seats.size() > max_players) {
    throw InvalidInput("a game has 1 to " + std::to_string(max_players) + " players, not " +
                       std::to_string(setup.seats.size()));
  }
  if (setup.rounds < 1 || setup.rounds > max_rounds) {
    throw InvalidInput("a game has 1 to " + std::to_string(max_rounds) + " rounds");
  }
  // Refuses a deck with a 0 under positive arithmetic now, and not when that card comes up.
  validate(Puzzle{{game.deck.front()}, setup.target.value_or(0)}, *setup.rules);
  return setup;
}

std::vector<Card> deck_of(const GameSetup& setup) {
  std::vector<Card> deck;
  for (const Number& value : preset(setup.preset).deck) {
    deck.push_back({value, static_cast<Suit>(deck.size() % 4)});
  }
  return deck;
}

std::vector<Player> deal_piles(const GameSetup& setup) {
  std::vector<Card> deck = deck_of(setup);
  Random(setup.seed).shuffle(deck);
  std::vector<Player> players(setup.seats.size());
  for (std::size_t place = 0; place < deck.size(); ++place) {
    players[place % players.size()].pile.push_back(deck[place]);
  }
  return players;
}

std::size_t cards_per_round(const GameSetup& setup) {
  const Preset& game = preset(setup.preset);
  const bool target_is_a_card = !setup.target && !game.target && !game.dealt_targets;
  return game.hand_size + (target_is_a_card ? 1 : 0);
}

std::optional<Round> turn_up(std::size_t number, const GameSetup& setup,
                             std::vector<Player>& players) {
  Random random(setup.seed, number);
  const std::vector<Player> untouched = players;
  const std::size_t redeals = most_redeals(preset(setup.preset).hand_size);
  std::optional<Round> chosen;
  for (std::size_t redeal = 0; redeal <= redeals; ++redeal) {
    std::vector<Player> trial = untouched;
    // A lone pile would otherwise bring the same hands round again.
    if (redeal > 0 || trial.size() == 1) {
      for (Player& player : trial) random.shuffle(player.pile);
    }
    Round round = take_cards(number, cards_per_round(setup), trial);
    if (!study(round, draw_target(round, setup, random), setup)) continue;
    if (chosen && misfit(round, setup) >= misfit(*chosen, setup)) continue;
    chosen = std::move(round);
    players = std::move(trial);
    if (misfit(*chosen, setup) == 0) break;
  }
  return chosen;
}

bool study(Round& round, const Number& target, const GameSetup& setup) {
  round.puzzle = {.target = target};
  const std::size_t hand_size = preset(setup.preset).hand_size;
  for (std::size_t place = 0; place < hand_size; ++place) {
    round.puzzle.numbers.push_back(round.cards[place].value);
  }
  Hints found = hints(round.puzzle, *setup.rules, unhurried());
  if (!found.answer.expression) return false;
  round.best = *found.answer.expression;
  if (setup.rules->extras == Extras{})
    round.rating = rate({round.puzzle.numbers, round.best.value()}, *setup.rules, unhurried());
  round.hints_left = without_answer(std::move(found.hints)).size();
  return true;
}

std::vector<Hint> hints_for(const Round& round, const GameSetup& setup) {
  return without_answer(hints(round.puzzle, *setup.rules, unhurried()).hints);
}

std::chrono::milliseconds thinking_time(std::size_t player, const Round& round,
                                        const GameSetup& setup) {
  // In the order of Seat.
  constexpr std::array slowness = {0.0, 2.0, 1.0, 0.45};
  const double difficulty = round.rating.difficulty;
  double seconds = 8 + 10 * difficulty + 30 * difficulty * difficulty;
  // It takes a while to give up on the target and settle for less.
  if (round.best.value() != round.puzzle.target) seconds += 20;
  seconds *= slowness.at(static_cast<std::size_t>(setup.seats[player]));
  const auto luck = Random(mix(setup.seed, round.number), player).within({700, 1300});
  return std::chrono::milliseconds(static_cast<std::int64_t>(seconds * static_cast<double>(luck)));
}

}  // namespace twentyfour::detail
