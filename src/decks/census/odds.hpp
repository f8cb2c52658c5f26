#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "decks/hand_space.hpp"

// How often a shuffled deck deals each hand and each target.
namespace twentyfour::detail {

/// The ways to take these cards from the deck: a pair of sevens in 6, or in 12 if order counts.
inline double ways_to_deal(const HandSpace& deck, const Places& hand, Order order) {
  double ways = 1;
  for (const std::uint32_t& card : hand) {
    const auto taken = static_cast<std::size_t>(std::count(hand.begin(), &card, card));
    ways *= static_cast<double>(deck.copies(card) - taken);
    if (order != Order::given) ways /= static_cast<double>(taken + 1);
  }
  return ways;
}

/// How many of the cards that the hand leaves in the deck are whole, and satisfy `counts`.
template <typename Test>
std::uint64_t count_cards_left(const HandSpace& deck, const Places& hand, Test counts) {
  std::uint64_t cards = 0;
  for (std::size_t place = 0; place < deck.values(); ++place) {
    const Number card = deck.value(place);
    if (card.is_whole() && counts(static_cast<std::int64_t>(card.numerator())))
      cards += deck.copies(place) - static_cast<std::size_t>(std::ranges::count(hand, place));
  }
  return cards;
}

}  // namespace twentyfour::detail
