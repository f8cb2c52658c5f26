#pragma once

#include <cstdint>
#include <string>

#include "twentyfour/rules.hpp"

namespace twentyfour::detail {

/// Why a set cannot be dealt: it asks for more puzzles than there are.
struct Shortage {
  bool solvable = true;
  std::uint64_t wanted = 0;
  Order order = Order::any;
  /// How many there are. It is an estimate from `sampled` candidates, unless that is 0.
  Int128 supply = 0;
  std::uint64_t sampled = 0;
};

std::string describe(const Shortage& shortage);

}  // namespace twentyfour::detail
