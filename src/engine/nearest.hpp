#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "engine/fast/solver.hpp"
#include "engine/general/general_solver.hpp"

// The simplest expression for the best whole value, once the target is known to be out of reach.
//
// The best value is nearly always a neighbour of the target, so the first few are asked for one by
// one. Past those, the fast search sweeps ever wider windows until one holds a value. The general
// one goes on asking until the hand has earned its tables, and then ranks what those hold.
namespace twentyfour::detail {

/// Beyond every target, yet safe to add to one.
inline constexpr Int128 far_away = int128_max - (Int128{1} << 66U);

/// Ranks the values that fall short of a target, as a goal sees them.
class Nearness {
 public:
  /// Goal::exact ranks as Goal::closest does. Ranks count from the end of `range` if the target is
  /// beyond it.
  Nearness(const Number& target, Goal goal, const Window& range = {-far_away, far_away})
      : nearest_(floor_divide(target.numerator(), target.denominator())),
        only_below_(goal == Goal::at_most) {
    const Int128 excess = target.numerator() - nearest_ * target.denominator();
    const bool rounds_up = !only_below_ && 2 * excess > target.denominator();
    upwards_first_ = excess > 0 && !rounds_up;
    nearest_ = std::min(nearest_ + (rounds_up ? 1 : 0), range.high);
    // A least value near 2^127 would leave no room for a window round it.
    if (!only_below_) nearest_ = std::max(nearest_, std::min<Int128>(range.low, INT64_MAX));
  }

  /// The place of a whole value: 0 for the nearest, then 1, 2, ... Empty if the goal rules it out.
  std::optional<UInt128> rank(Int128 value) const {
    const bool above = value > nearest_;
    const UInt128 offset = static_cast<UInt128>(value) - static_cast<UInt128>(nearest_);
    const UInt128 distance = std::min(above ? offset : -offset, static_cast<UInt128>(int128_max));
    if (only_below_) return above ? std::nullopt : std::optional(distance);
    return 2 * distance - (distance != 0 && above == upwards_first_ ? 1 : 0);
  }

  Int128 value_at(int rank) const {
    if (only_below_) return nearest_ - rank;
    const int distance = (rank + 1) / 2;
    return nearest_ + ((rank % 2 == 1) == upwards_first_ ? distance : -distance);
  }

  /// Whether `value` counts for the goal and ranks before `other`, if there is one.
  bool prefers(const Number& value, const std::optional<Number>& other) const {
    const auto place = value.is_whole() ? rank(value.numerator()) : std::nullopt;
    return place && (!other || place < rank(other->numerator()));
  }

  /// The values that rank before any outside it, `radius` to each side.
  Window window(Int128 radius) const {
    return {nearest_ - radius, only_below_ ? nearest_ : nearest_ + radius};
  }

 private:
  Int128 nearest_;
  bool only_below_;
  /// Whether nearest_+1 ranks before nearest_-1.
  bool upwards_first_;
};

inline std::optional<Int128> best_within(const Window& range, Solver& solver,
                                         const Nearness& nearness) {
  constexpr Int128 window_growth = 16;
  std::optional<Int128> best;
  Window window = no_values;
  const Sink keep_best = [&](Int128 value) {
    if (!best || nearness.rank(value) < nearness.rank(*best)) {
      best = value;
      window = window.within(nearness.window(magnitude(value - nearness.value_at(0))));
    }
    return window;
  };
  Int128 radius = solver.narrows(range.low) ? window_growth : far_away;
  for (; !best && window != nearness.window(far_away).within(range);
       radius = radius < far_away / window_growth ? radius * window_growth : far_away) {
    window = nearness.window(radius).within(range);
    solver.sweep(window, keep_best);
  }
  return best;
}

inline std::optional<Expression> nearest(Solver& solver, const Number& target, Goal goal) {
  constexpr int neighbours_asked = 5;
  solver.find_exclusions();
  const Window range = solver.range();
  if (range.empty()) return std::nullopt;
  const Nearness nearness(target, goal, range);
  // The nearest values on each side that have not been asked for, and that no remainder rules out.
  Int128 below = solver.first_from(nearness.value_at(0), -1);
  Int128 above = solver.first_from(nearness.value_at(0) + 1, 1);
  for (int asked = 0; asked < neighbours_asked; ++asked) {
    std::optional<Number> neighbour;
    for (const Number& value : {Number::ratio(below), Number::ratio(above)}) {
      if (range.holds(value) && nearness.prefers(value, neighbour)) neighbour = value;
    }
    if (!neighbour) return std::nullopt;
    if (neighbour->numerator() == below) below = solver.first_from(below - 1, -1);
    if (neighbour->numerator() == above) above = solver.first_from(above + 1, 1);
    if (*neighbour == target) continue;
    if (auto found = solver.simplest(*neighbour)) return found;
  }
  // Where negative steps are needed only for negative values, -v can be made only if v can, and v
  // is nearer to a positive target. Those values matter only if nothing else is at most the target.
  const bool skip_negatives = target > 0 && !has_negatives(solver.steps_for(target));
  auto best = best_within(skip_negatives ? range.within({0, range.high}) : range, solver, nearness);
  if (!best && skip_negatives && has_negatives(solver.steps_for(-1))) {
    best = best_within(range, solver, nearness);
  }
  return best ? solver.simplest(Number::ratio(*best)) : std::nullopt;
}

inline std::optional<Expression> nearest(general::GeneralSolver& solver, const Number& target,
                                         Goal goal, Budget& budget) {
  const Window range = solver.range();
  const Nearness nearness(target, goal, range);
  std::vector<std::pair<UInt128, Int128>> ranked;
  const auto keep = [&](Int128 value) {
    budget.charge(2 * sizeof(ranked[0]));
    if (const auto rank = nearness.rank(value)) ranked.emplace_back(*rank, value);
  };
  for (int rank = 0; !solver.list_candidates(keep); ++rank) {
    if (rank == INT32_MAX - 2) throw LimitReached{Limit::time};
    if (!range.holds(nearness.value_at(rank)) && !range.holds(nearness.value_at(rank + 1)))
      return std::nullopt;
    const Number value = Number::ratio(nearness.value_at(rank));
    if (solver.makes(value)) return solver.simplest(value);
  }
  std::sort(ranked.begin(), ranked.end());
  for (const auto& [rank, value] : ranked) {
    if (auto found = solver.simplest(Number::ratio(value))) return found;
  }
  return std::nullopt;
}

}  // namespace twentyfour::detail
