#include <algorithm>
#include <functional>

#include "contest/cases.hpp"
#include "twentyfour/batch.hpp"
#include "twentyfour/contest/mistakes.hpp"

namespace twentyfour::contest {
namespace {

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
  return hands_up_to(problem, hands_up_to(problem, problem.highest_card, true).back().back(),
                     false);
}

void add_new(std::vector<Cards>& hands, const Cards& hand) {
  if (!hand.empty() && std::ranges::count(hands, hand) == 0) hands.push_back(hand);
}

}  // namespace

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
  for (const Cards& hand : joker_hands(problem)) add_new(hands, hand);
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
