#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "twentyfour/expression.hpp"

namespace twentyfour {

/// Four cards, each from 1 to 13.
using ContestHand = std::array<int, 4>;

/// Answers hands of CCC 2008 Senior 4: the largest value not above 24, with exact division only.
/// Each hand is solved once, however often and in whatever order its cards come.
class ContestJudge {
 public:
  ContestJudge();

  /// The reference lasts as long as the judge. Throws InvalidInput for a card outside 1 to 13.
  const Expression& best(const ContestHand& hand);

 private:
  std::vector<std::uint16_t> place_of_hand_;
  std::vector<Expression> answers_;
};

/// The same value by the textbook method, which tries all 7,680 expressions.
Expression brute_force(const ContestHand& hand);

}  // namespace twentyfour
