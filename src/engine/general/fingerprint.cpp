#include "engine/general/fingerprint.hpp"

#include <array>
#include <bit>
#include <cstdlib>
#include <numeric>

#include "base/integer.hpp"

namespace twentyfour::detail::general {
namespace {

/// With a larger part in its exponent, a power of anything but 0, 1 and -1 passes 128 bits or is no
/// eighth root.
constexpr int largest_exponent_part = 1023;

int twos_in(Int128 positive) { return bits_of(positive & -positive) - 1; }

/// Of a number that leaves 1 when divided by 8. It is right modulo 2^63, give or take its sign.
std::uint64_t square_root_of_odd(std::uint64_t square) {
  std::uint64_t inverse = 1;
  for (int step = 0; step < 6; ++step) inverse *= (3 - square * inverse * inverse) / 2;
  return square * inverse;
}

std::uint64_t raised_residue(std::uint64_t base, unsigned exponent) {
  std::uint64_t total = 1;
  for (; exponent != 0; exponent /= 2, base *= base) total *= exponent % 2 != 0 ? base : 1;
  return total;
}

std::uint64_t unsigned_sum(std::uint64_t sum) { return std::min(sum, 0 - sum); }

/// The sum or a difference of two like values.
bool may_hold_sum(const ResidueFilter& filter, const Residues& x, const Residues& y) {
  return !x.has_sum || !y.has_sum || filter.may_hold(unsigned_sum(x.sum + y.sum)) ||
         filter.may_hold(unsigned_sum(x.sum - y.sum));
}

bool may_hold_product(const ResidueFilter& filter, const Residues& x, const Residues& y) {
  return filter.may_hold(x.product * y.product) || filter.may_hold(x.product * y.inverse) ||
         filter.may_hold(x.inverse * y.product);
}

/// base^(top/bottom), or 1 over that. Its residue is known only if it takes no root of the
/// radicand.
bool may_hold_power(const ResidueFilter& filter, const Fingerprint& base, unsigned top,
                    unsigned bottom) {
  if (8 * top % (bottom * base.root) != 0) return true;
  const std::uint64_t power = raised_residue(base.radicand, 8 * top / (bottom * base.root));
  return filter.may_hold(power) || filter.may_hold(inverse_of_odd(power));
}

/// Takes a prime out of one part of a fraction, and says how often it went in.
template <unsigned Prime, typename Word>
int take_out(Word& part) {
  int exponent = 0;
  for (; part % Prime == 0; part /= Prime) ++exponent;
  return exponent;
}

/// One part of a fraction, by the exponents of 2, 3, 5 and 7 and the factor that they leave.
struct Factored {
  std::array<int, 4> exponents = {};
  UInt128 rest = 1;
};

Factored factored(Int128 part) {
  if (part == 1) return {};
  const int twos = twos_in(part);
  const auto of_odd = [twos](auto odd) -> Factored {
    return {{twos, take_out<3>(odd), take_out<5>(odd), take_out<7>(odd)}, odd};
  };
  return fits_64_bits(part) ? of_odd(static_cast<std::uint64_t>(part) >> twos)
                            : of_odd(static_cast<UInt128>(part) >> twos);
}

}  // namespace

Residues::Residues(const Number& value) {
  if (value == 0) return;
  const Int128 size = magnitude(value.numerator());
  const int twos_above = twos_in(size);
  const int twos_below = twos_in(value.denominator());
  const int twos = twos_above - twos_below;
  const std::uint64_t odd =
      static_cast<std::uint64_t>(size >> twos_above) *
      inverse_of_odd(static_cast<std::uint64_t>(value.denominator() >> twos_below));

  // 1+2^32 stands for 2, since its nth power is simply 1+n*2^32.
  radicand = odd * (1 + (static_cast<std::uint64_t>(twos) << 32U));
  product = radicand;
  for (int power = value.root(); power < 8; power *= 2) product *= product;
  inverse = inverse_of_odd(product);

  // The factor is 2^24. A square root is also scaled to one that has a residue, and then by an
  // arbitrary odd number, lest 3*sqrt(2) pass for 3.
  const int shift = 24 + (value.is_rational() ? twos : twos >> 1);
  has_sum = value.root() <= 2 && shift > 0;
  if (!has_sum || shift >= 64) return;
  const std::uint64_t unlike_others =
      twos % 2 == 0 ? 0xD6E8'FEB8'6659'FD93U : 0xBF58'476D'1CE4'E5B9U;
  sum = (value.is_rational() ? odd : square_root_of_odd(odd * (odd % 8)) * unlike_others) << shift;
}

Fingerprint::Fingerprint(const Number& value)
    : Residues(value),
      root(static_cast<std::uint8_t>(value.root())),
      bits(static_cast<std::uint8_t>(bits_of(size_of(value)))) {
  if (is_zero()) return;
  if (root == 1 && size_of(value) <= largest_exponent_part) {
    top = static_cast<std::uint16_t>(magnitude(value.numerator()));
    bottom = static_cast<std::uint16_t>(value.denominator());
  }
  const Factored above = factored(magnitude(value.numerator()));
  const Factored below = factored(value.denominator());
  int shared = 0;
  int hash = 0;
  // Like roots differ by a kth power under the root, whose exponents are multiples of k. An odd
  // kth power leaves 1 when divided by 4k.
  auto like = static_cast<unsigned>(static_cast<std::uint64_t>(above.rest) *
                                    inverse_of_odd(static_cast<std::uint64_t>(below.rest))) &
              (4U * root - 1);
  for (std::size_t prime = 0; prime < above.exponents.size(); ++prime) {
    const int exponent = above.exponents[prime] - below.exponents[prime];
    if (shared != 1) shared = std::gcd(shared, exponent);
    hash = 19 * hash + exponent;
    like = 7 * like + (static_cast<unsigned>(exponent) & (root - 1U));
  }
  if (root > 1) likeness = static_cast<std::uint16_t>(16 * like + root);
  degree = static_cast<std::uint8_t>(shared);
  const UInt128 larger = std::max(above.rest, below.rest);
  if (larger <= UINT64_MAX) rest = static_cast<std::uint64_t>(larger);
  proportions =
      static_cast<std::uint16_t>(2 * std::abs(hash / std::max(shared, 1)) + (larger == 1 ? 1 : 0));
}

ResidueFilter::ResidueFilter(std::span<const Number> values)
    : words_(std::bit_ceil(values.size() / 2 + 1)),
      shift_(64 - std::countr_zero(std::uint64_t{words_.size()} * filter_patterns.size())) {
  const auto insert = [this](std::uint64_t residue) {
    const std::uint64_t place = place_of(residue);
    words_[word_at(place)] |= filter_patterns[place % filter_patterns.size()];
  };
  for (const Number& value : values) {
    const Residues residues(value);
    insert(residues.product);
    if (residues.has_sum) insert(unsigned_sum(residues.sum));
  }
}

std::pair<std::size_t, StepKinds> StepScreen::first_backwards(std::span<const Fingerprint> listed,
                                                              const Fingerprint& result,
                                                              const ResidueFilter* others,
                                                              StepKinds kinds) const {
  // Such a result has many ways: 0*b, b-b, b^0.
  if (result.bits == 1) return {0, kinds};
  const bool unfiltered = others == nullptr;
  for (std::size_t index = 0; index < listed.size(); ++index) {
    const Fingerprint& known = listed[index];
    const bool multiplies =
        may_multiply(known, result) && (unfiltered || may_hold_product(*others, known, result));
    const bool adds = known.likeness == result.likeness
                          ? unfiltered || may_hold_sum(*others, known, result)
                          : known.is_zero();
    const bool is_exponent =
        known.top != 0 && may_raise(result, known.bottom, known.top) &&
        (unfiltered || may_hold_power(*others, result, known.bottom, known.top));
    const StepKinds open = kinds_of(adds, multiplies, known.is_akin_to(result), is_exponent);
    if ((open & kinds) != 0) return {index, open & kinds};
  }
  return {listed.size(), 0};
}

}  // namespace twentyfour::detail::general
