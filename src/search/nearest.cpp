#include "search/nearest.hpp"

#include <algorithm>

// The best value is nearly always a neighbour of the target, so the first few are asked for one by
// one. Past those, ever wider windows are swept until one holds a value.
namespace twentyfour::detail {
namespace {

constexpr int neighbours_asked = 5;
constexpr Int128 window_growth = 16;
/// Beyond every target, yet safe to add to one.
constexpr Int128 far_away = int128_max - (Int128{1} << 66U);

std::optional<Int128> best_from(Solver& solver, const Nearness& nearness, Int128 lowest) {
  const Int128 bound = solver.bound();
  std::optional<Number> best;
  const Sink keep_best = [&](Int128 value) {
    if (const Number number = Number::ratio(value); nearness.prefers(number, best)) best = number;
    return false;
  };
  Int128 radius = solver.narrows(lowest) ? window_growth : far_away;
  for (; !best; radius *= window_growth) {
    const Window window = nearness.window(radius);
    solver.sweep({std::max(window.low, lowest), window.high}, keep_best);
    if (radius == far_away || radius > bound + magnitude(nearness.value_at(0))) break;
  }
  return best ? std::optional(best->numerator()) : std::nullopt;
}

}  // namespace

Nearness::Nearness(const Number& target, Goal goal)
    : nearest_(floor_divide(target.numerator(), target.denominator())),
      only_below_(goal == Goal::at_most) {
  if (only_below_) return;
  const Int128 excess = target.numerator() - nearest_ * target.denominator();
  const bool rounds_up = 2 * excess > target.denominator();
  if (rounds_up) ++nearest_;
  upwards_first_ = excess > 0 && !rounds_up;
}

std::optional<UInt128> Nearness::rank(Int128 value) const {
  const bool above = value > nearest_;
  const UInt128 offset = static_cast<UInt128>(value) - static_cast<UInt128>(nearest_);
  const UInt128 distance = std::min(above ? offset : -offset, static_cast<UInt128>(int128_max));
  if (only_below_) return above ? std::nullopt : std::optional(distance);
  return 2 * distance - (distance != 0 && above == upwards_first_ ? 1 : 0);
}

Int128 Nearness::value_at(int rank) const {
  if (only_below_) return nearest_ - rank;
  const int distance = (rank + 1) / 2;
  return nearest_ + ((rank % 2 == 1) == upwards_first_ ? distance : -distance);
}

bool Nearness::prefers(const Number& value, const std::optional<Number>& other) const {
  const auto place = value.is_whole() ? rank(value.numerator()) : std::nullopt;
  return place && (!other || place < rank(other->numerator()));
}

Window Nearness::window(Int128 radius) const {
  return {nearest_ - radius, only_below_ ? nearest_ : nearest_ + radius};
}

std::optional<Expression> nearest(Solver& solver, const Number& target, Goal goal) {
  const Nearness nearness(target, goal);
  for (int rank = 0; rank < neighbours_asked; ++rank) {
    const Number neighbour = Number::ratio(nearness.value_at(rank));
    if (neighbour == target) continue;
    if (auto found = solver.simplest(neighbour)) return found;
  }
  // Where negative steps are needed only for negative values, -v can be made only if v can, and v
  // is nearer to a positive target. Those values matter only if nothing else is at most the target.
  const bool skip_negatives = target > 0 && !has_negatives(solver.steps_for(target));
  auto best = best_from(solver, nearness, skip_negatives ? 0 : -far_away);
  if (!best && skip_negatives && has_negatives(solver.steps_for(-1))) {
    best = best_from(solver, nearness, -far_away);
  }
  return best ? solver.simplest(Number::ratio(*best)) : std::nullopt;
}

}  // namespace twentyfour::detail
