#pragma once

// The dealer of the card game. Every random choice comes from the seed and the round's number, so
// a saved game needs no generator state.

#include <chrono>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "twentyfour/game.hpp"

namespace twentyfour::detail {

// In deck.cpp: which cards there are, and how a hand comes off the piles.

/// The setup with its rules filled in. Throws InvalidInput if it cannot be played.
GameSetup settled(GameSetup setup);

/// Every card of the game, with suits.
std::vector<Card> deck_of(const GameSetup& setup);

/// The shuffled deck, shared out.
std::vector<Player> deal_piles(const GameSetup& setup);

std::size_t hand_size_of(const GameSetup& setup);

/// How many cards lie face up in a round: the hand, and the target where that is a card.
std::size_t cards_per_round(const GameSetup& setup);

/// A round with just its number and its cards. Empty if the piles do not hold such a hand.
std::optional<Round> take_cards(std::size_t number, const GameSetup& setup,
                                std::vector<Player>& players);

// In dealer.cpp: which hand is played, and what is known of it.

/// Takes the cards of a round off the piles. Empty, with the piles as they were, if no hand turns
/// up that has an answer.
std::optional<Round> turn_up(std::size_t number, const GameSetup& setup,
                             std::vector<Player>& players);

/// Works out the puzzle, best answer, rating and hints of a round from its cards. False if it has
/// no answer.
bool study(Round& round, const Number& target, const GameSetup& setup);

/// The hints that are worth taking in a game, from the start or after some working.
std::vector<Hint> hints_for(const Round& round, const GameSetup& setup,
                            std::string_view working = {});

/// How long the computer player in this seat needs to find the answer.
std::chrono::milliseconds thinking_time(std::size_t player, const Round& round,
                                        const GameSetup& setup);

}  // namespace twentyfour::detail
