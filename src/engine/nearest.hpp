#pragma once

#include <optional>

#include "engine/fast/solver.hpp"
#include "engine/general/general_solver.hpp"

namespace twentyfour::detail {

/// Ranks the values that fall short of a target, as a goal sees them.
class Nearness {
 public:
  /// Goal::exact ranks as Goal::closest does.
  Nearness(const Number& target, Goal goal);

  /// The place of a whole value: 0 for the nearest, then 1, 2, ... Empty if the goal rules it out.
  std::optional<UInt128> rank(Int128 value) const;
  Int128 value_at(int rank) const;

  /// Whether `value` counts for the goal and ranks before `other`, if there is one.
  bool prefers(const Number& value, const std::optional<Number>& other) const;

  /// The values that rank before any outside it, `radius` to each side.
  Window window(Int128 radius) const;

  /// The same order among the values of a range, but counted from its end if the target is beyond.
  Nearness within(const Window& range) const;

 private:
  Int128 nearest_;
  bool only_below_;
  /// Whether nearest_+1 ranks before nearest_-1.
  bool upwards_first_ = false;
};

/// The simplest expression for the best whole value, once the target itself is known to be out of
/// reach.
std::optional<Expression> nearest(Solver& solver, const Number& target, Goal goal);
std::optional<Expression> nearest(general::GeneralSolver& solver, const Number& target, Goal goal,
                                  Budget& budget);

}  // namespace twentyfour::detail
