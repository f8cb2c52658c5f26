#include <algorithm>
#include <functional>

#include "contest/cases.hpp"
#include "twentyfour/batch.hpp"
#include "twentyfour/contest/mistakes.hpp"

namespace twentyfour::contest {
namespace {

/// An order of the hand that the method gets wrong, or nothing. It starts from the descending one,
/// where a method that only steps onward does worst.
Cards spoiled_order(Cards hand, const Method& method, const std::optional<int>& right) {
  if (!method.depends_on_order()) return method.value(hand) == right ? Cards{} : hand;
  std::ranges::sort(hand, std::greater());
  do {
    if (method.value(hand) != right) return hand;
  } while (std::ranges::prev_permutation(hand).found);
  return {};
}

}  // namespace

std::vector<Damage> survey(const Problem& problem, const Options& options) {
  const Method right(problem);
  // As far as the hands can be tried in every order.
  const int highest = hands_up_to(problem, problem.highest_card, true).back().back();
  const std::vector<Cards> hands = hands_up_to(problem, highest, false);
  std::vector<Damage> all;
  for (const Mistake mistake : right.possible_mistakes()) {
    const Method method = right.with(mistake).value();
    std::vector<Cards> spoiled(hands.size());
    const auto try_hand = [&](std::size_t place, const Options& /*share*/) {
      spoiled[place] = spoiled_order(hands[place], method, right.value(hands[place]));
    };
    if (!for_each_index(hands.size(), options, try_hand)) return {};
    std::erase(spoiled, Cards{});
    if (spoiled.empty()) continue;
    all.push_back({mistake, hands.size(), spoiled.size(), spoiled.front(), spoiled.back()});
  }
  return all;
}

std::vector<std::vector<Cards>> test_data(const Problem& problem, std::span<const Damage> damage) {
  std::vector<Cards> hands;
  const auto add = [&hands](const Cards& hand) {
    if (std::ranges::count(hands, hand) == 0) hands.push_back(hand);
  };
  for (const Damage& each : damage) add(each.smallest);
  // Equal cards lead to a division by zero, and after a hand that does better, this one shows a
  // result that was not reset.
  add(Cards(problem.hand_size, 1));
  add(Cards(problem.hand_size, problem.highest_card));
  if (problem.hands_per_file > 1) {
    for (const Damage& each : damage) add(each.largest);
  }
  for (const Cards& hand : joker_hands(problem)) add(hand);

  // Short files, so that whoever fails one can work through it by hand.
  const std::size_t per_file = std::min<std::size_t>(problem.hands_per_file, 5);
  std::vector<std::vector<Cards>> files;
  for (Cards& hand : hands) {
    if (files.empty() || files.back().size() == per_file) files.emplace_back();
    files.back().push_back(std::move(hand));
  }
  return files;
}

}  // namespace twentyfour::contest
