#include <algorithm>
#include <climits>
#include <string>

#include "contest/method.hpp"
#include "expression/regroup.hpp"
#include "twentyfour/contest.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour {
namespace {

constexpr int highest_contest_card = 13;
/// The value of a division that is not exact, and so of all that is built on it.
constexpr int no_value = INT_MIN;

/// Where the hand stands among all hands in every order. Throws InvalidInput if it is not there.
std::size_t index_of(const ContestHand& hand) {
  int index = 0;
  for (const int card : hand) {
    if (card < 1 || card > highest_contest_card) {
      throw InvalidInput("a contest card is from 1 to 13, not " + std::to_string(card));
    }
    index = index * highest_contest_card + card - 1;
  }
  return static_cast<std::size_t>(index);
}

int whole_step(int left, char op, int right) {
  if (left == no_value || right == no_value) return no_value;
  if (op == '+') return left + right;
  if (op == '-') return left - right;
  if (op == '*') return left * right;
  return right != 0 && left % right == 0 ? left / right : no_value;
}

Expression written_step(const Expression& left, char op, const Expression& right) {
  return {left, static_cast<Operator>(op), right};
}

}  // namespace

const Expression& ContestJudge::best(const ContestHand& hand) {
  const std::size_t index = index_of(hand);
  if (place_of_hand_[index] == 0) {
    const Puzzle puzzle = {{hand.begin(), hand.end()}, contest_target};
    // Four cards always have an answer, and take too little work to meet any limit.
    answers_.push_back(solve(puzzle, preset("ccc").rules).expression.value());
    ContestHand order = hand;
    std::sort(order.begin(), order.end());
    do {
      place_of_hand_[index_of(order)] = static_cast<std::uint16_t>(answers_.size());
    } while (std::next_permutation(order.begin(), order.end()));
  }
  return answers_[place_of_hand_[index] - 1U];
}

// The textbook method: 24 orders of the cards, times 64 choices of three operators, times 5 shapes
// of brackets. It shares nothing with the real search, so each is a test of the other.
Expression brute_force(const ContestHand& hand) {
  index_of(hand);  // Refuses a bad card.
  Expression best(no_value);
  std::array<std::size_t, 4> order = {0, 1, 2, 3};
  do {
    const ContestHand cards = {hand[order[0]], hand[order[1]], hand[order[2]], hand[order[3]]};
    for (std::size_t choice = 0; choice < 64; ++choice) {
      // Wherever a shape writes them, x is worked first and z last.
      const auto [x, y, z] = contest::operators_at(choice, "+-*/");
      const contest::ThreeOperators written[] = {
          {x, y, z}, {y, x, z}, {x, z, y}, {z, x, y}, {z, y, x}};
      for (const char shape : contest::all_shapes) {
        const contest::ThreeOperators ops = written[shape - '1'];
        const int value = contest::join_in_shape<int>(shape, cards, ops, whole_step);
        if (value > contest_target || value <= best.value().numerator()) continue;
        best = contest::join_in_shape<Expression>(shape, cards, ops, written_step);
      }
    }
  } while (std::next_permutation(order.begin(), order.end()));
  return detail::regrouped({best.postfix().begin(), best.postfix().end()});
}

}  // namespace twentyfour
