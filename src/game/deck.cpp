#include <algorithm>

#include "base/random.hpp"
#include "game/dealer.hpp"
#include "rules/card.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::detail {
namespace {

constexpr std::size_t pack_size = 52;
/// A deck of one hand holds it this many times, so that there are piles to win.
constexpr std::size_t copies_of_a_hand = 13;

std::vector<Number> repeated(const std::vector<Number>& cards, std::size_t copies) {
  std::vector<Number> all;
  for (const Number& card : cards) all.insert(all.end(), copies, card);
  return all;
}

/// About a pack: each number equally often, or a draw where there are too many for that.
std::vector<Number> pack_from(Range range, std::uint64_t seed) {
  std::vector<Number> cards;
  if (range.last - range.first < static_cast<std::int64_t>(pack_size)) {
    for (std::int64_t card = range.first; card <= range.last; ++card) cards.emplace_back(card);
    return repeated(cards, (pack_size + cards.size() - 1) / cards.size());
  }
  // The rounds take the streams from 1 up.
  Random random(seed, UINT64_MAX);
  while (cards.size() < pack_size) cards.emplace_back(random.within(range));
  return cards;
}

std::vector<Number> values_of(const GameSetup& setup) {
  if (!setup.hand.empty()) return repeated(setup.hand, copies_of_a_hand);
  if (setup.numbers) return pack_from(*setup.numbers, setup.seed);
  if (!setup.deck.empty()) return setup.deck;
  const Preset& game = preset(setup.preset);
  return repeated(game.deck, game.deck.size() == game.hand_size ? copies_of_a_hand : 1);
}

/// Whether a card may be the next to be turned up.
bool fits(const Number& card, const std::vector<Card>& face_up, const GameSetup& setup) {
  const std::size_t place = face_up.size();
  if (place >= hand_size_of(setup)) return true;
  if (!setup.hand.empty()) return card == setup.hand[place];
  if (setup.large) return is_large_tile(card) == (place < *setup.large);
  return place == 0 || !preset(setup.preset).equal_cards || card == face_up.front().value;
}

void require_at_most(std::size_t most, std::size_t count, const char* owner, const char* things) {
  if (count >= 1 && count <= most) return;
  throw InvalidInput(std::string(owner) + " has 1 to " + std::to_string(most) + ' ' + things +
                     ", not " + std::to_string(count));
}

void validate_cards(const GameSetup& setup) {
  const bool fixed = !setup.hand.empty();
  require(int{fixed} + int{setup.numbers.has_value()} + int{!setup.deck.empty()} <= 1,
          "choose the cards in one way: a hand, a range of numbers or a deck");
  require(!fixed || !setup.hand_size, "a given hand has its own size");
  require(!fixed || !setup.large, "a given hand takes no count of large tiles");
  require_at_most(max_game_hand, hand_size_of(setup), "a hand in the game", "cards");
  if (setup.numbers) {
    validate(*setup.numbers);
    validate(std::vector<Number>{setup.numbers->first, setup.numbers->last}, *setup.rules);
  }
  const std::vector<Number> cards = values_of(setup);
  require_at_most(max_game_deck, cards.size(), "a deck", "cards");
  if (cards.size() < cards_per_round(setup)) {
    const std::vector facts = {std::to_string(cards_per_round(setup)),
                               std::to_string(cards.size())};
    throw InvalidInput("a round takes " + facts[0] + " cards, but the deck has only " + facts[1],
                       Flaw::small_deck, facts);
  }
  // Refuses a 0 under positive arithmetic now, and not when that card comes up.
  for (const Number& card : cards) validate(Puzzle{{card}, setup.target.value_or(0)}, *setup.rules);
  if (setup.large) validate_large(cards, hand_size_of(setup), *setup.large);
}

}  // namespace

GameSetup settled(GameSetup setup) {
  const Preset& game = preset(setup.preset);
  setup.preset = game.name;
  if (!setup.rules) setup.rules = game.rules;
  require_at_most(max_players, setup.seats.size(), "a game", "players");
  require_at_most(max_rounds, setup.rounds, "a game", "rounds");
  if (setup.level && setup.rules->extras != Extras{}) {
    throw InvalidInput("only puzzles of + - * / have a level, and these rules are with " +
                           to_string(setup.rules->extras),
                       Flaw::unrated);
  }
  validate_cards(setup);
  return setup;
}

std::vector<Card> deck_of(const GameSetup& setup) {
  std::vector<Card> deck;
  for (const Number& value : values_of(setup)) {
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

std::size_t hand_size_of(const GameSetup& setup) {
  if (!setup.hand.empty()) return setup.hand.size();
  return setup.hand_size.value_or(preset(setup.preset).hand_size);
}

std::size_t cards_per_round(const GameSetup& setup) {
  const Preset& game = preset(setup.preset);
  const bool target_is_a_card = !setup.target && !game.target && !game.dealt_targets;
  return hand_size_of(setup) + (target_is_a_card ? 1 : 0);
}

// The top card that fits from each pile in turn, passing over piles that have none. The turn runs
// on from round to round, so that three players give four cards fairly.
std::optional<Round> take_cards(std::size_t number, const GameSetup& setup,
                                std::vector<Player>& players) {
  const std::size_t count = cards_per_round(setup);
  Round round = {.number = number};
  std::size_t passed_over = 0;
  for (std::size_t turn = (number - 1) * count; round.cards.size() < count; ++turn) {
    const std::size_t owner = turn % players.size();
    std::vector<Card>& pile = players[owner].pile;
    const auto card = std::find_if(pile.begin(), pile.end(), [&](const Card& candidate) {
      return fits(candidate.value, round.cards, setup);
    });
    if (card == pile.end()) {
      if (++passed_over == players.size()) return std::nullopt;
      continue;
    }
    passed_over = 0;
    round.cards.push_back(*card);
    round.owners.push_back(owner);
    pile.erase(card);
  }
  return round;
}

}  // namespace twentyfour::detail
