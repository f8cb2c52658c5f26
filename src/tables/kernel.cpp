#include "tables/kernel.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <type_traits>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace twentyfour::detail {
namespace {

/// What a pass does to each value b. The arithmetic is unsigned, so a negative difference wraps
/// round to above any window.
enum class Pass : std::uint8_t { copy, add, subtract, subtract_from, distance, multiply, divide };

template <typename UInt>
struct Operands {
  UInt a;
  UInt low;
  UInt high;
  int twos = 0;
};

/// `b` is one value or a vector of them.
template <Pass Which, typename Lanes, typename UInt>
[[gnu::always_inline]] inline void transform(Lanes& b, const Operands<UInt>& with) {
  constexpr int width = std::numeric_limits<UInt>::digits;
  if constexpr (Which == Pass::add) b += with.a;
  if constexpr (Which == Pass::subtract) b -= with.a;
  if constexpr (Which == Pass::subtract_from) b = with.a - b;
  if constexpr (Which == Pass::distance) b = b > with.a ? b - with.a : with.a - b;
  if constexpr (Which == Pass::multiply || Which == Pass::divide) b *= with.a;
  if constexpr (Which == Pass::divide)
    b = b >> with.twos | b << ((width - with.twos) & (width - 1));
}

/// Exact division as one multiplication. Multiplying by the inverse of an odd d modulo 2^w maps
/// each multiple of d to its quotient, so every other number lands above the largest quotient.
/// A rotation does the same for the factors of two.
template <typename UInt>
Operands<UInt> reciprocal(const Operands<UInt>& with) {
  const int twos = std::countr_zero(with.a);
  const UInt odd = with.a >> twos;
  UInt inverse = (3 * odd) ^ 2U;  // Right in five bits, and each of Newton's steps doubles that.
  for (int bits = 5; bits < std::numeric_limits<UInt>::digits; bits *= 2) {
    inverse *= 2 - odd * inverse;
  }
  return {inverse, with.low, std::min(with.high, std::numeric_limits<UInt>::max() / with.a), twos};
}

struct Portable {
  template <Pass Which, typename Int, typename UInt>
  static Int* run(std::span<const Int> values, const Operands<UInt> with, Int* out) {
    for (const Int value : values) {
      auto b = static_cast<UInt>(value);
      transform<Which>(b, with);
      *out = static_cast<Int>(b);
      out += b - with.low <= with.high - with.low;
    }
    return out;
  }
};

/// No reciprocal serves for a/b, where the divisor changes, so the divisors that are too large are
/// dropped first and the few others are divided one by one.
template <typename Machine, typename Int, typename UInt>
Int* divide_by_each(std::span<const Int> values, const Operands<UInt>& with, Int* out) {
  const UInt a = with.a;
  const UInt largest = a == 0 ? std::numeric_limits<UInt>::max() : with.low > 1 ? a / with.low : a;
  const std::span<const Int> divisors(
      out, Machine::template run<Pass::copy>(values, Operands<UInt>{0, 1, largest}, out));
  for (const Int divisor : divisors) {
    const auto b = static_cast<UInt>(divisor);
    const UInt quotient = std::uint64_t{a | b} >> 32U == 0
                              ? static_cast<std::uint32_t>(a) / static_cast<std::uint32_t>(b)
                              : a / b;
    *out = static_cast<Int>(quotient);
    out += (quotient * b == a) & (quotient <= with.high);
  }
  return out;
}

template <typename Machine, typename Int>
Int* join(Int a, std::span<const Int> values, Moves moves, Int low, Int high, Int* out) {
  using UInt = std::make_unsigned_t<Int>;
  const Operands<UInt> with{static_cast<UInt>(a), static_cast<UInt>(low), static_cast<UInt>(high)};
  if (moves.has(Move::b_plus_a) && a <= high) {
    out = Machine::template run<Pass::add>(values, with, out);
  }
  if (moves.has(Move::b_minus_a) && moves.has(Move::a_minus_b)) {
    out = Machine::template run<Pass::distance>(values, with, out);
  } else if (moves.has(Move::b_minus_a)) {
    out = Machine::template run<Pass::subtract>(values, with, out);
  } else if (moves.has(Move::a_minus_b) && a >= low) {
    out = Machine::template run<Pass::subtract_from>(values, with, out);
  }
  if (moves.has(Move::b_times_a)) out = Machine::template run<Pass::multiply>(values, with, out);
  if (moves.has(Move::b_over_a) && a != 0) {
    const Operands<UInt> by = reciprocal(with);
    if (by.low <= by.high) out = Machine::template run<Pass::divide>(values, by, out);
  }
  if (moves.has(Move::a_over_b) && a >= low) out = divide_by_each<Machine>(values, with, out);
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
  using Lanes = std::uint32_t __attribute__((vector_size(32)));

  template <Pass Which>
  [[gnu::target("avx2,popcnt")]] static std::int32_t* run(std::span<const std::int32_t> values,
                                                          const Operands<std::uint32_t> with,
                                                          std::int32_t* out) {
    const __m256i lane_numbers = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    for (std::size_t done = 0; done < values.size(); done += 8) {
      const __m256i left = _mm256_set1_epi32(static_cast<int>(values.size() - done));
      const __m256i present = _mm256_cmpgt_epi32(left, lane_numbers);
      auto b = reinterpret_cast<Lanes>(_mm256_maskload_epi32(&values[done], present));
      transform<Which>(b, with);
      const auto inside = reinterpret_cast<__m256i>(b - with.low <= with.high - with.low);
      const auto kept =
          static_cast<unsigned>(_mm256_movemask_ps(_mm256_castsi256_ps(inside & present)));
      const __m256i shuffle = _mm256_cvtepu8_epi32(_mm_loadu_si64(&packing_shuffles[kept]));
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(out),
                          _mm256_permutevar8x32_epi32(reinterpret_cast<__m256i>(b), shuffle));
      out += __builtin_popcount(kept);
    }
    return out;
  }
};

#endif

}  // namespace

template <typename Int>
Int* join_portable(Int a, std::span<const Int> values, Moves moves, Int low, Int high, Int* out) {
  return join<Portable>(a, values, moves, low, high, out);
}

template std::int32_t* join_portable(std::int32_t, std::span<const std::int32_t>, Moves,
                                     std::int32_t, std::int32_t, std::int32_t*);
template std::int64_t* join_portable(std::int64_t, std::span<const std::int64_t>, Moves,
                                     std::int64_t, std::int64_t, std::int64_t*);

std::int32_t* join_fastest(std::int32_t a, std::span<const std::int32_t> values, Moves moves,
                           std::int32_t low, std::int32_t high, std::int32_t* out) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return join<Avx2>(a, values, moves, low, high, out);
#endif
  return join_portable(a, values, moves, low, high, out);
}

}  // namespace twentyfour::detail
