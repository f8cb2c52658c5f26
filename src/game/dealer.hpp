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
