#pragma once

#include <cstdint>

#include "decks/sets/idle_timeout.hpp"
#include "decks/sets/pool.hpp"

namespace twentyfour::detail {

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
