#pragma once

#include <cstdint>

#include "deal/pool.hpp"

namespace twentyfour::detail {

/// Throws InvalidInput, saying how many there are, if the pool has fewer than `wanted` puzzles of
/// that kind. It takes seconds at most: a pool too large to count is judged by a sample, and gets
/// the benefit of any doubt. Throws LimitReached.
void require_supply(const Pool& pool, Kind kind, std::uint64_t wanted, const Options& options);

/// The error for a pool that is known to hold exactly `found`.
[[noreturn]] void refuse_shortage(Kind kind, std::uint64_t found, std::uint64_t wanted);

}  // namespace twentyfour::detail
