#include "decks/sets/keys.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/integer.hpp"
#include "twentyfour/hand_set.hpp"

namespace twentyfour {
namespace {

// Seven bits to a byte, so that the key of a usual puzzle fits inside its std::string.
void append_compact(std::string& key, detail::UInt128 value) {
  for (; value >= 0x80U; value >>= 7U) key += static_cast<char>(value | 0x80U);
  key += static_cast<char>(value);
}

// The lowest bit says whether a sign and a denominator follow.
void append_number(std::string& key, const Number& number) {
  const bool negative = number.numerator() < 0;
  const bool plain = number.is_whole() && !negative;
  append_compact(key,
                 static_cast<detail::UInt128>(2 * detail::magnitude(number.numerator()) + !plain));
  if (!plain)
    append_compact(key, static_cast<detail::UInt128>(2 * number.denominator() + negative));
}

std::string hand_key(std::span<const Number> hand, Order order) {
  std::array<const Number*, max_hand_size> cards = {};
  const std::span used(cards.data(), hand.size());
  std::ranges::transform(hand, used.begin(), [](const Number& card) { return &card; });
  if (order == Order::any) {
    std::ranges::sort(used, {}, [](const Number* card) {
      return std::pair(card->numerator(), card->denominator());
    });
  }
  std::string key;
  for (const Number* card : used) append_number(key, *card);
  return key;
}

}  // namespace

std::string detail::puzzle_key(std::span<const Number> hand, const Number& target, Order order) {
  std::string key = hand_key(hand, order);
  append_number(key, target);
  return key;
}

void HandSet::add(std::span<const Number> hand) {
  validate(hand, {});
  keys_.insert(hand_key(hand, Order::any));
}

bool HandSet::contains(std::span<const Number> hand) const {
  return !keys_.empty() && hand.size() <= max_hand_size &&
         keys_.contains(hand_key(hand, Order::any));
}

}  // namespace twentyfour
