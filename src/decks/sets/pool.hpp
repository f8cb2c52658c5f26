#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "decks/sets/candidates.hpp"

namespace twentyfour::detail {

/// A puzzle's effort, then a hash of it, so that puzzles of equal effort have an order too.
using Rank = std::pair<double, std::uint64_t>;

/// The ranks from the first up to, but not including, the second.
using Band = std::pair<Rank, Rank>;

/// A walk through the candidates of one hand size.
struct Walk {
  std::size_t size = 0;
  Kind kind = Kind::solvable;
  Index position = 0;
  std::uint32_t stride = 1;
  Index end = 0;
  /// What it has cost, by an estimate that is the same on every machine. A unit is about what the
  /// sieve spends on three cards.
  std::uint64_t work = 0;
  /// Of the last puzzle found, if the recipe has a percentile.
  Rank rank = {};
};

/// Every candidate puzzle of a recipe, and which of them it deals. That depends only on facts about
/// the puzzle, never on how the search found them. Any thread may use it.
class Pool {
 public:
  /// Keeps a reference to the recipe. Throws InvalidInput if it is malformed.
  explicit Pool(const Recipe& recipe);
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;

  const Recipe& recipe() const { return recipe_; }

  /// Hand sizes are known by their place, from 0 to `sizes()` - 1.
  std::size_t sizes() const { return by_size_.size(); }
  const Candidates& candidates(std::size_t size) const { return by_size_[size]; }

  /// The usual cost of one search at this size, in the units of Walk::work.
  std::uint64_t search_work(std::size_t size) const;

  /// Until this is called, the recipe's percentile turns no puzzle away.
  void narrow_to(const Band& band) { band_ = band; }

  /// Walks to just past the next candidate that is of the walk's kind and passes the recipe's
  /// filters, and fills in `dealt`. False if there is none before the end. Throws LimitReached.
  bool find(Walk& walk, const Options& options, DealtPuzzle& dealt) const;

  /// How many candidates of that kind would pass, where a census can tell with about this much
  /// work.
  std::optional<std::uint64_t> count_by_census(Kind kind, std::uint64_t work,
                                               const Options& options) const;

 private:
  bool suits_census(Kind kind, std::uint64_t work) const;
  bool is_wanted(const Puzzle& puzzle, Kind kind) const;
  bool is_dealt(Walk& walk, Index position, Trees trees, const Options& options,
                DealtPuzzle& dealt) const;
  bool has_needs(const Puzzle& puzzle, const Options& options) const;
  bool has_difficulty(Walk& walk, const Puzzle& puzzle, const Options& options) const;
  void arrange(DealtPuzzle& dealt, const Options& options) const;

  const Recipe& recipe_;
  /// The recipe's, but for the exact target and in any order: a puzzle is its numbers as a set.
  Rules rules_;
  Range hand_sizes_;
  HandSpace hands_;
  TargetSpace targets_;
  std::vector<Candidates> by_size_;
  std::optional<Band> band_;
};

}  // namespace twentyfour::detail
