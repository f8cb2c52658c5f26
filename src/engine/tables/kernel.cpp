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

/// What is done to each value b. The arithmetic is unsigned, so a negative difference wraps round
/// to above any window.
enum class Formula : std::uint8_t {
  copy,
  add,
  subtract,
  subtract_from,
  distance,
  multiply,
  divide
};

template <typename UInt>
struct Operands {
  UInt a;
  UInt low;
  UInt high;
  int twos = 0;
};

/// `b` is one value or a vector of them.
template <Formula Which, typename Lanes, typename UInt>
[[gnu::always_inline]] inline void transform(Lanes& b, const Operands<UInt>& with) {
  constexpr int width = std::numeric_limits<UInt>::digits;
  if constexpr (Which == Formula::add) b += with.a;
  if constexpr (Which == Formula::subtract) b -= with.a;
  if constexpr (Which == Formula::subtract_from) b = with.a - b;
  if constexpr (Which == Formula::distance) b = b > with.a ? b - with.a : with.a - b;
  if constexpr (Which == Formula::multiply || Which == Formula::divide) b *= with.a;
  if constexpr (Which == Formula::divide)
    b = b >> with.twos | b << ((width - with.twos) & (width - 1));
}

/// Exact division as one multiplication. Multiplying by the inverse of an odd d modulo 2^w maps
/// each multiple of d to its quotient, so every other number lands above 2^w/d. A rotation does the
/// same for the factors of two. As values leave the top bit clear, a shift serves for that bound.
template <typename UInt>
Operands<UInt> reciprocal(const Operands<UInt>& with) {
  const int twos = std::countr_zero(with.a);
  const UInt odd = with.a >> twos;
  UInt inverse = (3 * odd) ^ 2U;  // Right in five bits, and each of Newton's steps doubles that.
  for (int bits = 5; bits < std::numeric_limits<UInt>::digits; bits *= 2) {
    inverse *= 2 - odd * inverse;
  }
  const UInt largest_quotient = std::numeric_limits<UInt>::max() >> std::bit_width(with.a - 1);
  return {inverse, with.low, std::min(with.high, largest_quotient), twos};
}

struct Portable {
  /// Appends the results that lie in the window.
  template <Formula Which, typename Int, typename UInt>
  static void keep(std::span<const Int> values, const Operands<UInt> with, Int*& out) {
    for (const Int value : values) {
      auto b = static_cast<UInt>(value);
      transform<Which>(b, with);
      *out = static_cast<Int>(b);
      out += b - with.low <= with.high - with.low;
    }
  }
};

/// No reciprocal serves for a/b, where the divisor changes, so the divisors that are too large are
/// dropped first and the few others are divided one by one.
template <typename Machine, typename Int, typename UInt>
[[gnu::always_inline]] inline Int* divide_by_each(std::span<const Int> values,
                                                  const Operands<UInt>& with, Int* out) {
  const UInt a = with.a;
  const UInt largest = a == 0 ? std::numeric_limits<UInt>::max() : with.low > 1 ? a / with.low : a;
  Int* end = out;
  Machine::template keep<Formula::copy>(values, Operands<UInt>{0, 1, largest}, end);
  for (const Int divisor : std::span<const Int>(out, end)) {
    const auto b = static_cast<UInt>(divisor);
    const auto quotient =
        static_cast<UInt>(WholeNumbers<Int>::quotient(static_cast<Int>(a), divisor));
    *out = static_cast<Int>(quotient);
    out += (quotient * b == a) & (quotient <= with.high);
  }
  return out;
}

template <typename Machine, typename Int>
[[gnu::always_inline]] inline Results<Int> join(const Batch<Int> batch, Results<Int> out) {
  using UInt = std::make_unsigned_t<Int>;
  const Moves moves = batch.moves;
  for (const Int a : batch.small) {
    const Operands<UInt> with{static_cast<UInt>(a), static_cast<UInt>(batch.low),
                              static_cast<UInt>(batch.high)};
    if (moves.has(Move::b_plus_a) && a <= batch.high)
      Machine::template keep<Formula::add>(batch.large, with, out.sums);
    if (moves.has(Move::b_minus_a) && moves.has(Move::a_minus_b)) {
      Machine::template keep<Formula::distance>(batch.large, with, out.sums);
    } else if (moves.has(Move::b_minus_a)) {
      Machine::template keep<Formula::subtract>(batch.large, with, out.sums);
    } else if (moves.has(Move::a_minus_b) && a >= batch.low) {
      Machine::template keep<Formula::subtract_from>(batch.large, with, out.sums);
    }
    if (moves.has(Move::b_times_a) && (a <= batch.high || batch.low == 0))
      Machine::template keep<Formula::multiply>(batch.large, with, out.products);
    if (moves.has(Move::b_over_a) && a != 0) {
      const Operands<UInt> by = reciprocal(with);
      if (by.low <= by.high) Machine::template keep<Formula::divide>(batch.large, by, out.products);
    }
    if (moves.has(Move::a_over_b) && a >= batch.low) {
      out.products = divide_by_each<Machine>(batch.large, with, out.products);
    }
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
  template <Formula Which>
  [[gnu::target("avx2")]] static void keep(std::span<const std::int32_t> values,
                                           const Operands<std::uint32_t> with, std::int32_t*& out) {
    const std::int32_t* next = values.data();
    std::size_t left = values.size();
    for (; left > 8; left -= 8, next += 8) {
      keep_lanes<Which>(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(next)), 0xFF, with,
                        out);
    }
    const __m256i present = _mm256_cmpgt_epi32(_mm256_set1_epi32(static_cast<int>(left)),
                                               _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
    keep_lanes<Which>(_mm256_maskload_epi32(next, present), (1U << left) - 1, with, out);
  }

  template <Formula Which>
  [[gnu::target("avx2")]] static void keep_lanes(__m256i values, unsigned present,
                                                 const Operands<std::uint32_t>& with,
                                                 std::int32_t*& out) {
    using Lanes = std::uint32_t __attribute__((vector_size(32)));
    auto b = reinterpret_cast<Lanes>(values);
    transform<Which>(b, with);
    const auto inside = reinterpret_cast<__m256>(b - with.low <= with.high - with.low);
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

template <typename Int>
Results<Int> join_portable(const Batch<Int>& batch, Results<Int> out) {
  return join<Portable>(batch, out);
}

template Results<std::int32_t> join_portable(const Batch<std::int32_t>&, Results<std::int32_t>);
template Results<std::int64_t> join_portable(const Batch<std::int64_t>&, Results<std::int64_t>);

Results<std::int32_t> join_fastest(const Batch<std::int32_t>& batch, Results<std::int32_t> out) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return join_avx2(batch, out);
#endif
  return join_portable(batch, out);
}

}  // namespace twentyfour::detail
