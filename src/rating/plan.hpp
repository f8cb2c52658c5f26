#pragma once

#include <optional>
#include <vector>

#include "twentyfour/expression.hpp"
#include "twentyfour/rules.hpp"

namespace twentyfour::detail {

/// An answer as a person would describe it: in 8*3+(5-5), 8*3 does the work and the fives cancel.
struct Plan {
  /// The steps that do the work, in order. The last is the key step. Empty if a card has the value.
  std::vector<Step> steps = {};
  /// The operands of the key step that are cards, and so need no making.
  std::vector<Number> ready = {};
  /// The cards that play no part in those steps.
  std::vector<Number> cancelling = {};
  /// The steps that use those up.
  std::vector<Step> tidying = {};

  /// Which of + and - the working steps use, if there are some and they use nothing else.
  std::optional<Operators> only_sums() const;
};

Plan plan_of(const Expression& answer);

}  // namespace twentyfour::detail
