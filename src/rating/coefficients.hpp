#pragma once

// Written by scripts/fit_difficulty.py from the solving times of 4nums.com's players.

#include "rating/fixed_point.hpp"

namespace twentyfour::detail {

/// Something that the difficulty model looks at. docs/internals/rating.md says what each one means.
struct Feature {
  const char* name;
  /// In bits: a cost of 1 halves a way's speed.
  Fixed cost;
};

namespace feature {
inline constexpr Feature multiplies = {"multiplies", to_fixed(-0.958)};
inline constexpr Feature product_size = {"product_size", to_fixed(0.308)};
inline constexpr Feature dividend_size = {"dividend_size", to_fixed(0.110)};
inline constexpr Feature by_two = {"by_two", to_fixed(-0.350)};
inline constexpr Feature adds_one = {"adds_one", to_fixed(-0.739)};
inline constexpr Feature adds_twins = {"adds_twins", to_fixed(-0.986)};
inline constexpr Feature carries = {"carries", to_fixed(0.550)};
inline constexpr Feature awkward = {"awkward", to_fixed(1.605)};
inline constexpr Feature result_size = {"result_size", to_fixed(0.314)};
inline constexpr Feature first_result_size = {"first_result_size", to_fixed(0.336)};
inline constexpr Feature first_subtracts = {"first_subtracts", to_fixed(-0.648)};
inline constexpr Feature makes_one = {"makes_one", to_fixed(-1.714)};
inline constexpr Feature shared_factor = {"shared_factor", to_fixed(-0.187)};
inline constexpr Feature adds_two_parts = {"adds_two_parts", to_fixed(-1.583)};
inline constexpr Feature distance = {"distance", to_fixed(0.179)};
inline constexpr Feature larger_factor_dealt = {"larger_factor_dealt", to_fixed(-0.931)};
inline constexpr Feature last_card_size = {"last_card_size", to_fixed(0.251)};
inline constexpr Feature last_card_divides = {"last_card_divides", to_fixed(-1.108)};
inline constexpr Feature different_cards = {"different_cards", to_fixed(1.169)};
inline constexpr Feature ones = {"ones", to_fixed(-1.046)};
inline constexpr Feature divisors = {"divisors", to_fixed(0.399)};
}  // namespace feature

/// These turn the cost of the race into the log odds, in bits, of the difficulty.
inline constexpr Fixed odds_intercept = to_fixed(-3.356);
inline constexpr Fixed odds_slope = to_fixed(0.921);

}  // namespace twentyfour::detail
