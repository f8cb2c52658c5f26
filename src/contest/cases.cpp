#include "contest/cases.hpp"

#include <algorithm>
#include <functional>

#include "base/random.hpp"

namespace twentyfour::contest {
namespace {

/// Steps to the next sorted hand: 1 1 2, 1 2 2, 2 2 2, 1 1 3.
void advance(Cards& hand, int lowest) {
  const auto last_low = std::ranges::upper_bound(hand, hand.front()) - 1;
  ++*last_low;
  std::fill(hand.begin(), last_low, lowest);
}

/// As `hands_up_to`, but for at most `most` of them.
std::vector<Cards> listed(const Problem& problem, int highest, bool every_order, std::size_t most) {
  std::vector<Cards> hands;
  for (Cards hand(problem.hand_size, problem.lowest_card);
       hand.back() <= highest && hands.size() <= most; advance(hand, problem.lowest_card)) {
    do {
      hands.push_back(hand);
    } while (every_order && std::ranges::next_permutation(hand).found);
  }
  if (hands.size() > most) {
    const int unfinished = std::ranges::max(hands.back());
    std::erase_if(hands, [&](const Cards& hand) { return std::ranges::max(hand) == unfinished; });
  }
  return hands;
}

}  // namespace

bool is_smaller(Cards one, Cards other) {
  if (has_joker(one) != has_joker(other)) return has_joker(other);
  std::ranges::sort(one, std::greater());
  std::ranges::sort(other, std::greater());
  return one < other;
}

std::vector<Cards> hands_up_to(const Problem& problem, int highest, bool every_order) {
  return listed(problem, highest, every_order, 30'000);
}

std::vector<Cards> cases_for(const Problem& problem) {
  constexpr std::size_t most_in_every_order = 300;
  constexpr std::size_t most_sorted = 1820;
  constexpr std::size_t sample_size = 600;
  std::vector<Cards> cases = listed(problem, problem.highest_card, true, most_in_every_order);
  const int done = cases.back().back();

  detail::Random random(0);
  const Range cards = {problem.lowest_card, problem.highest_card};
  std::vector<Cards> sorted = listed(problem, problem.highest_card, false, most_sorted);
  if (const int reached = sorted.back().back(); reached < problem.highest_card) {
    for (std::size_t count = 0; count < sample_size; ++count) {
      Cards& hand = sorted.emplace_back(problem.hand_size);
      for (int& card : hand) card = static_cast<int>(random.within(cards));
      std::ranges::sort(hand);
    }
    sorted.emplace_back(problem.hand_size, problem.highest_card);
    std::ranges::stable_sort(sorted, {}, [](const Cards& hand) { return hand.back(); });
  }
  for (const Cards& hand : sorted) {
    if (hand.back() <= done) continue;
    cases.push_back(hand);
    if (hand.front() == hand.back()) continue;
    for (cases.push_back(hand); cases.back() == hand;) random.shuffle(cases.back());
  }
  for (const Cards& hand : joker_hands(problem)) cases.push_back(hand);
  return cases;
}

std::vector<Cards> joker_hands(const Problem& problem) {
  std::vector<Cards> hands;
  for (std::size_t place = 0; problem.has_jokers && place < problem.hand_size; ++place) {
    for (const int joker : {small_joker, big_joker}) {
      hands.emplace_back(problem.hand_size, problem.lowest_card)[place] = joker;
    }
  }
  return hands;
}

}  // namespace twentyfour::contest
