#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "tables/moves.hpp"

// The innermost loop for whole numbers that are not negative: join one value to many, and keep the
// results that lie in a window. Every version gives the same results in the same order.
namespace twentyfour::detail {

/// A kernel may write this many values beyond those that it keeps.
inline constexpr std::size_t kernel_slack = 8;

/// Writes the results from `low` to `high` to `out`, and returns their end. 0 <= low <= high, and
/// no sum or product may overflow. Defined for 32 and 64 bits.
template <typename Int>
Int* join_portable(Int a, std::span<const Int> values, Moves moves, Int low, Int high, Int* out);

/// The same in AVX2 where the processor has it.
std::int32_t* join_fastest(std::int32_t a, std::span<const std::int32_t> values, Moves moves,
                           std::int32_t low, std::int32_t high, std::int32_t* out);

inline std::int64_t* join_fastest(std::int64_t a, std::span<const std::int64_t> values, Moves moves,
                                  std::int64_t low, std::int64_t high, std::int64_t* out) {
  return join_portable(a, values, moves, low, high, out);
}

}  // namespace twentyfour::detail
