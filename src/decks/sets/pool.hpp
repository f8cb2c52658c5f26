#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "decks/sets/candidates.hpp"
#include "decks/sets/idle_timeout.hpp"

namespace twentyfour::detail {

/// A set takes its rows from this many walks through the pool, which the usual numbers of shards
/// divide. What a seed deals depends on it.
inline constexpr std::uint32_t lanes = 6720;

/// How much may be done to count a pool, in the units of Walk::work: a second or two. It is counted
/// and not timed, so that a refusal is the same on every machine.
inline constexpr std::uint64_t most_work = 30'000'000;

enum class Kind : std::uint8_t { solvable, unsolvable };

/// The same for the same numbers in any order.
std::uint64_t hash_of_hand(std::span<const Number> numbers);

/// A puzzle's effort, then a hash of it, so that puzzles of equal effort have an order too.
using Rank = std::pair<double, std::uint64_t>;

/// A walk through the candidates of one hand size.
struct Walk {
  const Candidates& candidates;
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
struct Pool {
  Recipe recipe;
  /// The recipe's, but for the exact target and in any order: a puzzle is its numbers as a set.
  Rules rules = recipe.game.rules;
  /// Those of each hand size, ascending.
  std::vector<Candidates> by_size;
  /// The ranks from the first up to, but not including, the second. Until it is set, the recipe's
  /// percentile turns no puzzle away.
  std::optional<std::pair<Rank, Rank>> band;

  /// Throws InvalidInput if the recipe is malformed.
  explicit Pool(Recipe given);

  /// The usual cost of one search of such a candidate, in the units of Walk::work.
  std::uint64_t search_work(const Candidates& candidates) const;

  /// Walks to just past the next candidate that is of the walk's kind and passes the recipe's
  /// filters, and fills in `dealt`. False if there is none before the end. Throws LimitReached.
  bool find(Walk& walk, const Options& options, DealtPuzzle& dealt) const;

  /// How many candidates of that kind would pass, where a brief census can tell.
  std::optional<std::uint64_t> count_by_census(Kind kind, Options options) const;
};

/// Throws InvalidInput, saying how many there are, if the pool has fewer than `wanted` puzzles of
/// that kind. It does a fixed amount of work at most: a pool too large to count is judged by a
/// sample, and gets the benefit of any doubt. Throws LimitReached.
void require_enough(const Pool& pool, Kind kind, std::uint64_t wanted, IdleTimeout& timeout);

/// Narrows the pool to its recipe's percentile, by rating a sample. Throws InvalidInput if that
/// finds no puzzle, and LimitReached.
void settle_percentile(Pool& pool, IdleTimeout& timeout);

/// Throws InvalidInput for a pool that holds only `available` puzzles. That count is an estimate
/// from `sampled` candidates, unless that is 0.
[[noreturn]] void refuse_shortage(const Pool& pool, Kind kind, std::uint64_t wanted,
                                  Int128 available, std::uint64_t sampled = 0);

}  // namespace twentyfour::detail
