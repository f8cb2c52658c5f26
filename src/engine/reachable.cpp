#include "engine/reachable.hpp"

#include <vector>

#include "engine/value_set.hpp"

namespace twentyfour::detail {
namespace {

/// A sweep costs about as much as this many searches for one value.
constexpr std::size_t few_targets = 8;
constexpr Int128 most_targets_to_guess = 100'000;

/// The window less the values at its ends that are found, or that remainders rule out.
Window still_open(Window window, const ValueSet& found, const Solver& solver) {
  window = {solver.first_from(window.low, 1), solver.first_from(window.high, -1)};
  while (!window.empty() && found.surely_holds(window.low))
    window.low = solver.first_from(window.low + 1, 1);
  while (!window.empty() && found.surely_holds(window.high))
    window.high = solver.first_from(window.high - 1, -1);
  return window;
}

/// Returns the values that are left to settle.
std::vector<Int128> guess_each(Solver& solver, const Window& window, ValueSet& found) {
  std::vector<Int128> open;
  for (Int128 value = window.low; value <= window.high; ++value) {
    if (solver.guess(Number::ratio(value), last_quick_fold_size)) {
      found.insert(value);
      continue;
    }
    solver.find_exclusions();
    if (solver.range().holds(value) && solver.first_from(value, 1) == value) open.push_back(value);
  }
  return open;
}

void collect(Solver& solver, Window window, ValueSet& found) {
  const Int128 width = window.high - window.low + 1;
  // One sweep serves every target, so guessing each in turn pays only from one card later.
  const bool worth_guessing = solver.size() > fewest_cards_to_guess &&
                              width <= most_targets_to_guess && !solver.sweeps_by_signs();
  if (worth_guessing || width <= few_targets) {
    const std::vector<Int128> open = guess_each(solver, window, found);
    if (open.size() <= few_targets) {
      for (const Int128 value : open) {
        if (solver.simplest(Number::ratio(value))) found.insert(value);
      }
      return;
    }
  }
  solver.find_exclusions();
  window = still_open(window.within(solver.range()), found, solver);
  solver.sweep(window, [&](Int128 value) {
    found.insert(value);
    if (value == window.low || value == window.high) window = still_open(window, found, solver);
    return window;
  });
}

}  // namespace

void find_reachable(Solver& solver, Range range, Budget& budget,
                    const std::function<void(std::int64_t)>& found) {
  const Window window = solver.range().within({range.first, range.last});
  if (window.empty()) return;
  ValueSet values(window, solver.size(), budget);
  const auto limit = limit_reached([&] { collect(solver, window, values); });
  values.hand_over(found);
  if (limit) throw LimitReached{*limit};
}

}  // namespace twentyfour::detail
