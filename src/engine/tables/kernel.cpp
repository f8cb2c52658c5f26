#include "engine/tables/kernel.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <type_traits>

#include "engine/tables/whole_numbers.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace twentyfour::detail {
namespace {

// A machine's `keep` applies `step` to each value, and appends the results from `low` to `high`.
// `step` changes its argument, which is one value or a vector of them. The arithmetic is unsigned,
// so a negative difference wraps round to above any window.
struct Portable {
  template <typename Int, typename UInt, typename Step>
  static void keep(std::span<const Int> values, UInt low, UInt high, Int*& out, Step step) {
    for (const Int value : values) {
      auto b = static_cast<UInt>(value);
      step(b);
      *out = static_cast<Int>(b);
      out += b - low <= high - low;
    }
  }
};

/// Exact division as one multiplication. Multiplying by the inverse of an odd d modulo 2^w maps
/// each multiple of d to its quotient, so every other number lands above 2^w/d. A rotation does the
/// same for the factors of two. As values leave the top bit clear, a shift serves for that bound.
template <typename Machine, typename Int, typename UInt>
[[gnu::always_inline]] inline void divide_each_by(UInt a, std::span<const Int> values, UInt low,
                                                  UInt high, Int*& out) {
  constexpr int width = std::numeric_limits<UInt>::digits;
  const int twos = std::countr_zero(a);
  const UInt inverse = inverse_of_odd(a >> twos);
  high = std::min(high, std::numeric_limits<UInt>::max() >> std::bit_width(a - 1));
  if (low > high) return;
  Machine::keep(values, low, high, out, [inverse, twos](auto& b) {
    b *= inverse;
    b = b >> twos | b << ((width - twos) & (width - 1));
  });
}

/// No reciprocal serves for a/b, where the divisor changes, so the divisors that are too large are
/// dropped first and the few others are divided one by one.
template <typename Machine, typename Int, typename UInt>
[[gnu::always_inline]] inline void divide_by_each(UInt a, std::span<const Int> values, UInt low,
                                                  UInt high, Int*& out) {
  const UInt largest = a == 0 ? std::numeric_limits<UInt>::max() : low > 1 ? a / low : a;
  Int* end = out;
  Machine::keep(values, UInt{1}, largest, end, [](auto& /*b*/) {});
  for (const Int divisor : std::span<const Int>(out, end)) {
    const auto quotient =
        static_cast<UInt>(WholeNumbers<Int>::quotient(static_cast<Int>(a), divisor));
    *out = static_cast<Int>(quotient);
    out += (quotient * static_cast<UInt>(divisor) == a) & (quotient <= high);
  }
}

template <typename Machine, typename Int>
[[gnu::always_inline]] inline Results<Int> join(const Batch<Int> batch, Results<Int> out) {
  using UInt = std::make_unsigned_t<Int>;
  const Moves moves = batch.moves;
  const auto low = static_cast<UInt>(batch.low);
  const auto high = static_cast<UInt>(batch.high);
  for (const Int small : batch.small) {
    const auto a = static_cast<UInt>(small);
    if (moves.has(Move::b_plus_a) && a <= high)
      Machine::keep(batch.large, low, high, out.sums, [a](auto& b) { b += a; });
    if (moves.has(Move::b_minus_a) && moves.has(Move::a_minus_b)) {
      Machine::keep(batch.large, low, high, out.sums, [a](auto& b) { b = b > a ? b - a : a - b; });
    } else if (moves.has(Move::b_minus_a)) {
      Machine::keep(batch.large, low, high, out.sums, [a](auto& b) { b -= a; });
    } else if (moves.has(Move::a_minus_b) && a >= low) {
      Machine::keep(batch.large, low, high, out.sums, [a](auto& b) { b = a - b; });
    }
    if (moves.has(Move::b_times_a) && (a <= high || low == 0))
      Machine::keep(batch.large, low, high, out.products, [a](auto& b) { b *= a; });
    if (moves.has(Move::b_over_a) && a != 0)
      divide_each_by<Machine>(a, batch.large, low, high, out.products);
    if (moves.has(Move::a_over_b) && a >= low)
      divide_by_each<Machine>(a, batch.large, low, high, out.products);
  }
  return out;
}

#ifdef __x86_64__

/// For each set of eight lanes, the shuffle that packs them to the front, a byte a lane.
constexpr auto packing_shuffles = [] {
  std::array<std::uint64_t, 256> shuffles = {};
  for (unsigned kept = 0; kept < shuffles.size(); ++kept) {
    for (unsigned lane = 8; lane-- > 0;) {
      if ((kept >> lane & 1U) != 0) shuffles[kept] = shuffles[kept] << 8U | lane;
    }
  }
  return shuffles;
}();

struct Avx2 {
  template <typename Step>
  [[gnu::target("avx2")]] static void keep(std::span<const std::int32_t> values, std::uint32_t low,
                                           std::uint32_t high, std::int32_t*& out, Step step) {
    const std::int32_t* next = values.data();
    std::size_t left = values.size();
    for (; left > 8; left -= 8, next += 8) {
      const __m256i eight = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(next));
      keep_lanes(eight, 0xFF, low, high, out, step);
    }
    const __m256i present = _mm256_cmpgt_epi32(_mm256_set1_epi32(static_cast<int>(left)),
                                               _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
    keep_lanes(_mm256_maskload_epi32(next, present), (1U << left) - 1, low, high, out, step);
  }

  template <typename Step>
  [[gnu::target("avx2")]] static void keep_lanes(__m256i values, unsigned present,
                                                 std::uint32_t low, std::uint32_t high,
                                                 std::int32_t*& out, Step step) {
    using Lanes = std::uint32_t __attribute__((vector_size(32)));
    auto b = reinterpret_cast<Lanes>(values);
    step(b);
    const auto inside = reinterpret_cast<__m256>(b - low <= high - low);
    const unsigned kept = static_cast<unsigned>(_mm256_movemask_ps(inside)) & present;
    const __m256i shuffle = _mm256_cvtepu8_epi32(_mm_loadu_si64(&packing_shuffles[kept]));
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(out),
                        _mm256_permutevar8x32_epi32(reinterpret_cast<__m256i>(b), shuffle));
    out += __builtin_popcount(kept);
  }
};

[[gnu::target("avx2"), gnu::flatten]] Results<std::int32_t> join_avx2(
    const Batch<std::int32_t>& batch, Results<std::int32_t> out) {
  return join<Avx2>(batch, out);
}

#endif

}  // namespace

Results<std::int32_t> join_portable(const Batch<std::int32_t>& batch, Results<std::int32_t> out) {
  return join<Portable>(batch, out);
}

Results<std::int64_t> join_fastest(const Batch<std::int64_t>& batch, Results<std::int64_t> out) {
  return join<Portable>(batch, out);
}

Results<std::int32_t> join_fastest(const Batch<std::int32_t>& batch, Results<std::int32_t> out) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return join_avx2(batch, out);
#endif
  return join_portable(batch, out);
}

}  // namespace twentyfour::detail
