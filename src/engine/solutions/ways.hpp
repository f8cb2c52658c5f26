#pragma once

// The ways to work a hand, held as a graph in which ways share their parts. Each grouping of the
// same sum or product is a way of its own here; signature.cpp says which ways are one solution.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "base/arena.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour::detail {

/// A growing array in an arena. Growing moves the items, but leaves the old ones readable.
template <typename T>
class ArenaList {
 public:
  /// Throws LimitReached.
  void push_back(const T& item, Arena& arena) {
    if (size_ == capacity_) grow(arena);
    std::construct_at(items_ + size_++, item);
  }

  std::size_t size() const { return size_; }
  std::span<T> items() const { return {items_, size_}; }

 private:
  void grow(Arena& arena) {
    const std::size_t capacity = std::max<std::size_t>(32, capacity_ * 2);
    T* items = arena.allocate<T>(capacity);
    std::uninitialized_copy_n(items_, size_, items);
    items_ = items;
    capacity_ = capacity;
  }

  T* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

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

class PartList {
 public:
  /// Throws LimitReached.
  const Part* add(const Number& value, const Join* joins, double ways, std::uint32_t cards,
                  Arena& arena) {
    const auto index = static_cast<std::uint32_t>(parts_.size());
    const Part* part = arena.keep(Part{value, joins, ways, index, cards});
    parts_.push_back(part, arena);
    return part;
  }

  std::span<const Part* const> items() const { return parts_.items(); }

 private:
  ArenaList<const Part*> parts_;
};

enum class Coverage : std::uint8_t {
  whole,
  overflowed,  ///< Whole, but for branches that pass 128 bits.
  sampled,     ///< The search stopped at its quota.
  halted,      ///< A limit stopped the search.
};

struct Ways {
  /// Each part comes after those that it is made from.
  std::span<const Part* const> parts = {};
  /// The parts that solve the puzzle, fewest cards first.
  std::span<const Part* const> roots = {};
  Coverage coverage = Coverage::whole;
  /// Set when the coverage is `overflowed` or `halted`.
  std::optional<Limit> stopped_by = {};
};

struct Quota {
  /// The search stops soon after it has this many ways.
  double ways = 0;
  /// Or soon after the meter passes this, which unlike a clock stops it at the same place each
  /// time.
  std::uint64_t work = UINT64_MAX;
};

/// The result lives in the arena, and holds what was found even if a limit stopped the search.
/// The rules may have neither extras nor truncating division. Whole coverage has a way for every
/// distinct solution, but not every tree: ways.cpp says which are left out.
Ways find_ways(const Puzzle& puzzle, const Rules& rules, const Quota& quota, Arena& arena,
               Meter& meter);

/// What `find_ways` does for four small cards, all used in any order, and a target other than zero.
/// It is empty for any other puzzle. Throws LimitReached.
std::optional<Ways> four_card_ways(const Puzzle& puzzle, const Rules& rules, Arena& arena);

/// The ways that are written with at most `most` pairs of brackets. Throws LimitReached.
Ways within_brackets(const Ways& ways, std::size_t most, Arena& arena, Meter& meter);

}  // namespace twentyfour::detail
