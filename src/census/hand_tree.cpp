#include "census/hand_tree.hpp"

#include <algorithm>

namespace twentyfour::detail {

Deck::Deck(std::span<const Number> all_cards) {
  std::vector<Number> sorted(all_cards.begin(), all_cards.end());
  std::sort(sorted.begin(), sorted.end());
  for (const Number& card : sorted) {
    if (cards.empty() || cards.back() != card) {
      cards.push_back(card);
      copies.push_back(0);
    }
    ++copies.back();
  }
}

std::uint64_t Deck::count_hands(std::size_t hand_size, Order order, std::uint64_t cap) const {
  std::array<std::uint64_t, max_hand_size + 1> hands_of_size = {1};
  for (const std::size_t available : copies) {
    for (std::size_t size = hand_size; size > 0; --size) {
      std::uint64_t placings = 1;
      for (std::size_t taken = 1; taken <= std::min(available, size); ++taken) {
        if (order == Order::given) placings = placings * (size - taken + 1) / taken;
        hands_of_size[size] += hands_of_size[size - taken] * placings;
      }
      hands_of_size[size] = std::min(hands_of_size[size], cap + 1);
    }
  }
  return hands_of_size[hand_size];
}

HandTree::HandTree(const Deck& deck, std::size_t hand_size, Order order, Budget& budget)
    : deck_(deck), level_starts_{0} {
  std::uint64_t total = 0;
  for (std::size_t size = 0; size <= hand_size; ++size) {
    total += deck.count_hands(size, order, INT32_MAX);
  }
  if (total > INT32_MAX / sizeof(Node)) throw LimitReached{};
  budget.charge(total * sizeof(Node));
  nodes_.reserve(static_cast<std::size_t>(total));

  Meter meter(budget);
  nodes_.push_back({.parent = 0, .kind = 0});
  level_starts_.push_back(1);
  for (std::size_t size = 0; size < hand_size; ++size) {
    for (Id parent = level_starts_[size]; parent < level_starts_[size + 1]; ++parent) {
      const Kinds held = kinds_of(parent);
      nodes_[parent].first_child = static_cast<Id>(nodes_.size());
      for (auto kind = order == Order::given ? 0 : nodes_[parent].kind; kind < deck.cards.size();
           ++kind) {
        const auto used = std::count(held.at.data(), held.at.data() + held.size, kind);
        if (static_cast<std::size_t>(used) < deck.copies[kind]) nodes_.push_back({parent, kind});
        meter.spend(1);
      }
      nodes_[parent].end_of_children = static_cast<Id>(nodes_.size());
    }
    level_starts_.push_back(static_cast<Id>(nodes_.size()));
  }
}

Kinds HandTree::kinds_of(Id hand) const {
  Kinds kinds;
  for (; hand != 0; hand = nodes_[hand].parent) kinds.at[kinds.size++] = nodes_[hand].kind;
  std::reverse(kinds.at.data(), kinds.at.data() + kinds.size);
  return kinds;
}

std::vector<Number> HandTree::numbers_of(const Kinds& kinds) const {
  std::vector<Number> numbers(kinds.size);
  for (std::size_t place = 0; place < kinds.size; ++place)
    numbers[place] = deck_.cards[kinds.at[place]];
  return numbers;
}

HandTree::Id HandTree::child(Id hand, std::uint32_t kind) const {
  const Id end = nodes_[hand].end_of_children;
  // It is here if no later kind has run out, and a little further on if some have.
  const auto kinds_left = static_cast<Id>(deck_.cards.size()) - kind;
  Id place = end - std::min(kinds_left, end - nodes_[hand].first_child);
  while (place < end && nodes_[place].kind < kind) ++place;
  return place < end && nodes_[place].kind == kind ? place : 0;
}

std::optional<HandTree::Id> HandTree::find(const Kinds& kinds) const {
  Id hand = 0;
  for (std::size_t place = 0; place < kinds.size; ++place) {
    hand = child(hand, kinds.at[place]);
    if (hand == 0) return std::nullopt;
  }
  return hand;
}

void HandTree::find_sub_hands(const Kinds& kinds, std::vector<Id>& sub_hands) const {
  sub_hands.assign(std::size_t{1} << kinds.size, 0);
  for (std::size_t place = 0, known = 1; place < kinds.size; ++place, known *= 2) {
    for (std::size_t set = 0; set < known; ++set)
      sub_hands[known + set] = child(sub_hands[set], kinds.at[place]);
  }
}

}  // namespace twentyfour::detail
