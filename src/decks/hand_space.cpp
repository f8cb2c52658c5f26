#include "decks/hand_space.hpp"

#include <cmath>
#include <map>
#include <string>

#include "rules/card.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::detail {
namespace {

constexpr std::size_t longest_tabulated_range = 4096;
constexpr std::size_t longest_guide = 1024;

}  // namespace

void validate_deal(const Preset& game, std::size_t hand_size, std::optional<std::size_t> large) {
  const std::span<const Number> deck = game.deck;
  for (const Number& card : deck) validate({&card, 1}, game.rules);
  if (hand_size < 1 || hand_size > max_hand_size) {
    throw InvalidInput("a hand has 1 to " + std::to_string(max_hand_size) + " numbers");
  }
  if (deck.size() < (game.equal_cards ? 1 : hand_size)) {
    throw InvalidInput("a hand of " + std::to_string(hand_size) + " cannot be dealt from " +
                           std::to_string(deck.size()) + " cards",
                       Flaw::small_deck, {std::to_string(hand_size), std::to_string(deck.size())});
  }
  if (large) validate_large(deck, hand_size, *large);
}

HandSpace::HandSpace(std::span<const Number> deck, std::size_t largest_hand) {
  std::map<Number, std::size_t> tally;
  for (const Number& card : deck) ++tally[card];
  for (const auto& [card, times] : tally) {
    cards_.push_back(card);
    copies_.push_back(times);
  }
  values_ = cards_.size();
  tabulate(largest_hand);
}

HandSpace::HandSpace(Range numbers, std::size_t largest_hand)
    : values_(static_cast<std::size_t>(numbers.last - numbers.first + 1)), lowest_(numbers.first) {
  if (values_ <= longest_tabulated_range) tabulate(largest_hand);
}

void HandSpace::tabulate(std::size_t largest_hand) {
  counts_.assign(largest_hand + 1, std::vector<Index>(values_ + 1));
  std::ranges::fill(counts_[0], 1);
  for (std::size_t size = 1; size <= largest_hand; ++size) {
    for (std::size_t place = values_; place-- > 0;) {
      Index ways = 0;
      for (std::size_t taken = 0; taken <= std::min(size, copies(place)); ++taken) {
        ways += counts_[size - taken][place + 1];
      }
      counts_[size][place] = std::min(ways, countless);
    }
  }
  for (const std::vector<Index>& counts : counts_) add_guide(counts);
}

void HandSpace::add_guide(const std::vector<Index>& counts) {
  Guide& guide = guides_.emplace_back();
  while (counts[0] >> guide.shift >= longest_guide) ++guide.shift;
  guide.places.resize(static_cast<std::size_t>(counts[0] >> guide.shift) + 1);
  std::uint32_t place = 0;
  for (std::size_t end = guide.places.size(); end > 0; --end) {
    while (place + 1 < values_ && counts[place + 1] >= Index{end} << guide.shift) ++place;
    guide.places[end - 1] = place;
  }
}

// The ways to choose `size` of `values` with repeats: C(values + size - 1, size).
Index HandSpace::count_by_formula(std::size_t place, std::size_t size) const {
  Index ways = 1;
  for (std::size_t chosen = 1; chosen <= size; ++chosen) {
    if (__builtin_mul_overflow(ways, Index{values_ - place} + chosen - 1, &ways)) return countless;
    ways /= chosen;
  }
  return std::min(ways, countless);
}

// Floating point only says where to start looking.
std::size_t HandSpace::place_by_formula(std::size_t size, Index from_end) const {
  auto scaled = static_cast<double>(from_end);
  for (std::size_t factor = 2; factor <= size; ++factor) scaled *= static_cast<double>(factor);
  const auto above = static_cast<std::size_t>(std::pow(scaled, 1 / static_cast<double>(size)));
  std::size_t place = values_ - 1 - std::min(above, values_ - 1);
  while (place > 0 && count_from(place, size) <= from_end) --place;
  while (count_from(place + 1, size) > from_end) ++place;
  return place;
}

Places HandSpace::draw(std::size_t size, Random& random) const {
  Places hand;
  while (hand.size < size) {
    const auto place = static_cast<std::size_t>(random.below(values_));
    if (has_spare(place, hand)) hand.add(place);
  }
  hand.sort();
  return hand;
}

std::vector<Number> HandSpace::numbers_of(const Places& hand) const {
  std::vector<Number> numbers(hand.size);
  std::ranges::transform(hand, numbers.begin(), [this](std::size_t place) { return value(place); });
  return numbers;
}

std::vector<Number> HandSpace::deck(std::size_t size) const {
  std::vector<Number> cards;
  for (std::size_t place = 0; place < values_; ++place) {
    cards.insert(cards.end(), std::min(size, copies(place)), value(place));
  }
  return cards;
}

}  // namespace twentyfour::detail
