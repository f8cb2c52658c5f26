#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "engine/tables/table.hpp"
#include "twentyfour/number.hpp"

// Most steps between two values have no legal result, and nearly every step backwards asks for a
// value that is not there. A few residues of each value show both without any exact arithmetic.
// Each test is one that every true step passes, and what passes is then worked out exactly.
// docs/internals/search.md has the proofs.
namespace twentyfour::detail::general {

/// Kinds of step between a listed value and another, a bit each.
using StepKinds = unsigned;
inline constexpr StepKinds sums = 1;
inline constexpr StepKinds products = 2;
inline constexpr StepKinds listed_as_base = 4;
inline constexpr StepKinds listed_as_exponent = 8;
/// Those that no test rules out.
inline constexpr StepKinds other_steps = 16;

constexpr StepKinds kinds_of(bool adds, bool multiplies, bool is_base, bool is_exponent) {
  return other_steps | (adds ? sums : 0) | (multiplies ? products : 0) |
         (is_base ? listed_as_base : 0) | (is_exponent ? listed_as_exponent : 0);
}

/// Stand-ins for a value modulo 2^64, which add and multiply as the values do.
struct Residues {
  explicit Residues(const Number& value);

  /// Of what is under the root, without its sign, and with an odd number in place of the prime 2.
  std::uint64_t radicand = 0;
  /// The same of the eighth power, which is rational, and of 1 over that.
  std::uint64_t product = 0;
  std::uint64_t inverse = 0;
  /// Give or take its sign, the value times a factor that is the same for all like values.
  std::uint64_t sum = 0;
  /// False for a 4th or 8th root, and where the denominator has too many factors of 2.
  bool has_sum = true;
};

struct Fingerprint : Residues {
  explicit Fingerprint(const Number& value);

  bool is_zero() const { return product == 0; }

  /// Whether the two may be powers of one number.
  bool is_akin_to(const Fingerprint& other) const {
    return proportions == other.proportions &&
           std::max(rest, other.rest) % std::min(rest, other.rest) == 0;
  }

  std::uint8_t root;
  /// Of the larger part under the root.
  std::uint8_t bits;
  /// The greatest common divisor of the exponents of 2, 3, 5 and 7 under the root.
  std::uint8_t degree = 0;
  /// The same for two values whose ratio is rational, as that of like roots is.
  std::uint16_t likeness = 0;
  /// A hash of those exponents over `degree`, and of whether `rest` is 1.
  std::uint16_t proportions = 0;
  /// The sizes of its parts if it is small enough to be an exponent, and else 0.
  std::uint16_t top = 0;
  std::uint16_t bottom = 0;
  /// The larger part, once those primes are taken out of both, or 1 if that passes 64 bits.
  std::uint64_t rest = 1;
};

/// A Bloom filter of the residues of some values. It never misses one.
class ResidueFilter {
 public:
  static constexpr std::uint64_t bytes_per_value = 8;

  explicit ResidueFilter(std::span<const Number> values);

  bool may_hold(std::uint64_t residue) const {
    const std::uint64_t place = place_of(residue);
    return (filter_patterns[place % filter_patterns.size()] & ~words_[word_at(place)]) == 0;
  }

 private:
  /// Its high bits pick a word, and its low bits a pattern.
  std::uint64_t place_of(std::uint64_t residue) const { return residue * golden_step >> shift_; }
  static std::size_t word_at(std::uint64_t place) {
    return static_cast<std::size_t>(place / filter_patterns.size());
  }

  std::vector<std::uint64_t> words_;
  int shift_;
};

/// Picks the kinds of step that are worth working out, where no value has more than `most_bits`.
struct StepScreen {
  int most_bits;

  StepKinds forwards(const Fingerprint& listed, const Fingerprint& other) const {
    if (listed.is_zero() || other.is_zero()) return kinds_of(true, true, true, true);
    return kinds_of(listed.likeness == other.likeness, may_multiply(listed, other),
                    may_raise(listed, other.top, other.bottom),
                    may_raise(other, listed.top, listed.bottom));
  }

  /// The first of `listed` that may have a step of one of `kinds` with this result, and the kinds
  /// that it may have. `others`, unless null, holds each value that the other operand may have.
  std::pair<std::size_t, StepKinds> first_backwards(std::span<const Fingerprint> listed,
                                                    const Fingerprint& result,
                                                    const ResidueFilter* others,
                                                    StepKinds kinds) const;

  /// Unlike roots have x*y^k under the higher, of which x can cancel no more than its own size.
  bool may_multiply(const Fingerprint& first, const Fingerprint& second) const {
    const Fingerprint& x = first.root > second.root ? first : second;
    const Fingerprint& y = first.root > second.root ? second : first;
    return first.root == second.root || x.root * (y.bits - 1) < y.root * (x.bits + most_bits);
  }

  /// Whether base^(top/bottom) may be small enough, and its eighth power rational.
  bool may_raise(const Fingerprint& base, int top, int bottom) const {
    return base.bits == 1 ||
           (top * (base.bits - 1) < most_bits * bottom * base.root && bottom <= 8 * base.bits &&
            8 * base.degree * top % (bottom * base.root) == 0);
  }
};

}  // namespace twentyfour::detail::general
