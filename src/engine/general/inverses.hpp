#pragma once

#include "base/parts.hpp"

// Working an operator backwards. A candidate is always worked forwards again before it is used, so
// an inverse may offer too much, but never too little.
namespace twentyfour::detail::general {

/// What the missing operand may be.
struct Candidates {
  Calculated value = undefined;
  /// Whether minus that value may serve too.
  bool or_negated = false;
  Range wholes = {1, 0};
  /// Whether there may be others, so that every value has to be tried. This is always sound.
  bool open = false;
};

/// Where `known` is the left or right operand of `op`, and the step gives `result`. For an operator
/// with one operand, `known` plays no part.
Candidates undo(Operator op, const Number& known, bool known_is_left, const Number& result);

}  // namespace twentyfour::detail::general
