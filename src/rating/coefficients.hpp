#pragma once

// Written by scripts/fit_difficulty.py from the solving times of 4nums.com's players.

#include "rating/features.hpp"

namespace twentyfour::detail {

/// In bits: a cost of 1 halves a way's speed.
inline constexpr Features feature_costs = {
    to_fixed(-0.958),  // multiplies
    to_fixed(0.308),   // product_size
    to_fixed(0.110),   // dividend_size
    to_fixed(-0.350),  // by_two
    to_fixed(-0.739),  // adds_one
    to_fixed(-0.986),  // adds_twins
    to_fixed(0.550),   // carries
    to_fixed(1.605),   // awkward
    to_fixed(0.314),   // result_size
    to_fixed(0.336),   // first_result_size
    to_fixed(-0.648),  // first_subtracts
    to_fixed(-1.714),  // makes_one
    to_fixed(-0.187),  // shared_factor
    to_fixed(-1.583),  // adds_two_parts
    to_fixed(0.179),   // distance
    to_fixed(-0.931),  // larger_factor_dealt
    to_fixed(0.251),   // last_card_size
    to_fixed(-1.108),  // last_card_divides
    to_fixed(1.169),   // different_cards
    to_fixed(-1.046),  // ones
    to_fixed(0.399),   // divisors
};

/// These turn the cost of the race into the log odds, in bits, of the difficulty.
inline constexpr Fixed odds_intercept = to_fixed(-3.356);
inline constexpr Fixed odds_slope = to_fixed(0.921);

}  // namespace twentyfour::detail
