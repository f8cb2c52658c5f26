#include "engine/fast/remainders.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "base/integer.hpp"

namespace twentyfour::detail {
namespace {

/// Any more make so many remainders that they rule out next to nothing.
constexpr std::size_t most_strays = 4;

Int128 modulo(Int128 value, Int128 modulus) {
  return value - floor_divide(value, modulus) * modulus;
}

/// Adds the greatest common divisor of each choice that leaves out at most `strays` more cards.
void find_moduli(std::span<const Number> cards, Int128 shared, std::size_t strays,
                 std::set<Int128>& moduli) {
  if (shared == 1) return;
  if (cards.empty()) {
    if (shared > 1 && fits_64_bits(shared)) moduli.insert(shared);
    return;
  }
  find_moduli(cards.subspan(1), gcd(shared, cards[0].numerator()), strays, moduli);
  if (strays > 0) find_moduli(cards.subspan(1), shared, strays - 1, moduli);
}

std::vector<Int128> remainders_of(std::span<const Number> cards, Int128 modulus) {
  std::vector<Int128> strays;
  for (const Number& card : cards) {
    if (card.numerator() % modulus != 0) strays.push_back(card.numerator() % modulus);
  }
  std::set<Int128> all = {0, modulus};
  std::vector<std::set<Int128>> made(std::size_t{1} << strays.size());
  for (unsigned set = 1; set < made.size(); ++set) {
    const auto add = [&](Int128 value) {
      made[set].insert({modulo(value, modulus), modulo(-value, modulus)});
    };
    if (std::has_single_bit(set)) add(strays[static_cast<std::size_t>(std::countr_zero(set))]);
    for (unsigned left = (set - 1) & set; left > (set ^ left); left = (left - 1) & set) {
      for (const Int128 x : made[left]) {
        for (const Int128 y : made[set ^ left]) {
          add(x + y);
          add(x * y);
        }
      }
    }
    all.insert(made[set].begin(), made[set].end());
  }
  return {all.begin(), all.end()};
}

}  // namespace

Remainders::Remainders(std::span<const Number> cards, const Operators& operators) {
  if (operators.divide || !std::ranges::all_of(cards, &Number::is_whole)) return;
  std::set<Int128> sizes;
  find_moduli(cards, 0, most_strays, sizes);
  for (const Int128 size : sizes) moduli_.push_back({size, remainders_of(cards, size)});
}

Int128 Remainders::first_from(Int128 value, int direction) const {
  // The remainders of -v are allowed just when those of v are, so it always goes upwards.
  Int128 reached = value * direction;
  for (bool moved = true; moved;) {
    moved = false;
    for (const Modulus& modulus : moduli_) {
      const Int128 remainder = modulo(reached, modulus.size);
      const Int128 gap = *std::ranges::lower_bound(modulus.allowed, remainder) - remainder;
      reached += gap;
      moved = moved || gap != 0;
    }
  }
  return reached * direction;
}

}  // namespace twentyfour::detail
