#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "engine/fast/solver.hpp"
#include "engine/general/rule_subset.hpp"

// A largest value, a shape and a limit on brackets only forbid. So what the fast search rules out
// without them, by signs, extremes or remainders, cannot be made with them. A minus sign can be
// moved outwards until only the whole expression has one, as -a+b is -(a-b), so it adds only the
// negatives of the values that + and - make together.
namespace twentyfour::detail::general {

inline bool has_only_signs(const Extras& extras) {
  return extras == Extras{.negate = extras.negate};
}

/// No value is larger in size. A card may pass the rules' largest value, since it is no step.
inline Int128 largest_operand(const Rules& rules, std::span<const Leaf> leaves) {
  Int128 largest = largest_value(rules).value_or(int128_max);
  for (const Leaf& leaf : leaves) largest = std::max(largest, size_of(leaf.value));
  return largest;
}

/// Holds every value of just these cards, and takes microseconds.
inline Window range_of_part(std::span<const Number> cards, const Rules& rules) {
  const auto is_small_and_whole = [](const Number& card) {
    return card.is_whole() && fits_64_bits(card.numerator());
  };
  if (!has_only_signs(rules.extras) || !std::ranges::all_of(cards, is_small_and_whole))
    return {-int128_max, int128_max};
  if (rules.operators.multiply || rules.operators.divide) {
    // A truncated quotient is no larger than what was divided, so this holds for it too.
    const Int128 high = outer_range(cards, Steps::integers).high;
    return {-high, high};
  }
  Int128 total = 0;
  const bool has_minus = rules.operators.subtract || rules.extras.negate;
  for (const Number& card : cards)
    total += has_minus ? magnitude(card.numerator()) : card.numerator();
  return {has_minus ? -total : total, total};
}

/// False only if no expression of just these cards has the value without a sum or a difference.
/// Each part of each card ends above or below the line, and what cancels is lost from both. So the
/// product of all the parts is that of the value's two, times a square.
inline bool may_be_product(std::span<const Number> cards, const Rules& rules, const Number& value) {
  if (!has_only_signs(rules.extras) || allows(rules, Operator::truncated_divide)) return true;
  Int128 all = 1;
  for (const Number& card : cards) {
    all =
        saturated_product(saturated_product(all, magnitude(card.numerator())), card.denominator());
  }
  if (all == 0 || value == 0) return all == 0 && value == 0;
  const Int128 parts = saturated_product(magnitude(value.numerator()), value.denominator());
  return all == int128_max ||
         (all % parts == 0 && square_root(Number::ratio(all / parts)).value.is_rational());
}

/// The values that a hand is known not to make, without a search. Throws LimitReached.
class Exclusions {
 public:
  /// Keeps a reference to `budget`.
  Exclusions(std::span<const Leaf> leaves, const Rules& rules, Budget& budget)
      : rules_(rules), largest_(largest_operand(rules, leaves)) {
    for (const Leaf& leaf : leaves) numbers_.push_back(leaf.value);
    if (leaves.size() < fewest_cards_to_guess || !has_only_signs(rules.extras)) return;
    Rules relaxed = {rules.arithmetic, rules.use, rules.operators, rules.order};
    if (rules.extras.negate) {
      relaxed.operators.add = relaxed.operators.subtract =
          rules.operators.add || rules.operators.subtract;
    }
    if (rules.arithmetic == Arithmetic::truncating) relaxed.arithmetic = Arithmetic::integers;
    if (allows(rules, Operator::truncated_divide)) {
      largest_ = std::min(largest_, range_of_part(numbers_, rules).high);
    } else {
      relaxed_.emplace(numbers_, relaxed, budget);
    }
  }

  bool rules_out(const Number& value) {
    if (size_of(value) > largest_ || sign_rules_out(numbers_, rules_, value)) return true;
    return relaxed_ && relaxed_->rules_out(value) &&
           (!rules_.extras.negate || relaxed_->rules_out(Parts::negated(value)));
  }

  /// Holds every value of the hand.
  Window range() {
    const bool negatives = allows(rules_.arithmetic, -1) && !sign_rules_out(numbers_, rules_, -1);
    const Window outer = {negatives ? -largest_ : 0, largest_};
    if (!relaxed_) return outer;
    relaxed_->find_exclusions();
    const Window inner = relaxed_->range();
    const Int128 size = std::max(inner.high, -inner.low);
    return outer.within(rules_.extras.negate ? Window{-size, size} : inner);
  }

 private:
  std::vector<Number> numbers_;
  Rules rules_;
  Int128 largest_;
  /// Under the rules that forbid less, where there are such and the hand is large.
  std::optional<Solver> relaxed_;
};

}  // namespace twentyfour::detail::general
