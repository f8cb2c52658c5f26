#pragma once

#include "twentyfour/rules.hpp"

namespace twentyfour::detail {

/// Whether puzzles under these rules belong to the fast kernels, which know + - * / by heart and
/// regroup steps freely. Every kernel is entered behind this.
constexpr bool suits_fast_kernels(const Rules& rules) {
  // Compared whole, so that a rule added later shuts the gate by itself.
  return rules.arithmetic != Arithmetic::truncating &&
         rules == Rules{rules.arithmetic, rules.use, rules.operators, rules.order, rules.goal};
}

}  // namespace twentyfour::detail
