// The calls of the card game.

#include "request.hpp"

namespace twentyfour::web {
namespace {

using namespace std::chrono_literals;

Js new_game(const Request& request) {
  Preset game = request.game();
  GameSetup setup = {.preset = std::string(game.name),
                     .rules = game.rules,
                     .seats = {},
                     .rounds = request.count("rounds"),
                     .seed = request.parsed("seed", parse_seed)};
  for (const std::string& seat : request.texts("seats")) setup.seats.push_back(parse_seat(seat));
  request.read("target", parse_number, setup.target);
  setup.level = request.level();
  request.read_cards(setup.deck, setup.numbers, game.hand_size);
  if (request.has("hand-size")) setup.hand_size = game.hand_size;
  return Game(setup);
}

/// The next hint from where some working stands, if there is one, and the answer that it leads to.
Js hint_after(Game& game, std::string_view working, std::size_t taken) {
  const Puzzle& puzzle = game.round().puzzle;
  const Rules& rules = *game.setup().rules;
  Hints found = {hints_after(working, puzzle, rules, limits()).answer};
  if (const auto hint = game.take_hint_after(working, taken)) found.hints = {*hint};
  return describe(found, puzzle.target, rules);
}

/// Lets the time pass and then makes the move, unless something happened first.
Js play(const Request& request) {
  Game game = blaming("saved", [&] { return Game::restore(request.text("saved")); });
  const std::chrono::milliseconds waited(request.count("waited"));
  const bool overtaken = waited >= game.time_to_next_event().value_or(waited + 1ms);
  const bool had_buzzed = game.round().buzzed.has_value();
  game.wait(waited);
  const bool too_late = overtaken && (had_buzzed || game.round().over);
  const std::string move = too_late ? "wait" : request.text("move");

  Js claimed;
  Js hinted;
  if (move == "pass") game.pass(request.count("player"));
  if (move == "buzz") game.buzz(request.count("player"));
  if (move == "hint") game.take_hint();
  if (move == "hint-after")
    hinted = hint_after(game, request.text("working"), request.count("taken"));
  if (move == "next") game.next_round();
  if (move == "claim") {
    const std::string answer = request.text("answer");
    const Claim claim = game.work(request.count("player"), "", answer);
    claimed = {{"outcome", claim.outcome},
               {"verdict", describe(claim.verdict, answer)},
               {"left", claim.left}};
  }
  return {{"game", game}, {"claim", claimed}, {"hinted", hinted}};
}

}  // namespace

EMSCRIPTEN_BINDINGS(play) {
  offer<new_game>("newGame");
  offer<play>("play");
}

}  // namespace twentyfour::web
