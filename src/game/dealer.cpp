#include "game/dealer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "base/deadline.hpp"
#include "base/random.hpp"

namespace twentyfour::detail {
namespace {

/// A hand is small, and a limit would make the game depend on the machine's speed.
Options unhurried() { return {.time_limit = Seconds::max(), .threads = 1}; }

bool is_rated(const GameSetup& setup) { return setup.rules->extras == Extras{}; }

/// Fewer where a hand costs far more to study, and none where it would be the same again.
std::size_t most_redeals(const GameSetup& setup) {
  if (!setup.hand.empty() && (setup.target || preset(setup.preset).target)) return 0;
  if (!is_rated(setup)) return 30;
  return hand_size_of(setup) <= 5 ? 1000 : 200;
}

Number draw_target(const Round& round, const GameSetup& setup, Random& random) {
  const Preset& game = preset(setup.preset);
  if (setup.target) return *setup.target;
  if (game.target) return *game.target;
  if (game.dealt_targets) return random.within(*game.dealt_targets);
  return round.cards.back().value;
}

Puzzle puzzle_of(const Round& round, const Number& target, const GameSetup& setup) {
  Puzzle puzzle = {.target = target};
  for (std::size_t place = 0; place < hand_size_of(setup); ++place) {
    puzzle.numbers.push_back(round.cards[place].value);
  }
  return puzzle;
}

/// 0 if the hand is what was asked for, and empty if it has no answer. A level is about making the
/// target, so a hand that falls short of it is a poor fit, and one that shows it is the worst.
std::optional<int> misfit(const Puzzle& puzzle, const GameSetup& setup) {
  constexpr int falls_short = 4;
  if (setup.level) {
    if (std::ranges::count(puzzle.numbers, puzzle.target) > 0) return std::nullopt;
    const Rating rating = rate(puzzle, *setup.rules, unhurried());
    if (rating.status == Status::exact) {
      return std::abs(static_cast<int>(rating.level) - static_cast<int>(*setup.level));
    }
  }
  const Status status = solve(puzzle, *setup.rules, unhurried()).status;
  if (status != Status::exact && status != Status::best) return std::nullopt;
  return setup.level ? falls_short : 0;
}

/// No hint is the answer, nor says that the target can be made: the player is trying for it anyway.
std::vector<Hint> worth_taking(Hints found) {
  std::erase_if(found.hints, [&found](const Hint& hint) {
    return hint.kind == HintKind::answer ||
           (hint.kind == HintKind::outlook && !hint.undo && found.answer.status == Status::exact);
  });
  return std::move(found.hints);
}

/// In ten-thousandths. Where there is no rating, the length of the answer has to do.
std::int64_t difficulty_of(const Round& round) {
  if (round.rating.status == Status::exact) return std::llround(round.rating.difficulty * 10'000);
  return std::min<std::int64_t>(std::ssize(round.best.steps()), 7) * 10'000 / 7;
}

}  // namespace

std::optional<Round> turn_up(std::size_t number, const GameSetup& setup,
                             std::vector<Player>& players) {
  Random random(setup.seed, number);
  const std::vector<Player> untouched = players;
  std::optional<Round> chosen;
  int least_misfit = INT32_MAX;
  for (std::size_t redeal = 0; redeal <= most_redeals(setup) && least_misfit > 0; ++redeal) {
    std::vector<Player> trial = untouched;
    // A lone pile would otherwise bring the same hands round again.
    if (redeal > 0 || trial.size() == 1) {
      for (Player& player : trial) random.shuffle(player.pile);
    }
    std::optional<Round> round = take_cards(number, setup, trial);
    if (!round) continue;
    round->puzzle = puzzle_of(*round, draw_target(*round, setup, random), setup);
    const std::optional<int> fit = misfit(round->puzzle, setup);
    if (!fit || *fit >= least_misfit) continue;
    least_misfit = *fit;
    chosen = std::move(round);
    players = std::move(trial);
  }
  if (chosen) study(*chosen, chosen->puzzle.target, setup);
  return chosen;
}

bool study(Round& round, const Number& target, const GameSetup& setup) {
  round.puzzle = puzzle_of(round, target, setup);
  Hints found = hints(round.puzzle, *setup.rules, unhurried());
  if (!found.answer.expression) return false;
  round.best = *found.answer.expression;
  if (is_rated(setup)) {
    round.rating = rate({round.puzzle.numbers, round.best.value()}, *setup.rules, unhurried());
  }
  round.hints_left = worth_taking(std::move(found)).size();
  return true;
}

std::vector<Hint> hints_for(const Round& round, const GameSetup& setup, std::string_view working) {
  return worth_taking(working.empty()
                          ? hints(round.puzzle, *setup.rules, unhurried())
                          : hints_after(working, round.puzzle, *setup.rules, unhurried()));
}

// In whole numbers, because processors that fuse a multiplication and an addition round otherwise.
std::chrono::milliseconds thinking_time(std::size_t player, const Round& round,
                                        const GameSetup& setup) {
  // Per cent, in the order of Seat.
  constexpr std::array slowness = {0, 200, 100, 45};
  const std::int64_t difficulty = difficulty_of(round);
  // 8 + 10d + 30d² seconds.
  std::int64_t usual = 8000 + difficulty + 3 * difficulty * difficulty / 10'000;
  // It takes a while to give up on the target and settle for less.
  if (round.best.value() != round.puzzle.target) usual += 20'000;
  const std::int64_t own = usual * slowness.at(static_cast<std::size_t>(setup.seats[player])) / 100;
  const std::int64_t luck = Random(mix(setup.seed, round.number), player).within({700, 1300});
  return std::chrono::milliseconds(own * luck / 1000);
}

}  // namespace twentyfour::detail
