#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/fast/solver.hpp"
#include "engine/general/leaf.hpp"

// A largest value, a shape and a limit on brackets only forbid. So what the fast search rules out
// without them, by signs, extremes or remainders, cannot be made with them. A minus sign can be
// moved outwards until only the whole expression has one, as -a+b is -(a-b), so it adds only the
// negatives of the values that + and - make together.
namespace twentyfour::detail::general {

/// Holds every value of just these cards, and takes microseconds.
Window range_of_part(std::span<const Number> cards, const Rules& rules);

/// False only if no expression of just these cards has the value without a sum or a difference.
bool may_be_product(std::span<const Number> cards, const Rules& rules, const Number& value);

/// The values that a hand is known not to make, without a search. Throws LimitReached.
class Exclusions {
 public:
  /// Keeps a reference to `budget`.
  Exclusions(std::span<const Leaf> leaves, const Rules& rules, Budget& budget);

  bool rules_out(const Number& value);
  /// Holds every value of the hand.
  Window range();

 private:
  std::vector<Number> numbers_;
  Rules rules_;
  /// What no value passes in size.
  Int128 largest_;
  /// Under the rules that forbid less, where there are such and the hand is large.
  std::optional<Solver> relaxed_;
};

}  // namespace twentyfour::detail::general
