// Most candidates of a puzzle set are unsolvable, and this turns nearly all of those away before a
// search is set up for them.
//
// Undoing one of a+b, a-b, b-a, a*b, a/b and b/a takes another of the six, so the target can be
// treated as one more number: a solution is a way to combine them all into two equal sides. Values
// are kept as unreduced fractions and compared crosswise, which makes each way a polynomial that is
// zero for a solution. It is then zero modulo 2^16 or 2^32 too, so overflow can let a puzzle
// through but never turn one away. The same goes for a zero denominator.
#include "deal/sieve.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace twentyfour::detail {
namespace {

struct Fraction {
  std::uint32_t top = 0;
  std::uint32_t bottom = 0;
};

constexpr std::size_t ways = 6;

// The six results of two values.
std::array<Fraction, ways> combine(Fraction a, Fraction b) {
  const std::uint32_t left = a.top * b.bottom;
  const std::uint32_t right = b.top * a.bottom;
  const std::uint32_t common = a.bottom * b.bottom;
  return {{{left + right, common},
           {left - right, common},
           {right - left, common},
           {a.top * b.top, common},
           {left, right},
           {right, left}}};
}

bool may_be_equal(Fraction a, Fraction b) { return a.top * b.bottom == b.top * a.bottom; }

// The results of two values. Their low halves also fill the eight lanes of a 128-bit vector, which
// every processor has, so one multiplication tries them all.
class Pair {
 public:
  Pair(Fraction a, Fraction b)
      : results_(combine(a, b)), tops_(lanes(&Fraction::top)), bottoms_(lanes(&Fraction::bottom)) {}

  // Whether one of these results may equal one of the other's.
  bool may_meet(const Pair& other) const { return other.may_hold_any(results_); }

  // The same, once `middle` has been combined with this pair.
  bool may_meet(const Pair& other, Fraction middle) const {
    return std::ranges::any_of(
        results_, [&](Fraction result) { return other.may_hold_any(combine(result, middle)); });
  }

 private:
  using Lanes = std::uint16_t __attribute__((vector_size(16)));

  Lanes lanes(std::uint32_t Fraction::*part) const {
    const auto low = [&](std::size_t way) {
      return static_cast<std::uint16_t>(results_[way].*part);
    };
    return Lanes{low(0), low(1), low(2), low(3), low(4), low(5), low(0), low(0)};
  }

  bool may_hold_any(const std::array<Fraction, ways>& values) const {
    decltype(tops_ == bottoms_) matches = {};
    for (const Fraction value : values) {
      matches |= tops_ * static_cast<std::uint16_t>(value.bottom) ==
                 bottoms_ * static_cast<std::uint16_t>(value.top);
    }
    if (std::bit_cast<Int128>(matches) == 0) return false;
    // Sixteen bits agree by chance too often, so a match is tried again in 32.
    return std::ranges::any_of(values, [this](Fraction value) {
      return std::ranges::any_of(results_,
                                 [value](Fraction own) { return may_be_equal(own, value); });
    });
  }

  std::array<Fraction, ways> results_;
  Lanes tops_;
  Lanes bottoms_;
};

Fraction reduce(const Number& number) {
  return {static_cast<std::uint32_t>(number.numerator()),
          static_cast<std::uint32_t>(number.denominator())};
}

}  // namespace

bool is_out_of_reach(const Puzzle& puzzle) {
  const std::size_t size = puzzle.numbers.size();
  if (size != 3 && size != 4) return false;
  const Fraction a = reduce(puzzle.numbers[0]);
  const Fraction b = reduce(puzzle.numbers[1]);
  const Fraction c = reduce(puzzle.numbers[2]);
  const Fraction t = reduce(puzzle.target);
  const Pair ab(a, b), ac(a, c), bc(b, c), at(a, t), bt(b, t), ct(c, t);
  if (size == 3) return !(ab.may_meet(ct) || ac.may_meet(bt) || bc.may_meet(at));

  // Every tree on five values is two pairs, with the fifth between them.
  const Fraction d = reduce(puzzle.numbers[3]);
  const Pair ad(a, d), bd(b, d), cd(c, d), dt(d, t);
  return !(ab.may_meet(ct, d) || ac.may_meet(bt, d) || bc.may_meet(at, d) ||  //
           ab.may_meet(dt, c) || ad.may_meet(bt, c) || bd.may_meet(at, c) ||  //
           ac.may_meet(dt, b) || ad.may_meet(ct, b) || cd.may_meet(at, b) ||  //
           bc.may_meet(dt, a) || bd.may_meet(ct, a) || cd.may_meet(bt, a) ||  //
           ab.may_meet(cd, t) || ac.may_meet(bd, t) || ad.may_meet(bc, t));
}

}  // namespace twentyfour::detail
