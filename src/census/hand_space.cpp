#include "census/hand_space.hpp"

#include <map>
#include <string>

#include "twentyfour/error.hpp"

namespace twentyfour::detail {
namespace {

constexpr std::size_t longest_tabulated_range = 4096;

}  // namespace

void validate_deck(std::span<const Number> deck, std::size_t hand_size, const Rules& rules) {
  for (const Number& card : deck) validate({&card, 1}, rules);
  if (deck.size() < hand_size) {
    throw InvalidInput("a hand of " + std::to_string(hand_size) + " cannot be dealt from " +
                       std::to_string(deck.size()) + " cards");
  }
  validate(deck.first(hand_size), rules);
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

Places HandSpace::find(std::size_t size, Index number) const {
  Places hand;
  // Counted from the end, the hands whose lowest value is at or above a place come first.
  const auto walk = [&](auto from_end, auto hands_from) {
    for (std::size_t place = 0; size > 0; ++place) {
      for (std::size_t span = values_ - place; span > 1; span -= span / 2) {
        place += span / 2 * static_cast<std::size_t>(hands_from(place + span / 2, size) > from_end);
      }
      do {
        from_end -= hands_from(place + 1, size);
        hand.add(place);
        --size;
      } while (from_end >= hands_from(place + 1, size));
    }
  };
  const Index from_end = count(size) - 1 - number;
  // The usual case, in which no count that is compared passes 64 bits, is several times quicker.
  if (!counts_.empty() && count(size) <= UINT32_MAX) {
    walk(static_cast<std::uint64_t>(from_end), [this](std::size_t place, std::size_t cards) {
      return static_cast<std::uint64_t>(counts_[cards][place]);
    });
  } else {
    walk(from_end,
         [this](std::size_t place, std::size_t cards) { return count_from(place, cards); });
  }
  return hand;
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
