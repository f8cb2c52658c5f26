#pragma once

// The dealer of the card game. Every random choice comes from the seed and the round's number, so
// a saved game needs no generator state.

#include <chrono>
#include <cstddef>
#include <optional>
#include <vector>

#include "twentyfour/game.hpp"

namespace twentyfour::detail {

/// The setup with its rules filled in. Throws InvalidInput if it cannot be played.
GameSetup settled(GameSetup setup);

/// The preset's cards in ascending order, with suits.
std::vector<Card> deck_of(const GameSetup& setup);

/// The shuffled deck, shared out.
std::vector<Player> deal_piles(const GameSetup& setup);

/// How many cards lie face up in a round.
std::size_t cards_per_round(const GameSetup& setup);

/// Takes the cards of a round off the piles. Empty, with the piles as they were, if no hand turns
/// up that has an answer.
std::optional<Round> turn_up(std::size_t number, const GameSetup& setup,
                             std::vector<Player>& players);

/// Works out the puzzle, best answer, rating and hints of a round from its cards. False if it has
/// no answer.
bool study(Round& round, const Number& target, const GameSetup& setup);

/// Every hint but the answer itself.
std::vector<Hint> hints_for(const Round& round, const GameSetup& setup);

/// How long the computer player in this seat needs to find the answer.
std::chrono::milliseconds thinking_time(std::size_t player, const Round& round,
                                        const GameSetup& setup);

}  // namespace twentyfour::detail
