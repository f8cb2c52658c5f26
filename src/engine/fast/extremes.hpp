#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/fast/window.hpp"
#include "engine/tables/domain.hpp"
#include "engine/tables/hand.hpp"
#include "twentyfour/expression.hpp"

// The least and greatest values of a hand, without a search. docs/internals/search.md has the
// proofs.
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
  };

  template <typename Visit>
  bool any_cut(CardSet set, Visit visit) const;
  Interval join(CardSet set) const;
  std::optional<Expression> retrace(CardSet set, std::int64_t value) const;

  const Hand& hand_;
  const Rules& rules_;
  Steps steps_;
  Arena arena_;
  Interval* intervals_;
  /// Over the sets that the rules let an answer use.
  Interval whole_;
};

}  // namespace twentyfour::detail
