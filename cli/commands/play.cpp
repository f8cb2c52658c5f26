#include <algorithm>
#include <cstdlib>
#include <random>

#include "commands/play_screen.hpp"
#include "formats/text.hpp"
#include "io/input.hpp"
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
    if (seats.back() == Seat::human) {
      throw InvalidInput("only computer players can sit here; the web page takes several people");
    }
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
  const auto cards_of = [&](std::string_view flag) {
    const auto read = [&settings](std::string_view text) {
      std::vector<Number> cards = parse_hand(text, settings.preset, settings.target).numbers;
      if (cards.empty()) throw InvalidInput("give some cards, such as 3,3,8,8");
      return cards;
    };
    return settings.get(flag, read).value_or(std::vector<Number>());
  };
  if (settings.get("--numbers").value_or("").find("..") != std::string::npos) {
    setup.numbers = settings.get("--numbers", parse_range);
  } else {
    setup.hand = cards_of("--numbers");
  }
  setup.deck = cards_of("--deck");
  setup.seats = settings.get("--against", parse_table).value_or(setup.seats);
  const bool one_puzzle = !setup.hand.empty() && setup.target;
  setup.rounds =
      settings.get_whole("--rounds", 1, max_rounds).value_or(one_puzzle ? 1 : setup.rounds);
  setup.seed = settings.get_whole("--seed").value_or(std::random_device()() % 1'000'000);
  return setup;
}

bool colour_wanted() {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return is_terminal(Stream::output) && (no_colour == nullptr || *no_colour == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

/// One sitting. Time passes only on a terminal, so a script always plays out the same way.
class Sitting {
 public:
  Sitting(GameSetup setup, Spellings spellings, Output& output)
      : game_(std::move(setup)),
        screen_(game_, std::move(spellings), colour_wanted()),
        output_(output) {}

  void play() {
    output_.write(screen_.introduction());
    while (play_round() && !game_.over() && ready_for_more()) {
      game_.next_round();
      if (!game_.over()) continue;
      output_.write("\nNo other hand turned up that has an answer.\n");
      break;
    }
    output_.write(screen_.ending());
  }

 private:
  /// Where the player stands after a step.
  struct Stage {
    std::string working;
    std::vector<Number> left;
    std::size_t hints_taken = 0;
  };

  /// False if the player has left.
  bool play_round() {
    output_.write(screen_.table());
    steps_.clear();
    last_tick_ = Clock::now();
    while (!game_.round().over) {
      prompt("> ");
      if (!typed_in_time()) break;
      const std::optional<std::string> line = read_line();
      if (!line || equal_ignoring_case(*line, "quit")) return false;
      obey(*line);
    }
    output_.write(screen_.result());
    return true;
  }

  void obey(const std::string& line) {
    if (line.empty()) return;
    if (equal_ignoring_case(line, "pass")) return game_.pass(you);
    if (equal_ignoring_case(line, "hint")) return give_hint();
    if (equal_ignoring_case(line, "cards")) return show_cards();
    if (equal_ignoring_case(line, "help") || line == "?") return output_.write(PlayScreen::help);
    if (equal_ignoring_case(line, "undo")) return undo();
    const Claim claim = game_.work(you, working(), line);
    if (claim.outcome == Outcome::unfinished) {
      steps_.push_back({working() + line + '\n', claim.left});
      output_.write(screen_.left(claim.left));
    } else if (claim.outcome != Outcome::won) {
      output_.write(screen_.refusal(claim, line));
      if (!steps_.empty() && !game_.round().over) output_.write(screen_.left(steps_.back().left));
    }
  }

  std::string working() const { return steps_.empty() ? "" : steps_.back().working; }

  void show_cards() {
    output_.write(screen_.table() + (steps_.empty() ? "" : screen_.left(steps_.back().left)));
  }

  void undo() {
    if (steps_.empty()) return output_.write("There is no step to undo.\n");
    steps_.pop_back();
    output_.write(screen_.left(steps_.empty() ? game_.round().puzzle.numbers : steps_.back().left));
  }

  void give_hint() {
    std::optional<Hint> hint;
    if (!steps_.empty()) {
      // Where there is only one thing to say, it bears saying again.
      hint = game_.take_hint_after(working(), steps_.back().hints_taken);
      if (hint && !hint->undo) ++steps_.back().hints_taken;
    } else if (game_.round().hints_left > 0) {
      game_.take_hint();
      hint = game_.round().hints_given.back();
    }
    output_.write(hint ? screen_.hint(*hint) : "No more hints. Type pass to see how.\n");
  }

  /// Computer players start thinking as soon as the cards show, so the cards wait for the player.
  bool ready_for_more() {
    if (!live_ || game_.players().size() == 1) return true;
    for (;;) {
      prompt("Press Enter for the next round. ");
      const std::optional<std::string> line = read_line();
      if (!line || equal_ignoring_case(*line, "quit")) return false;
      if (line->empty()) return true;
    }
  }

  /// Runs the game's clock until a line is typed. False if a computer player ends the round first.
  bool typed_in_time() {
    for (bool typed = !live_; !typed;) {
      typed = !input_.window().empty() || input_.ready(50ms);
      if (interrupted()) throw Interrupted{};
      const auto gap = std::chrono::round<std::chrono::milliseconds>(Clock::now() - last_tick_);
      last_tick_ += gap;
      // A longer gap means that the process was suspended, which pauses the game.
      game_.wait(std::min(gap, 1000ms));
      if (game_.round().over) {
        input_.discard_typing();
        output_.write("\n");
        return false;
      }
    }
    return true;
  }

  void prompt(std::string_view text) {
    if (live_) output_.write(text);
    output_.flush();
  }

  /// Empty at the end of input. A line is kept only as far as the checker needs to refuse it.
  std::optional<std::string> read_line() {
    std::string line;
    for (;;) {
      const std::string_view window = input_.window();
      const std::size_t end = window.find('\n');
      line += window.substr(0, std::min(end, max_answer_bytes + 1 - line.size()));
      input_.consume(end == std::string_view::npos ? window.size() : end + 1);
      if (end != std::string_view::npos) break;
      if (input_.extend()) continue;
      if (line.empty()) return std::nullopt;
      break;
    }
    return line.size() > max_answer_bytes ? line : std::string(trim(line));
  }

  Game game_;
  PlayScreen screen_;
  Output& output_;
  std::vector<Stage> steps_;
  Input input_{"-"};
  bool live_ = input_.is_terminal();
  Clock::time_point last_tick_;
};

Exit run_play(const Settings& settings, Output& output) {
  std::string typed;
  for (const char* flag : {"--numbers", "--deck", "--target"}) {
    typed += settings.get(flag).value_or("") + ' ';
  }
  Sitting(read_setup(settings), spellings_in(typed), output).play();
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
