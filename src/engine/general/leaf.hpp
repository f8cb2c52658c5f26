#pragma once

#include <compare>
#include <cstddef>

#include "rules/operators.hpp"
#include "twentyfour/expression.hpp"

namespace twentyfour::detail::general {

/// One of the numbers that a search starts from: a card, or a value that is already worked out.
struct Leaf {
  explicit Leaf(const Number& card);
  explicit Leaf(const Expression& worked);

  Number value;
  /// Whether it is a card that may be part of a numeral.
  bool is_digit = false;
  /// Whether it is a card or a numeral, as the right operand of a left-to-right step must be.
  bool is_bare = true;
  Precedence precedence = Precedence::numeral;
  /// The pairs that its working has spent.
  int brackets = 0;

  friend auto operator<=>(const Leaf&, const Leaf&) = default;
};

}  // namespace twentyfour::detail::general
