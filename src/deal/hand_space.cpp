#include "deal/hand_space.hpp"

#include <algorithm>
#include <map>

namespace twentyfour::detail {
namespace {

constexpr std::size_t longest_tabulated_range = 4096;

// The ways to choose `size` of `values` with repeats: C(values + size - 1, size).
Index choose_with_repeats(std::size_t values, std::size_t size) {
  Index ways = 1;
  for (std::size_t chosen = 1; chosen <= size; ++chosen) {
    if (__builtin_mul_overflow(ways, Index{values} + chosen - 1, &ways))
      return HandSpace::countless;
    ways /= chosen;
  }
  return std::min(ways, HandSpace::countless);
}

}  // namespace

HandSpace::HandSpace(std::span<const Number> deck, std::size_t largest_hand) {
  std::map<std::int64_t, std::size_t> tally;
  for (const Number& card : deck) ++tally[static_cast<std::int64_t>(card.numerator())];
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

Index HandSpace::count_from(std::size_t place, std::size_t size) const {
  return counts_.empty() ? choose_with_repeats(values_ - place, size) : counts_[size][place];
}

std::int64_t HandSpace::value(std::size_t place) const {
  return cards_.empty() ? lowest_ + static_cast<std::int64_t>(place) : cards_[place];
}

void HandSpace::find(std::size_t size, Index number, std::vector<Number>& hand) const {
  // Counted from the end, the hands whose lowest value is at or above a place come first.
  const auto walk = [&](auto from_end, auto hands_from) {
    hand.clear();
    for (std::size_t place = 0; size > 0; ++place) {
      for (std::size_t span = values_ - place; span > 1; span -= span / 2) {
        place += span / 2 * static_cast<std::size_t>(hands_from(place + span / 2, size) > from_end);
      }
      do {
        from_end -= hands_from(place + 1, size);
        hand.emplace_back(value(place));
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
}

void HandSpace::draw(std::size_t size, Random& random, std::vector<Number>& hand) const {
  hand.clear();
  while (hand.size() < size) {
    const auto place = static_cast<std::size_t>(random.below(values_));
    if (has_spare(place, hand)) hand.emplace_back(value(place));
  }
  std::ranges::sort(hand);
}

bool HandSpace::has_spare(std::size_t place, std::span<const Number> hand) const {
  return static_cast<std::size_t>(std::ranges::count(hand, Number(value(place)))) < copies(place);
}

std::vector<Number> HandSpace::deck(std::size_t size) const {
  std::vector<Number> cards;
  for (std::size_t place = 0; place < values_; ++place) {
    cards.insert(cards.end(), std::min(size, copies(place)), value(place));
  }
  return cards;
}

}  // namespace twentyfour::detail
