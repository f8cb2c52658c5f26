#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "engine/general/general_solver.hpp"
#include "engine/position.hpp"
#include "rules/gate.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour {
namespace detail {
namespace {

/// The values that a search has found in a window of 64-bit values. Those near zero, where a hand
/// makes most, have a bit each. The others are sorted a batch at a time, so that little is left to
/// do when a limit stops the sweep.
class ValueSet {
 public:
  /// `cards` says how far from zero the values lie thick. Throws LimitReached.
  ValueSet(const Window& window, std::size_t cards, Budget& budget) : charge_(budget) {
    const Int128 reach = Int128{1} << std::min<std::size_t>(3 * cards, 24);
    const Int128 centre = std::clamp<Int128>(0, window.low, window.high);
    dense_ = window.within({centre - reach, centre + reach});
    charge_.add(place_of(dense_.high) / 8 + 1);
    bits_.resize(place_of(dense_.high) + 1);
  }

  /// It may say no of a value far from zero.
  bool surely_holds(Int128 value) const { return dense_.holds(value) && bits_[place_of(value)]; }

  /// Throws LimitReached.
  void insert(Int128 value) {
    if (surely_holds(value)) return;
    if ((dense_count_ + sparse_.size() + 1) * bytes_per_value > charge_.bytes())
      charge_.add(std::max<std::uint64_t>(charge_.bytes() / 8, 1024));
    if (dense_.holds(value)) {
      bits_[place_of(value)] = true;
      ++dense_count_;
      return;
    }
    sparse_.push_back(static_cast<std::int64_t>(value));
    if (sparse_.size() - sorted_ > std::max<std::size_t>(sorted_ / 16, 4096)) sort();
  }

  /// The memory that was set aside for the values also covers this list of them.
  std::vector<std::int64_t> ascending() {
    sort();
    const auto above = std::ranges::lower_bound(sparse_, dense_.low);
    std::vector<std::int64_t> values(sparse_.begin(), above);
    values.reserve(dense_count_ + sparse_.size());
    for (std::size_t place = 0; place < bits_.size(); ++place) {
      if (bits_[place]) values.push_back(static_cast<std::int64_t>(dense_.low + place));
    }
    values.insert(values.end(), above, sparse_.end());
    return values;
  }

 private:
  /// A place in this list and in the caller's, each of which briefly doubles as it grows.
  static constexpr std::uint64_t bytes_per_value = 5 * sizeof(std::int64_t);

  std::size_t place_of(Int128 value) const { return static_cast<std::size_t>(value - dense_.low); }

  void sort() {
    const auto batch = sparse_.begin() + static_cast<std::ptrdiff_t>(sorted_);
    std::sort(batch, sparse_.end());
    std::inplace_merge(sparse_.begin(), batch, sparse_.end());
    sparse_.erase(std::unique(sparse_.begin(), sparse_.end()), sparse_.end());
    sorted_ = sparse_.size();
  }

  MemoryCharge charge_;
  Window dense_ = no_values;
  std::vector<bool> bits_;
  std::size_t dense_count_ = 0;
  std::vector<std::int64_t> sparse_;
  std::size_t sorted_ = 0;
};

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

/// Guesses each value, and searches for the rest. False if they are too many for that.
bool settle_each(Solver& solver, const Window& window, ValueSet& found) {
  std::vector<Int128> open;
  for (Int128 value = window.low; value <= window.high; ++value) {
    if (solver.guess(Number::ratio(value), last_quick_fold_size)) {
      found.insert(value);
      continue;
    }
    solver.find_exclusions();
    if (solver.range().holds(value) && solver.first_from(value, 1) == value) open.push_back(value);
  }
  if (open.size() > few_targets) return false;
  for (const Int128 value : open) {
    if (solver.simplest(Number::ratio(value))) found.insert(value);
  }
  return true;
}

void find_values(Solver& solver, Window window, ValueSet& found) {
  const Int128 width = window.high - window.low + 1;
  // One sweep serves every target, so guessing each in turn pays only from one card later.
  const bool worth_guessing = solver.size() > fewest_cards_to_guess &&
                              width <= most_targets_to_guess && !solver.sweeps_by_signs();
  if ((worth_guessing || width <= few_targets) && settle_each(solver, window, found)) return;
  solver.find_exclusions();
  window = still_open(window.within(solver.range()), found, solver);
  solver.sweep(window, [&](Int128 value) {
    found.insert(value);
    if (value == window.low || value == window.high) window = still_open(window, found, solver);
    return window;
  });
}

/// Fills in a result with the fast search or the general one. Throws LimitReached.
struct Collector {
  Range range;
  bool with_expressions;
  Budget& budget;
  Targets result = {};

  void keep(std::int64_t value, std::optional<Expression> answer) {
    if (!answer) return;
    // A growing vector briefly holds its old block and one of twice the size.
    const auto expression_bytes = 3 * sizeof(Expression) + 2 * answer->postfix().size_bytes();
    budget.charge(3 * sizeof(value) + (with_expressions ? expression_bytes : 0));
    result.values.push_back(value);
    if (with_expressions) result.expressions.push_back(*std::move(answer));
  }

  void collect(Solver solver) {
    const Window window = solver.range().within({range.first, range.last});
    if (window.empty()) return;
    ValueSet found(window, solver.size(), budget);
    const auto limit = limit_reached([&] { find_values(solver, window, found); });
    if (!with_expressions) result.values = found.ascending();
    // A solver that a limit has stopped cannot be asked for expressions.
    if (limit) throw LimitReached{*limit};
    if (with_expressions) {
      for (const std::int64_t value : found.ascending()) keep(value, solver.simplest(value));
    }
    if (solver.overflowed()) throw LimitReached{Limit::overflow};
  }

  void ask(general::GeneralSolver& solver, std::span<const std::int64_t> values) {
    std::vector<std::optional<Expression>> answers(values.size());
    const auto limit =
        limit_reached([&] { solver.answer_each(values, with_expressions, answers); });
    for (std::size_t index = 0; index < values.size(); ++index)
      keep(values[index], std::move(answers[index]));
    if (limit) throw LimitReached{*limit};
  }

  /// Asks for each value in turn until the hand has its tables, and then for just those they hold.
  void collect(general::GeneralSolver solver) {
    Window open = solver.range().within({range.first, range.last});
    ValueSet candidates({range.first, range.last}, /*cards=*/0, budget);
    const auto note = [&](Int128 value) {
      if (open.holds(value)) candidates.insert(value);
    };
    while (!open.empty() && !solver.list_candidates(note)) {
      std::vector<std::int64_t> values;
      for (auto count = solver.values_at_a_time(); count > 0 && !open.empty(); --count) {
        values.push_back(static_cast<std::int64_t>(open.low++));
      }
      ask(solver, values);
    }
    const std::vector<std::int64_t> listed = candidates.ascending();
    for (std::size_t done = 0, count = 0; done < listed.size(); done += count) {
      count = std::min(listed.size() - done, solver.values_at_a_time());
      ask(solver, std::span(listed).subspan(done, count));
    }
    if (solver.overflowed()) throw LimitReached{Limit::overflow};
  }
};

}  // namespace

Targets find_targets(std::span<const Number> numbers, Range range, const Rules& rules,
                     bool with_expressions, Budget& budget) {
  validate(numbers, rules);
  validate(range);
  Collector collector = {range, with_expressions, budget};
  collector.result.stopped_by = limit_reached([&] {
    if (suits_fast_kernels(rules)) return collector.collect(Solver(numbers, rules, budget));
    collector.collect(general::GeneralSolver({numbers.begin(), numbers.end()}, rules, budget));
  });
  collector.result.complete = !collector.result.stopped_by;
  return std::move(collector.result);
}

}  // namespace detail

Targets targets(std::span<const Number> numbers, Range range, const Rules& rules,
                const Options& options) {
  detail::Budget budget(options);
  return detail::find_targets(numbers, range, rules, false, budget);
}

Targets answer_key(std::span<const Number> numbers, Range range, const Rules& rules,
                   const Options& options) {
  detail::Budget budget(options);
  return detail::find_targets(numbers, range, rules, true, budget);
}

}  // namespace twentyfour
