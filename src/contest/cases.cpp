#include "contest/cases.hpp"

#include <algorithm>
#include <functional>

#include "base/random.hpp"
#include "contest/method.hpp"
#include "twentyfour/batch.hpp"

namespace twentyfour::contest {
namespace {

/// Steps to the next sorted hand: 1 1 2, 1 2 2, 2 2 2, 1 1 3.
void advance(Cards& hand, int lowest) {
  const auto last_low = std::ranges::upper_bound(hand, hand.front()) - 1;
  ++*last_low;
  std::fill(hand.begin(), last_low, lowest);
}

/// Adds hands with a joker in each place, if the problem has any.
void add_joker_hands(const Problem& problem, std::vector<Cards>& hands) {
  for (std::size_t place = 0; problem.has_jokers && place < problem.hand_size; ++place) {
    for (const int joker : {small_joker, big_joker}) {
      hands.emplace_back(problem.hand_size, problem.lowest_card)[place] = joker;
    }
  }
}

/// An order of the hand that the method gets wrong, or nothing. A method that only steps onward
/// from the given order does worst on the descending one.
Cards spoiled_order(Cards hand, const Method& method, const Method& right) {
  const Mistake mistake = method.mistakes().front();
  const std::optional<std::int64_t> wanted = right.value(hand);
  if (mistake == Mistake::given_order || mistake == Mistake::unsorted_start) {
    std::ranges::sort(hand, std::greater());
  }
  do {
    if (method.value(hand) != wanted) return hand;
  } while (mistake == Mistake::given_order && std::ranges::prev_permutation(hand).found);
  return {};
}

/// The sorted hands, as far as they can be tried in every order.
std::vector<Cards> surveyed_hands(const Problem& problem) {
  const int highest = hands_up_to(problem, problem.highest_card, true).back().back();
  return hands_up_to(problem, highest, false);
}

void add_new(std::vector<Cards>& hands, const Cards& hand) {
  if (!hand.empty() && std::ranges::count(hands, hand) == 0) hands.push_back(hand);
}

}  // namespace

bool is_smaller(Cards one, Cards other) {
  if (has_joker(one) != has_joker(other)) return has_joker(other);
  std::ranges::sort(one, std::greater());
  std::ranges::sort(other, std::greater());
  return one < other;
}

std::vector<Cards> hands_up_to(const Problem& problem, int highest, bool every_order,
                               std::size_t most) {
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

std::vector<Cards> cases_for(const Problem& problem) {
  constexpr std::size_t most_in_every_order = 300;
  constexpr std::size_t most_sorted = 1820;
  constexpr std::size_t sample_size = 600;
  std::vector<Cards> cases = hands_up_to(problem, problem.highest_card, true, most_in_every_order);
  const int done = cases.back().back();

  detail::Random random(0);
  const Range cards = {problem.lowest_card, problem.highest_card};
  std::vector<Cards> sorted = hands_up_to(problem, problem.highest_card, false, most_sorted);
  if (sorted.back().back() < problem.highest_card) {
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
  add_joker_hands(problem, cases);
  return cases;
}

std::vector<Damage> survey(const Problem& problem, const Options& options) {
  const Method right(problem);
  const std::vector<Cards> hands = surveyed_hands(problem);
  std::vector<Damage> all;
  for (std::size_t index = 0; index < mistake_count; ++index) {
    const auto mistake = static_cast<Mistake>(index);
    const std::vector<Method> family = right.with(mistake);
    if (family.empty()) continue;
    std::vector<Cards> spoiled(hands.size());
    const auto try_hand = [&](std::size_t place, const Options& /*share*/) {
      spoiled[place] = spoiled_order(hands[place], family.front(), right);
    };
    if (!for_each_index(hands.size(), options, try_hand)) return {};
    std::erase(spoiled, Cards{});
    if (spoiled.empty()) continue;
    all.push_back({mistake, hands.size(), spoiled.size(), spoiled.front(), spoiled.back()});
  }
  return all;
}

std::vector<Cards> telling_hands(const Problem& problem, const Options& options) {
  const Method right(problem);
  const std::vector<Cards> surveyed = surveyed_hands(problem);
  std::vector<Cards> hands;
  for (const Method& method : right.with_one_more()) {
    for (const Cards& hand : surveyed) {
      const Cards spoiled = spoiled_order(hand, method, right);
      add_new(hands, spoiled);
      if (!spoiled.empty()) break;
    }
    // It is the last mistake, and has too many forms to look for a hand for each.
    if (method.mistakes().front() == Mistake::stale_flag) break;
  }
  // Equal cards lead to a division by zero, and after a hand that does better, this one shows a
  // result that was not reset.
  add_new(hands, Cards(problem.hand_size, problem.lowest_card));
  add_new(hands, Cards(problem.hand_size, problem.highest_card));
  for (const Cards& hand : cases_for(problem)) {
    if (options.cancelled && options.cancelled()) break;
    if (has_joker(hand) || right.value(hand) != problem.target) continue;
    add_new(hands, hand);
    break;
  }
  add_joker_hands(problem, hands);
  return hands;
}

std::vector<std::vector<Cards>> test_data(const Problem& problem, std::span<const Damage> damage,
                                          const Options& options) {
  std::vector<Cards> hands = telling_hands(problem, options);
  if (problem.hands_per_file() > 1) {
    for (const Damage& each : damage) add_new(hands, each.largest);
  }
  // Short files, so that whoever fails one can work through it by hand.
  const std::size_t per_file = std::min<std::size_t>(problem.hands_per_file(), 5);
  std::vector<std::vector<Cards>> files;
  for (Cards& hand : hands) {
    if (files.empty() || files.back().size() == per_file) files.emplace_back();
    files.back().push_back(std::move(hand));
  }
  return files;
}

}  // namespace twentyfour::contest
