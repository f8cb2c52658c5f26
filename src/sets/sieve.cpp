// Most candidates of a puzzle set are unsolvable, and this turns nearly all of those away before a
// search is set up for them.
//
// Undoing one of a+b, a-b, b-a, a*b, a/b and b/a takes another of the six, so the target can be
// treated as one more number: a solution is a way to combine them all into two equal sides.
#include "sets/sieve.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "tables/lanes.hpp"

namespace twentyfour::detail {
namespace {

template <typename Word>
using Five = std::array<Wrapped<Word>, 5>;

// Every tree on five values is two pairs with the fifth between them. On four it is two pairs, and
// those are the first three here. The target is value 0.
using Tree = std::array<std::uint8_t, 5>;
// clang-format off
constexpr std::array<Tree, 15> trees = {{{0, 1, 2, 3, 4}, {0, 2, 1, 3, 4}, {0, 3, 1, 2, 4},
                                         {0, 1, 2, 4, 3}, {0, 2, 1, 4, 3}, {0, 4, 1, 2, 3},
                                         {0, 1, 3, 4, 2}, {0, 3, 1, 4, 2}, {0, 4, 1, 3, 2},
                                         {0, 2, 3, 4, 1}, {0, 3, 2, 4, 1}, {0, 4, 2, 3, 1},
                                         {1, 2, 3, 4, 0}, {1, 3, 2, 4, 0}, {1, 4, 2, 3, 0}}};
// clang-format on

// Not zero where the two sides of the tree may be equal.
template <typename Word>
auto may_balance(const Five<Word>& values, bool has_middle) {
  const auto far_side = each_move(values[2], values[3]);
  decltype(+(values[0].top == values[1].top)) matches = {};
  const auto compare = [&](const auto& near_side) {
    for (const auto& near : near_side) {
      for (const auto& far : far_side) matches |= may_equal(near, far);
    }
  };
  const auto first_pair = each_move(values[0], values[1]);
  if (has_middle) {
    for (const auto& result : first_pair) compare(each_move(result, values[4]));
  } else {
    compare(first_pair);
  }
  return matches;
}

// Tries up to `lane_count` trees at once.
bool any_may_balance(const Five<std::uint32_t>& values, std::span<const Tree> some,
                     bool has_middle) {
  Five<Lanes> narrow = {};
  for (std::size_t lane = 0; lane < some.size(); ++lane) {
    for (std::size_t leaf = 0; leaf < narrow.size(); ++leaf) {
      narrow[leaf].top[lane] = static_cast<std::uint16_t>(values[some[lane][leaf]].top);
      narrow[leaf].bottom[lane] = static_cast<std::uint16_t>(values[some[lane][leaf]].bottom);
    }
  }
  const auto matches = may_balance(narrow, has_middle);
  // Sixteen bits agree by chance too often, so a match is tried again in 32.
  for (std::size_t lane = 0; lane < some.size(); ++lane) {
    if (matches[lane] == 0) continue;
    Five<std::uint32_t> wide;
    std::ranges::transform(some[lane], wide.begin(), [&](std::size_t at) { return values[at]; });
    if (may_balance(wide, has_middle) != 0) return true;
  }
  return false;
}

Wrapped<std::uint32_t> reduce(const Number& number) {
  return {static_cast<std::uint32_t>(number.numerator()),
          static_cast<std::uint32_t>(number.denominator())};
}

}  // namespace

// Flattened, so that the loops over trees and operators unroll into straight vector code.
[[gnu::flatten]] bool is_out_of_reach(const Puzzle& puzzle) {
  const std::size_t size = puzzle.numbers.size();
  if (size != 3 && size != 4) return false;
  Five<std::uint32_t> values = {reduce(puzzle.target)};
  std::ranges::transform(puzzle.numbers, values.begin() + 1, reduce);
  const std::span<const Tree> all = trees;
  if (size == 3) return !any_may_balance(values, all.first(3), false);
  return !any_may_balance(values, all.first(lane_count), true) &&
         !any_may_balance(values, all.subspan(lane_count), true);
}

}  // namespace twentyfour::detail
