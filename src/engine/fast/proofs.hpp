#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/fast/engine.hpp"
#include "engine/tables/domain.hpp"
#include "engine/tables/hand.hpp"
#include "twentyfour/expression.hpp"
#include "twentyfour/rules.hpp"

// What rules values out without a search: their sign, their size and their remainders.
// docs/internals/search.md has the proofs.
namespace twentyfour::detail {

/// Whether nothing can make a value with this sign. It holds under the wider rules too.
bool sign_rules_out(std::span<const Number> cards, const Rules& rules, const Number& value);

/// Holds every value of the cards, and takes microseconds.
Window outer_range(std::span<const Number> cards, Steps steps);

/// Whether the hand is sure to make the top of `outer_range`, and the bottom if that is negative.
bool reaches_outer_range(std::span<const Number> cards, const Rules& rules);

/// An interval for each set of cards, from those of its cuts: a sum, difference or product is at
/// its least and greatest where both sides are. That is 3^n/2 steps for n cards in any order.
class Extremes {
 public:
  /// Throws LimitReached.
  Extremes(const Hand& hand, const Rules& rules, Steps steps, Budget& budget);

  /// Holds every value of the hand.
  Window range() const;

  /// An expression for the top or the bottom of the intervals, with the fewest cards. Empty where
  /// that end is only a bound.
  std::optional<Expression> reach(bool top) const;

 private:
  /// A `high` of INT64_MAX, or a `low` of its negative, is no bound at all.
  struct Interval {
    std::int64_t low;
    std::int64_t high;

    void widen(Interval other) { *this = {std::min(low, other.low), std::max(high, other.high)}; }
  };

  Interval join(unsigned set) const;
  std::optional<Expression> retrace(unsigned set, std::int64_t value) const;

  const Hand& hand_;
  const Rules& rules_;
  Steps steps_;
  Arena arena_;
  Interval* intervals_;
  /// Over the sets that the rules let an answer use.
  Interval whole_;
};

/// Without division, a value's remainder depends only on those of the cards. If all but a few cards
/// are multiples of m, those count as 0, and so every value is 0 or, give or take its sign, what
/// some of the few make by themselves, modulo m.
class Remainders {
 public:
  Remainders(std::span<const Number> cards, const Operators& operators);

  /// The first whole value that they allow, from `value` on in `direction`, which is 1 or -1.
  Int128 first_from(Int128 value, int direction) const;

 private:
  /// For each modulus, the remainders that it allows. They ascend from 0 to the modulus itself, and
  /// are symmetric between those two.
  std::vector<std::vector<Int128>> allowed_;
};

}  // namespace twentyfour::detail
