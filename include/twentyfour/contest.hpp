#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <vector>

#include "twentyfour/expression.hpp"

namespace twentyfour {

inline constexpr int contest_target = 24;
/// Four cards, each from 1 to 13.
using ContestHand = std::array<int, 4>;

/// Answers hands of CCC 2008 Senior 4: the largest value not above 24, with exact division only.
/// Each hand is solved once, however often and in whatever order its cards come.
class ContestJudge {
 public:
  /// The reference lasts as long as the judge. Throws InvalidInput for a card outside 1 to 13.
  const Expression& best(const ContestHand& hand);

 private:
  /// For each order of each hand, counted from 1, or 0 until the hand is solved.
  std::vector<std::uint16_t> place_of_hand_ = std::vector<std::uint16_t>(13UL * 13 * 13 * 13);
  std::deque<Expression> answers_;
};

/// The same value by the textbook method, which tries all 7,680 expressions.
Expression brute_force(const ContestHand& hand);

}  // namespace twentyfour
