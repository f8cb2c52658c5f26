#include <algorithm>
#include <string>

#include "contest/cards.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour {
namespace {

using detail::highest_contest_card;

constexpr std::size_t distinct_hands = 1820;
constexpr std::uint16_t unsolved = UINT16_MAX;

std::size_t index_of(const ContestHand& hand) {
  int index = 0;
  for (const int card : hand) index = index * highest_contest_card + card - 1;
  return static_cast<std::size_t>(index);
}

}  // namespace

ContestJudge::ContestJudge() : place_of_hand_(index_of({13, 13, 13, 13}) + 1, unsolved) {
  // With room for every answer, none ever moves.
  answers_.reserve(distinct_hands);
}

const Expression& ContestJudge::best(const ContestHand& hand) {
  detail::validate_contest_hand(hand);
  const std::size_t index = index_of(hand);
  if (place_of_hand_[index] == unsolved) {
    const Preset& contest = preset("ccc");
    const Puzzle puzzle = {{hand.begin(), hand.end()}, detail::contest_target};
    // Four cards always have an answer, and take too little work to meet any limit.
    answers_.push_back(solve(puzzle, contest.rules).expression.value());
    ContestHand order = hand;
    std::sort(order.begin(), order.end());
    do {
      place_of_hand_[index_of(order)] = static_cast<std::uint16_t>(answers_.size() - 1);
    } while (std::next_permutation(order.begin(), order.end()));
  }
  return answers_[place_of_hand_[index]];
}

}  // namespace twentyfour
