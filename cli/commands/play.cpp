#include <algorithm>
#include <random>

#include "commands/play_screen.hpp"
#include "formats/row_cutter.hpp"
#include "formats/text.hpp"
#include "settings.hpp"

namespace twentyfour::cli {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t you = 0;

/// Your seat, and then those of "regular,champion".
std::vector<Seat> parse_table(std::string_view names) {
  std::vector<Seat> seats = {Seat::human};
  for (const std::string_view name : words_of(names, ", ")) {
    seats.push_back(parse_seat(name));
    require(seats.back() != Seat::human,
            "only computer players can sit here; the web page takes several people");
  }
  if (seats.size() == 1) throw InvalidInput("name the players, such as beginner,regular");
  return seats;
}

GameSetup read_setup(const Settings& settings) {
  GameSetup setup = {.preset = std::string(settings.preset.name),
                     .rules = settings.rules,
                     .target = settings.target,
                     .level = settings.get("--level", parse_level),
                     .large = settings.get_whole("--large", 0, max_game_hand),
                     .hand_size = settings.get_whole("--hand-size", 1, max_game_hand)};
  const auto read_cards = [&settings](std::string_view text) {
    std::vector<Number> cards = parse_hand(text, settings.preset, settings.target).numbers;
    if (cards.empty()) throw InvalidInput("give some cards, such as 3,3,8,8");
    return cards;
  };
  if (settings.get("--numbers").value_or("").find("..") != std::string::npos) {
    setup.numbers = settings.get("--numbers", parse_range);
  } else {
    setup.hand = settings.get("--numbers", read_cards).value_or(setup.hand);
  }
  setup.deck = settings.get("--deck", read_cards).value_or(setup.deck);
  setup.seats = settings.get("--against", parse_table).value_or(setup.seats);
  const bool one_puzzle = !setup.hand.empty() && setup.target;
  setup.rounds =
      settings.get_whole("--rounds", 1, max_rounds).value_or(one_puzzle ? 1 : setup.rounds);
  setup.seed = settings.get_whole("--seed").value_or(std::random_device()() % 1'000'000);
  return setup;
}

/// Where the player stands after a step.
struct Stage {
  std::string working;
  std::vector<Number> left;
  std::size_t hints_taken = 0;
};

/// One sitting. Time passes only on a terminal, so a script always plays out the same way.
struct Sitting {
  Game& game;
  PlayScreen screen;
  Output& output;
  std::vector<Stage> steps = {};
  Input input{"-"};
  RowCutter lines{input};
  bool live = input.is_terminal();
  Clock::time_point last_tick = {};

  void play() {
    output.write(screen.introduction());
    while (!game.over() && play_round() && !game.over() && ready_for_more()) {
      game.next_round();
      if (game.over()) output.write("\nNo other hand turned up that has an answer.\n");
    }
    output.write(screen.ending());
  }

  /// False if the player has left.
  bool play_round() {
    output.write(screen.table());
    steps.clear();
    last_tick = Clock::now();
    while (!game.round().over) {
      prompt("> ");
      if (!typed_in_time()) break;
      const std::optional<std::string> line = read_line();
      if (!line) return false;
      obey(*line);
    }
    output.write(screen.result());
    return true;
  }

  void obey(const std::string& line) {
    if (line.empty()) return;
    if (equal_ignoring_case(line, "pass")) return game.pass(you);
    if (equal_ignoring_case(line, "hint")) return give_hint();
    if (equal_ignoring_case(line, "cards")) return output.write(screen.table() + left());
    if (equal_ignoring_case(line, "help") || line == "?") return output.write(PlayScreen::help);
    if (equal_ignoring_case(line, "undo")) return undo();
    const Claim claim = game.work(you, working(), line);
    if (claim.outcome == Outcome::unfinished) {
      steps.push_back({working() + line + '\n', claim.left});
      output.write(left());
    } else if (claim.outcome != Outcome::won) {
      output.write(screen.refusal(claim, line) + (game.round().over ? "" : left()));
    }
  }

  std::string working() const { return steps.empty() ? "" : steps.back().working; }

  std::string left() const { return steps.empty() ? "" : screen.left(steps.back().left); }

  void undo() {
    if (steps.empty()) return output.write("There is no step to undo.\n");
    steps.pop_back();
    output.write(screen.left(steps.empty() ? game.round().puzzle.numbers : steps.back().left));
  }

  void give_hint() {
    std::optional<Hint> hint;
    if (!steps.empty()) {
      // Where there is only one thing to say, it bears saying again.
      hint = game.take_hint_after(working(), steps.back().hints_taken);
      if (hint && !hint->undo) ++steps.back().hints_taken;
    } else if (game.round().hints_left > 0) {
      game.take_hint();
      hint = game.round().hints_given.back();
    }
    output.write(hint ? screen.hint(*hint) : "No more hints. Type pass to see how.\n");
  }

  /// Computer players start thinking as soon as the cards show, so the cards wait for the player.
  bool ready_for_more() {
    if (!live || game.players().size() == 1) return true;
    for (;;) {
      prompt("Press Enter for the next round. ");
      const std::optional<std::string> line = read_line();
      if (!line || line->empty()) return line.has_value();
    }
  }

  /// Runs the game's clock until a line is typed. False if a computer player ends the round first.
  bool typed_in_time() {
    for (bool typed = !live; !typed;) {
      typed = !input.window().empty() || input.ready(50ms);
      if (interrupted()) throw Interrupted{};
      const auto gap = std::chrono::round<std::chrono::milliseconds>(Clock::now() - last_tick);
      last_tick += gap;
      // A longer gap means that the process was suspended, which pauses the game.
      game.wait(std::min(gap, 1000ms));
      if (game.round().over) {
        input.discard_typing();
        output.write("\n");
        return false;
      }
    }
    return true;
  }

  void prompt(std::string_view text) {
    if (live) output.write(text);
    output.flush();
  }

  /// Empty if the player has left. A line that is too long stays so, for the checker to refuse.
  std::optional<std::string> read_line() {
    const std::optional<RawRow> line = lines.next_line();
    if (!line || equal_ignoring_case(trim(line->text), "quit")) return std::nullopt;
    if (!line->fault.empty()) return std::string(longest_row, ' ');
    return line->text.size() > max_answer_bytes ? line->text : std::string(trim(line->text));
  }
};

Exit run_play(const Settings& settings, Output& output) {
  std::string typed;
  for (const char* flag : {"--numbers", "--deck", "--target"}) {
    typed += settings.get(flag).value_or("") + ' ';
  }
  Game game(read_setup(settings));
  Sitting{game, {game, spellings_in(typed)}, output}.play();
  return Exit::answered;
}

}  // namespace

Command play_command() {
  const Flags own = {
      {"--against",
       "PLAYERS",
       "Up to three computer players, with commas between",
       {"beginner", "regular", "champion"}},
      {"--level", "LEVEL", "Deal hands of this difficulty", {"easy", "medium", "hard", "expert"}},
      {"--numbers", "CARDS", "Deal from a range such as 1..9, or play one hand such as 3,3,8,8"},
      {"--deck", "CARDS", "Deal from these cards, with their repeats"},
      {"--hand-size", "N", "How many cards make a hand"},
      {"--large", "N", "Deal hands with this many of 25, 50, 75 and 100"},
      {"--rounds", "N", "The most rounds to play (default 20)"},
      {"--seed", "N", "The same seed deals the same cards (default: a new one)"}};
  return {.name = "play",
          .summary = "Play the card game, alone or against computer players",
          .description =
              "Turns up a hand each round; the first to make the target takes the cards. The rules "
              "are ccc unless you choose others: whole numbers only, and where 24 cannot be made "
              "the best value below it wins. Type an answer, a step at a time or all at once, or "
              "undo, hint, pass, cards or quit.",
          .flags = own + rule_flags(),
          .common_flags = "--against --level --rules --rounds --seed",
          .examples = {"twentyfour play", "twentyfour play --against beginner,regular --level easy",
                       "twentyfour play --rules classic --numbers 3,3,8,8",
                       "twentyfour play --rules countdown --large 2 --seed 7"},
          .run = run_play,
          .game = "ccc"};
}

}  // namespace twentyfour::cli
