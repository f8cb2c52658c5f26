#pragma once

// The cards of a game: which there are, and how a hand comes off the piles.

#include <cstddef>
#include <optional>
#include <vector>

#include "twentyfour/game.hpp"

namespace twentyfour::detail {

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

}  // namespace twentyfour::detail
