#include "twentyfour/game.hpp"

#include <algorithm>
#include <utility>

#include "game/dealer.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace {

using std::chrono::milliseconds;
using namespace std::chrono_literals;

constexpr milliseconds hint_cost = 5s;
/// A computer player that needs longer than this passes.
constexpr milliseconds patience = 75s;

struct ComputerTurn {
  std::size_t player;
  milliseconds at;
  bool answers;
};

std::optional<ComputerTurn> next_computer_turn(const Game& game) {
  std::optional<ComputerTurn> first;
  for (std::size_t player = 0; player < game.players().size(); ++player) {
    if (game.setup().seats[player] == Seat::human) continue;
    if (game.players()[player].standing != Standing::thinking) continue;
    const milliseconds needed = detail::thinking_time(player, game.round(), game.setup());
    const ComputerTurn turn = {player, std::min(needed, patience), needed < patience};
    if (!first || turn.at < first->at) first = turn;
  }
  return first;
}

}  // namespace

Game::Game(GameSetup setup)
    : setup_(detail::settled(std::move(setup))), players_(detail::deal_piles(setup_)) {
  std::optional<Round> first = detail::turn_up(1, setup_, players_);
  if (!first) {
    throw InvalidInput(setup_.hand.empty()
                           ? "no hand turned up that has an answer; try another target"
                           : "those numbers have no answer; try another target or other rules",
                       Flaw::no_hand);
  }
  round_ = std::move(*first);
}

bool Game::has_playing_cards() const {
  return !setup_.numbers && setup_.deck.empty() && setup_.hand.empty() &&
         preset(setup_.preset).deck == preset("classic").deck;
}

void Game::pass(std::size_t player) {
  require_turn(player);
  sit_out(player, Standing::passed);
}

void Game::buzz(std::size_t player) {
  require_turn(player);
  if (round_.buzzed) return;
  round_.buzzed = player;
  round_.buzzer_left = buzzer_time;
}

void Game::take_hint() {
  if (round_.over || round_.hints_left == 0) return;
  round_.hints_given.push_back(detail::hints_for(round_, setup_).at(round_.hints_given.size()));
  --round_.hints_left;
  pay_for_hint();
}

std::optional<Hint> Game::take_hint_after(std::string_view working, std::size_t taken) {
  if (round_.over) return std::nullopt;
  const std::vector<Hint> all = detail::hints_for(round_, setup_, working);
  if (taken >= all.size()) return std::nullopt;
  pay_for_hint();
  return all[taken];
}

void Game::pay_for_hint() {
  // A hint never ends the round by itself: the asker keeps as long as it cost to use it.
  if (const auto turn = next_computer_turn(*this)) {
    round_.elapsed += std::clamp(turn->at - round_.elapsed - hint_cost, 0ms, hint_cost);
  }
}

std::optional<milliseconds> Game::time_to_next_event() const {
  if (round_.over) return std::nullopt;
  if (round_.buzzed) return round_.buzzer_left;
  const auto turn = next_computer_turn(*this);
  if (!turn) return std::nullopt;
  return std::max(turn->at - round_.elapsed, 0ms);
}

void Game::wait(milliseconds time) {
  time = std::clamp<milliseconds>(time, 0ms, 24h);
  while (!round_.over) {
    const std::optional<milliseconds> due = time_to_next_event();
    const milliseconds passing = std::min(time, due.value_or(time));
    time -= passing;
    if (round_.buzzed) {
      round_.buzzer_left -= passing;
    } else {
      round_.elapsed += passing;
    }
    if (passing != due) return;

    if (round_.buzzed) {
      sit_out(*round_.buzzed, Standing::too_slow);
    } else if (const ComputerTurn turn = *next_computer_turn(*this); turn.answers) {
      finish_round(turn.player, round_.best);
    } else {
      sit_out(turn.player, Standing::passed);
    }
  }
}

void Game::next_round() {
  require(!over_, "the game is over");
  require(round_.over, "the round is not over");
  std::optional<Round> next = detail::turn_up(round_.number + 1, setup_, players_);
  over_ = !next;
  if (over_) return;
  round_ = std::move(*next);
  for (Player& player : players_) player.standing = Standing::thinking;
}

std::vector<std::size_t> Game::leaders() const {
  std::size_t most = 0;
  for (const Player& player : players_) most = std::max(most, player.pile.size());
  std::vector<std::size_t> leaders;
  for (std::size_t player = 0; player < players_.size(); ++player) {
    if (players_[player].pile.size() == most) leaders.push_back(player);
  }
  return leaders;
}

void Game::require_turn(std::size_t player) const {
  if (player >= players_.size() || setup_.seats[player] != Seat::human) {
    throw InvalidInput("no person sits in seat " + std::to_string(player));
  }
  require(!round_.over, "the round is over");
  require(players_[player].standing == Standing::thinking, "that player is out of this round");
  require(round_.buzzed.value_or(player) == player, "another player has buzzed");
}

void Game::sit_out(std::size_t player, Standing why) {
  players_[player].standing = why;
  round_.buzzed.reset();
  round_.buzzer_left = {};
  for (std::size_t other = 0; other < players_.size(); ++other) {
    if (setup_.seats[other] == Seat::human && players_[other].standing == Standing::thinking)
      return;
  }
  // Nobody is kept waiting for the computer players.
  const auto turn = next_computer_turn(*this);
  if (turn) round_.elapsed = std::max(round_.elapsed, turn->at);
  if (turn && turn->answers) return finish_round(turn->player, round_.best);
  for (Player& other : players_) {
    if (other.standing == Standing::thinking) other.standing = Standing::passed;
  }
  finish_round(std::nullopt, std::nullopt);
}

void Game::finish_round(std::optional<std::size_t> winner, std::optional<Expression> answer) {
  round_.over = true;
  round_.buzzed.reset();
  round_.buzzer_left = {};
  round_.winner = winner;
  round_.winning_answer = std::move(answer);
  if (winner) ++players_[*winner].rounds_won;
  for (std::size_t place = 0; place < round_.cards.size(); ++place) {
    players_[winner.value_or(round_.owners[place])].pile.push_back(round_.cards[place]);
  }
  const auto holders =
      std::ranges::count_if(players_, [](auto& each) { return !each.pile.empty(); });
  over_ = round_.number >= setup_.rounds || (players_.size() > 1 && holders == 1);
}

}  // namespace twentyfour
