#include "search/reachable.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>
#include <vector>

namespace twentyfour::detail {
namespace {

/// A sweep costs about as much as this many searches for one value.
constexpr std::size_t few_targets = 8;
constexpr Int128 most_targets_to_guess = 100'000;
constexpr std::uint64_t bytes_per_map_entry = 56;

/// Sweeps for `wanted`, or for the whole window if that is empty, until all are found.
void sweep_for(Solver& solver, Window window, const std::vector<std::int64_t>& wanted,
               Budget& budget, const std::function<void(std::int64_t)>& found) {
  // A bit for each value seen, in words of 64 neighbours.
  std::unordered_map<std::int64_t, std::uint64_t> seen;
  Int128 missing = wanted.empty() ? window.high - window.low + 1 : Int128{wanted.size()};
  solver.sweep(window, [&](Int128 whole) {
    const auto value = static_cast<std::int64_t>(whole);
    std::uint64_t& word = seen[value >> 6];
    if (word == 0) budget.charge(bytes_per_map_entry);
    const std::uint64_t bit = std::uint64_t{1} << (value & 63);
    if ((std::exchange(word, word | bit) & bit) != 0) return false;
    if (!wanted.empty() && !std::binary_search(wanted.begin(), wanted.end(), value)) return false;
    found(value);
    return --missing == 0;
  });
}

}  // namespace

void find_reachable(Solver& solver, Range range, Budget& budget,
                    const std::function<void(std::int64_t)>& found) {
  const Int128 lowest = has_negatives(solver.steps_for(-1))      ? -solver.bound()
                        : solver.steps_for(0) == Steps::positive ? 1
                                                                 : 0;
  const Window window = {std::max<Int128>(range.first, lowest),
                         std::min<Int128>(range.last, solver.bound())};
  const Int128 width = window.high - window.low + 1;
  // One sweep serves every target, so guessing each in turn pays only from one card later.
  const bool worth_guessing =
      solver.size() > fewest_cards_to_guess && width <= most_targets_to_guess;
  if (width > few_targets && !worth_guessing) return sweep_for(solver, window, {}, budget, found);

  std::vector<std::int64_t> open;
  for (Int128 whole = window.low; whole <= window.high; ++whole) {
    const auto value = static_cast<std::int64_t>(whole);
    if (worth_guessing && solver.guess(value, 7)) {
      found(value);
    } else {
      open.push_back(value);
    }
  }
  if (open.size() > few_targets) {
    return sweep_for(solver, {open.front(), open.back()}, open, budget, found);
  }
  for (const std::int64_t value : open) {
    if (solver.simplest(value)) found(value);
  }
}

}  // namespace twentyfour::detail
