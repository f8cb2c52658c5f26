#pragma once

#include <algorithm>
#include <mutex>

#include "engine/general/cost_table.hpp"

namespace twentyfour::detail::general {

/// The values that no last step with two operands gives one set of cards. Half of all questions
/// have been asked before, as v-a-b is v-b-a, and what failed once fails again at no greater cost.
/// Any thread may use it.
class DeadEnds {
 public:
  explicit DeadEnds(Budget& budget) : negated_costs_(budget) {}

  bool holds(const Number& value, Cost most_cost) {
    const std::scoped_lock lock(mutex_);
    const std::optional<Cost> known = negated_costs_.find(value);
    return known && *known <= negated(most_cost);
  }

  void add(const Number& value, Cost most_cost) {
    const std::scoped_lock lock(mutex_);
    negated_costs_.offer(value, negated(most_cost));
  }

 private:
  /// No cheapest expression nears `any_cost`, so what is left of that is as good as all of it.
  static Cost negated(Cost most_cost) { return -std::min(most_cost, any_cost / 2); }

  std::mutex mutex_;
  CostTable negated_costs_;
};

}  // namespace twentyfour::detail::general
