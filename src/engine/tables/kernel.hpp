#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "engine/tables/moves.hpp"

// The innermost loop for whole numbers that are not negative: join values to values, and keep the
// results that lie in a window. Every version gives the same results in the same order.
namespace twentyfour::detail {

/// Where the results of + and - are written, and where those of * and /.
template <typename Value>
struct Results {
  Value* sums;
  Value* products;
};

/// The room that each of the two needs for this many pairs. A vector is stored whole, so it reaches
/// a little beyond the results.
constexpr std::size_t room_for_results(std::size_t pairs) { return 3 * pairs + 8; }

/// No sum or product may overflow, and 0 <= low <= high.
template <typename Int>
struct Batch {
  std::span<const Int> small;
  std::span<const Int> large;
  Moves moves;
  Int low;
  Int high;
};

/// Writes the results from `low` to `high`, and returns their ends.
Results<std::int32_t> join_portable(const Batch<std::int32_t>& batch, Results<std::int32_t> out);

/// The same in AVX2, for 32 bits and where the processor has it.
Results<std::int32_t> join_fastest(const Batch<std::int32_t>& batch, Results<std::int32_t> out);
Results<std::int64_t> join_fastest(const Batch<std::int64_t>& batch, Results<std::int64_t> out);

}  // namespace twentyfour::detail
