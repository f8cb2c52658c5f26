#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "engine/tables/lanes.hpp"
#include "rules/gate.hpp"
#include "twentyfour/expression.hpp"
#include "twentyfour/puzzle.hpp"

// A quick test of three or four numbers that must all be used, with + - * / alone.
namespace twentyfour::detail {

/// The ways to bracket a puzzle's numbers, a bit each.
using Trees = std::uint16_t;
inline constexpr Trees every_tree = UINT16_MAX;

/// Puzzles of one size, one to a lane.
class Sieve {
 public:
  static bool suits(std::size_t hand_size, const Rules& rules) {
    return (hand_size == 3 || hand_size == 4) && rules.use == Use::all && suits_fast_kernels(rules);
  }

  /// Leaf 0 of a puzzle is its target, and its cards follow.
  void set(std::size_t lane, std::size_t leaf, const Number& value) {
    // Signs play no part, since |a+b| and |a-b| are the sum and the difference of |a| and |b|.
    const auto top = static_cast<std::uint64_t>(value.numerator());
    const std::uint64_t size = top >> 63U != 0 ? 0 - top : top;
    leaves_[leaf].top[lane] = static_cast<std::uint16_t>(size);
    leaves_[leaf].bottom[lane] = static_cast<std::uint16_t>(value.denominator());
    small_ &= value.is_whole() && size <= UINT16_MAX;
  }

  /// For each puzzle, the trees that may make its target. With no tree, it is out of reach.
  std::array<Trees, lane_count> sift(std::size_t hand_size) const;

 private:
  std::array<Wrapped<std::array<std::uint16_t, lane_count>>, 5> leaves_ = {};
  /// Whether every leaf is whole and fits its lane.
  bool small_ = true;
};

/// Sixteen bits agree by chance too often, so this tries the same trees again in 32.
bool may_be_solved(const Puzzle& puzzle, Trees trees);

/// An answer from one of these trees in whole steps that are not negative, which is as simple as an
/// answer can be. Finding none proves nothing.
std::optional<Expression> plain_answer(const Puzzle& puzzle, const Rules& rules, Trees trees);

}  // namespace twentyfour::detail
