#pragma once

// The ways to work a hand, held as a graph in which ways share their parts. Each grouping of the
// same sum or product is a way of its own here; signature.cpp says which ways are one solution.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/arena.hpp"
#include "twentyfour/expression.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour::detail {

struct Join;

/// One value, made from one choice of cards.
struct Part {
  Number value;
  /// The possible last steps. A card has none.
  const Join* joins;
  /// How many trees lie below. It is a double because it can pass 2^64.
  double ways;
  /// Its place in `Ways::parts`.
  std::uint32_t index;
  std::uint32_t cards;
};

struct Join {
  const Part* left;
  const Part* right;
  const Join* next;
  Operator op;
};

inline Step step_of(const Join& join, const Part& made) {
  return {join.left->value, join.op, join.right->value, made.value};
}

struct Ways {
  /// Each part comes after those that it is made from.
  std::span<const Part* const> parts = {};
  /// The parts that solve the puzzle, fewest cards first.
  std::vector<const Part*> roots = {};
  /// Whether the search stopped at its quota.
  bool sampled = false;
  /// Limit::overflow means that it ran to its end, but skipped branches that pass 128 bits.
  std::optional<Limit> stopped_by = {};
  /// The arena's memory that `parts` is the start of.
  std::span<const Part*> room = {};

  bool is_whole() const { return !sampled && !stopped_by; }
  bool is_halted() const { return stopped_by && stopped_by != Limit::overflow; }

  /// Throws LimitReached.
  Part* add(const Number& value, const Join* joins, double ways, std::uint32_t cards,
            Arena& arena) {
    const auto index = static_cast<std::uint32_t>(parts.size());
    if (index == room.size()) {
      const std::size_t size = std::max<std::size_t>(2 * room.size(), 32);
      room = {arena.allocate<const Part*>(size), size};
      std::ranges::copy(parts, room.begin());
    }
    Part* part = arena.keep(Part{value, joins, ways, index, cards});
    room[index] = part;
    parts = room.first(index + 1);
    return part;
  }
};

struct Quota {
  /// The search stops soon after it has this many ways.
  double ways = 0;
  /// Or soon after the meter passes this. Unlike a clock, that always stops it at the same place.
  std::uint64_t work = UINT64_MAX;
};

/// The result lives in the arena, and holds what was found even if a limit stopped the search.
/// The rules may have neither extras nor truncating division. A whole result has a way for every
/// distinct solution, but not every tree: ways.cpp says which are left out.
Ways find_ways(const Puzzle& puzzle, const Rules& rules, const Quota& quota, Arena& arena,
               Meter& meter);

/// A sample that holds this one way, whose operators each take two operands. Throws LimitReached.
Ways only_way(const Expression& answer, Arena& arena);

/// What `find_ways` does for four small cards, all used in any order, and a target other than zero.
/// It is empty for any other puzzle. Throws LimitReached.
std::optional<Ways> four_card_ways(const Puzzle& puzzle, const Rules& rules, Arena& arena);

/// The ways that are written with at most `most` pairs of brackets. Throws LimitReached.
Ways within_brackets(const Ways& ways, std::size_t most, Arena& arena, Meter& meter);

}  // namespace twentyfour::detail
