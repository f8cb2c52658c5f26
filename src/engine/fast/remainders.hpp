#pragma once

#include <span>
#include <vector>

#include "twentyfour/rules.hpp"

// Without division, a value's remainder depends only on those of the cards. If all but a few cards
// are multiples of m, those count as 0, and so every value is 0 or, give or take its sign, what
// some of the few make by themselves, modulo m.
namespace twentyfour::detail {

class Remainders {
 public:
  /// Rules out nothing.
  Remainders() = default;
  Remainders(std::span<const Number> cards, const Operators& operators);

  /// The first whole value that they allow, from `value` on in `direction`, which is 1 or -1.
  Int128 first_from(Int128 value, int direction) const;

 private:
  struct Modulus {
    Int128 size;
    /// Ascending from 0 to `size`, both included, and symmetric between them.
    std::vector<Int128> allowed;
  };

  std::vector<Modulus> moduli_;
};

}  // namespace twentyfour::detail
