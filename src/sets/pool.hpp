#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "census/hand_space.hpp"
#include "sets/permutation.hpp"
#include "sets/reach_map.hpp"
#include "twentyfour/generate.hpp"

namespace twentyfour::detail {

enum class Kind : std::uint8_t { solvable, unsolvable };

/// Every candidate puzzle of a recipe: for each hand size, each distinct hand with each target, in
/// a seeded order. Whether a candidate is dealt depends only on facts about the puzzle, never on
/// how the search found them. Any thread may use it.
class Pool {
 public:
  /// Keeps a reference to the recipe. Throws InvalidInput if it is malformed.
  explicit Pool(const Recipe& recipe);

  Order order() const { return recipe_.game.rules.order; }

  /// Hand sizes are known by their place, from 0 to `sizes()` - 1.
  std::size_t sizes() const { return orders_.size(); }
  /// At most HandSpace::countless.
  Index candidates(std::size_t size) const { return orders_[size].candidates; }

  /// Does ahead of time whatever work makes a large set quicker. Throws LimitReached.
  void prepare(const Options& options);

  /// Fills in `dealt` and returns true if the candidate at this position is of that kind and
  /// passes the recipe's filters. Throws LimitReached.
  bool try_candidate(std::size_t size, Index position, Kind kind, const Options& options,
                     DealtPuzzle& dealt) const;

  static constexpr std::size_t look_ahead = 8;

  /// How many candidates in a row, from `position` on and `stride` apart, are known at a glance to
  /// be of the other kind: at most `look_ahead`, and never the last of them all.
  std::size_t count_misses(std::size_t size, Index position, std::uint32_t stride, Kind kind) const;

  /// How many candidates of that kind would pass, where a census can tell within the limits.
  std::optional<std::uint64_t> count_by_census(Kind kind, const Options& options) const;

 private:
  struct Ordering {
    std::size_t hand_size;
    Index candidates;
    std::uint64_t key;
    Permutation permutation;
    std::optional<ReachMap> reach = {};
  };

  bool look_up(const Ordering& order, Index position, Kind kind, Puzzle& puzzle) const;
  bool passes_filters(const Puzzle& puzzle, const Options& options) const;
  void arrange(DealtPuzzle& dealt, const Options& options) const;

  const Recipe& recipe_;
  /// The recipe's, but for the exact target and in any order: a puzzle is its numbers as a set.
  Rules rules_;
  Range hand_sizes_;
  HandSpace hands_;
  /// Empty where the target is a fraction or one more card.
  std::optional<Range> targets_;
  Index target_count_ = 1;
  std::vector<Ordering> orders_;
};

}  // namespace twentyfour::detail
