// A saved game is the position itself and not a seed with its moves, so it outlives any change to
// the dealer or the difficulty model. Each line is a keyword and then words; "-" means none.
//
//   twentyfour-game 2
//   setup PRESET TARGET LEVEL ROUNDS SEED PLAYERS
//   rules NAME=VALUE...      (version 1 has five bare values)
//   cards NUMBERS DECK HAND LARGE      (only if one is set; a list has commas between)
//   size HAND-SIZE      (only if it is set)
//   round NUMBER TARGET PHASE MILLISECONDS HINTS BUZZED BUZZER-MILLISECONDS WINNER ANSWER
//   table COUNT, then OWNER CARD for each
//   player SEAT STANDING ROUNDS-WON COUNT CARD...      (a line each; a card is 12h)

#include <algorithm>
#include <array>

#include "game/dealer.hpp"
#include "twentyfour/game.hpp"
#include "twentyfour/names.hpp"

namespace twentyfour {
namespace {

using std::chrono::milliseconds;

constexpr std::string_view heading = "twentyfour-game";
constexpr std::uint64_t format_version = 2;

enum class Phase : std::uint8_t { playing, round_over, game_over };

// Each list is in the order of its enum.
constexpr auto seat_names =
    std::to_array<std::string_view>({"human", "beginner", "regular", "champion"});
constexpr auto standing_names =
    std::to_array<std::string_view>({"thinking", "passed", "wrong", "too-slow"});
constexpr auto suit_names = std::to_array<std::string_view>({"s", "h", "c", "d"});
constexpr auto phase_names =
    std::to_array<std::string_view>({"playing", "round-over", "game-over"});

std::string word(std::string_view text) { return std::string(text); }
std::string word(std::integral auto count) { return std::to_string(count); }
std::string word(const Number& number) { return number.to_string(); }
std::string word(const Expression& answer) { return answer.to_string(); }
std::string word(Level level) { return word(to_string(level)); }
std::string word(Range range) { return word(range.first) + ".." + word(range.last); }
std::string word(const Card& card) {
  return word(card.value) + word(name_for(card.suit, suit_names));
}

std::string word(const std::vector<Number>& numbers) {
  return numbers.empty() ? "-" : joined(numbers, ",", &Number::to_string);
}

template <typename Item>
std::string word(const std::optional<Item>& item) {
  return item ? word(*item) : "-";
}

/// Each with a space before it.
std::string words(const auto&... items) { return ((' ' + word(items)) + ...); }

class Reader {
 public:
  explicit Reader(std::string_view text) : rest_(trim(text)) {}

  bool done() const { return rest_.empty(); }

  std::string_view word() {
    require(!done(), "it is cut short");
    const std::string_view word = rest_.substr(0, rest_.find_first_of(white_space));
    rest_ = trim(rest_.substr(word.size()));
    return word;
  }

  void expect(std::string_view keyword) { require(word() == keyword, "a line is out of place"); }

  std::string_view peek() const { return Reader(*this).word(); }

  bool skip(std::string_view next) { return peek() == next && word() == next; }

  /// Skips a "-" and says whether there was none.
  bool present() { return !skip("-"); }

  std::uint64_t count(std::uint64_t most = UINT64_MAX) {
    const auto value = read_all<std::uint64_t>(word());
    require(value && *value <= most, "a count is out of range");
    return *value;
  }

  std::size_t size(std::size_t most) { return static_cast<std::size_t>(count(most)); }
  milliseconds time() { return milliseconds(static_cast<std::int64_t>(count(UINT64_MAX >> 8U))); }

  std::vector<Number> numbers() {
    std::vector<Number> list;
    if (!present()) return list;
    for (const std::string_view card : words_of(word(), ",")) list.push_back(parse_card(card));
    return list;
  }

  Card card() {
    const std::string_view text = word();
    const std::size_t digits = text.size() - 1;
    return {parse_card(text.substr(0, digits)),
            parse_name<Suit>(text.substr(digits), suit_names, "suit")};
  }

 private:
  std::string_view rest_;
};

/// A rule that is not named keeps its default, so a rule added later changes no saved game.
Rules read_rules(Reader& in, std::uint64_t version) {
  Rules rules;
  in.expect("rules");
  if (version == 1) {
    for (const char* name : {"arithmetic", "use", "ops", "order", "goal"}) {
      rule(name).read(rules, in.word());
    }
  }
  for (std::size_t equals = 0; (equals = in.peek().find('=')) != std::string_view::npos;) {
    const std::string_view pair = in.word();
    rule(pair.substr(0, equals)).read(rules, pair.substr(equals + 1));
  }
  return rules;
}

GameSetup read_setup(Reader& in, std::uint64_t version) {
  GameSetup setup;
  in.expect("setup");
  setup.preset = in.word();
  if (in.present()) setup.target = parse_number(in.word());
  if (in.present()) setup.level = parse_level(in.word());
  setup.rounds = in.size(max_rounds);
  setup.seed = in.count();
  setup.seats.resize(in.size(max_players));
  setup.rules = read_rules(in, version);
  if (in.skip("cards")) {
    if (in.present()) setup.numbers = parse_range(in.word());
    setup.deck = in.numbers();
    setup.hand = in.numbers();
    if (in.present()) setup.large = in.size(max_hand_size);
  }
  if (in.skip("size")) setup.hand_size = in.size(max_hand_size);
  return detail::settled(setup);
}

/// Only the hand and the rules say what 44 or 7/2 means. Version 1 may hold the side of an equation
/// that was not graded, which does not fit the hand.
Expression read_answer(std::string_view text, const Puzzle& puzzle, const Rules& rules) {
  const Verdict verdict = check(text, puzzle, rules, {.keep_expression = true});
  return verdict.expression ? *verdict.expression : parse_expression(text);
}

Phase read_round(Reader& in, const GameSetup& setup, Round& round) {
  const std::size_t last_seat = setup.seats.size() - 1;
  in.expect("round");
  round.number = in.size(setup.rounds);
  const Number target = parse_number(in.word());
  const auto phase = parse_name<Phase>(in.word(), phase_names, "word");
  round.over = phase != Phase::playing;
  round.elapsed = in.time();
  const std::size_t hints_given = in.size(max_hand_size);
  if (in.present()) round.buzzed = in.size(last_seat);
  round.buzzer_left = in.time();
  if (in.present()) round.winner = in.size(last_seat);
  const std::string_view answer = in.present() ? in.word() : "";
  require(round.number > 0 && round.winner.has_value() == !answer.empty() &&
              (round.over ? !round.buzzed : !round.winner),
          "its round contradicts itself");

  in.expect("table");
  const std::size_t count = in.size(max_hand_size);
  require(count == detail::cards_per_round(setup), "the wrong number of cards are face up");
  for (std::size_t place = 0; place < count; ++place) {
    round.owners.push_back(in.size(last_seat));
    round.cards.push_back(in.card());
  }
  require(detail::study(round, target, setup), "its hand has no answer");
  if (!answer.empty()) round.winning_answer = read_answer(answer, round.puzzle, *setup.rules);
  if (hints_given > 0) round.hints_given = detail::hints_for(round, setup);
  round.hints_given.resize(std::min(hints_given, round.hints_given.size()));
  round.hints_left -= round.hints_given.size();
  return phase;
}

std::vector<Player> read_players(Reader& in, GameSetup& setup) {
  std::vector<Player> players;
  for (Seat& seat : setup.seats) {
    Player& player = players.emplace_back();
    in.expect("player");
    seat = parse_seat(in.word());
    player.standing = parse_name<Standing>(in.word(), standing_names, "word");
    player.rounds_won = in.size(max_rounds);
    player.pile.resize(in.size(max_game_deck));
    for (Card& card : player.pile) card = in.card();
  }
  return players;
}

void require_sound(const Game& game) {
  const Round& round = game.round();
  std::vector<Card> cards = round.over ? std::vector<Card>() : round.cards;
  bool anyone_thinking = false;
  for (const Player& player : game.players()) {
    cards.insert(cards.end(), player.pile.begin(), player.pile.end());
    anyone_thinking = anyone_thinking || player.standing == Standing::thinking;
  }
  const std::vector<Card> deck = detail::deck_of(game.setup());
  require(std::is_permutation(cards.begin(), cards.end(), deck.begin(), deck.end()),
          "its cards are not one whole deck");
  require(round.over || anyone_thinking, "nobody is left in its round");
}

}  // namespace

std::string_view to_string(Seat seat) { return name_for(seat, seat_names); }

Seat parse_seat(std::string_view name) { return parse_name<Seat>(name, seat_names, "player"); }

std::string_view to_string(Standing standing) { return name_for(standing, standing_names); }

std::string Game::save() const {
  const Phase unfinished = round_.over ? Phase::round_over : Phase::playing;
  const Phase phase = over_ ? Phase::game_over : unfinished;
  std::string text = word(heading) + words(format_version);
  text += "\nsetup" + words(setup_.preset, setup_.target, setup_.level, setup_.rounds, setup_.seed,
                            players_.size());
  text += "\nrules";
  for (const Rule& row : rule_table()) text += words(row.name) + '=' + row.write(*setup_.rules);
  if (setup_.numbers || !setup_.deck.empty() || !setup_.hand.empty() || setup_.large) {
    text += "\ncards" + words(setup_.numbers, setup_.deck, setup_.hand, setup_.large);
  }
  if (setup_.hand_size) text += "\nsize" + words(setup_.hand_size);
  text += "\nround" + words(round_.number, round_.puzzle.target, name_for(phase, phase_names),
                            round_.elapsed.count(), round_.hints_given.size(), round_.buzzed,
                            round_.buzzer_left.count(), round_.winner, round_.winning_answer);
  text += "\ntable" + words(round_.cards.size());
  for (std::size_t place = 0; place < round_.cards.size(); ++place) {
    text += words(round_.owners[place], round_.cards[place]);
  }
  for (std::size_t seat = 0; seat < players_.size(); ++seat) {
    const auto& [pile, rounds_won, standing] = players_[seat];
    text += "\nplayer" +
            words(to_string(setup_.seats[seat]), to_string(standing), rounds_won, pile.size());
    for (const Card& card : pile) text += words(card);
  }
  return text + '\n';
}

Game Game::restore(std::string_view saved) {
  try {
    Reader in(saved);
    require(in.word() == heading, "it is not a saved game");
    const std::uint64_t version = in.count();
    require(version >= 1 && version <= format_version, "it was saved by a later release");
    Game game;
    game.setup_ = read_setup(in, version);
    game.over_ = read_round(in, game.setup_, game.round_) == Phase::game_over;
    game.players_ = read_players(in, game.setup_);
    require(in.done(), "there is more after its end");
    require_sound(game);
    return game;
  } catch (const InvalidInput& fault) {
    throw InvalidInput(std::string("cannot restore the game: ") + fault.what());
  }
}

}  // namespace twentyfour
