#pragma once

#include <string>

#include "twentyfour/contest.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::detail {

inline constexpr int contest_target = 24;
inline constexpr int highest_contest_card = 13;

inline void validate_contest_hand(const ContestHand& hand) {
  for (const int card : hand) {
    if (card < 1 || card > highest_contest_card) {
      throw InvalidInput("a contest card is from 1 to 13, not " + std::to_string(card));
    }
  }
}

}  // namespace twentyfour::detail
