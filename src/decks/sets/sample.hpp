#pragma once

#include <cstdint>
#include <vector>

#include "decks/sets/idle_timeout.hpp"
#include "decks/sets/pool.hpp"

namespace twentyfour::detail {

/// The pool is in random order, so its first candidates of each hand size are a fair sample.
class Sample {
 public:
  Sample(const Pool& pool, Kind kind) : pool_(pool), kind_(kind), tallies_(pool.sizes()) {}

  /// Tries a batch, larger each time, of every size that has found fewer than `enough`. False if
  /// there is none left to try. Throws LimitReached.
  bool grow(std::uint64_t enough, IdleTimeout& timeout);

  std::uint64_t tried() const { return sum(&Tally::tried); }
  std::uint64_t found() const { return sum(&Tally::found); }
  /// The share of the pool that has been tried: exactly 1 once all of it has.
  double coverage() const;
  /// In the units of Walk::work.
  std::uint64_t work() const { return work_; }

  /// How many puzzles the pool holds, moved by this many standard deviations.
  double estimate(double deviations) const;

  /// The efforts that part the percentiles, with each hand size weighing the same. The recipe must
  /// have a percentile, and the sample a puzzle.
  Band band() const;

 private:
  struct Tally {
    std::uint64_t tried = 0;
    std::uint64_t found = 0;
    std::vector<Rank> ranks = {};
  };

  std::uint64_t sum(std::uint64_t Tally::*field) const;
  void try_batch(std::size_t size, std::uint64_t count, IdleTimeout& timeout);

  const Pool& pool_;
  Kind kind_;
  std::vector<Tally> tallies_;
  std::uint64_t batch_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace twentyfour::detail
