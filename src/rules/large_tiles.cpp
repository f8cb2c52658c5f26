#include "rules/large_tiles.hpp"

#include <algorithm>
#include <string>

#include "twentyfour/error.hpp"

namespace twentyfour::detail {

void validate_large(std::span<const Number> deck, std::size_t hand_size, std::size_t large) {
  const auto in_deck = static_cast<std::size_t>(std::ranges::count_if(deck, is_large_tile));
  const std::size_t most = std::min(in_deck, hand_size);
  const std::size_t least = hand_size - std::min(hand_size, deck.size() - in_deck);
  if (large >= least && large <= most) return;
  if (in_deck == 0) throw InvalidInput("this deck has no large tiles: 25, 50, 75 or 100");
  throw InvalidInput("a hand of this deck has " + std::to_string(least) + " to " +
                     std::to_string(most) + " large tiles, not " + std::to_string(large));
}

}  // namespace twentyfour::detail
