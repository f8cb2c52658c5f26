#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "engine/general/general_solver.hpp"
#include "engine/reachable.hpp"
#include "rules/gate.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour {
namespace detail {
namespace {

/// Fills in a result with the fast search or the general one. Throws LimitReached.
struct Collector {
  Range range;
  bool with_expressions;
  Budget& budget;
  Targets result = {};

  void append(std::int64_t value, std::vector<std::int64_t>& values) const {
    // A growing vector briefly holds its old block and one of twice the size.
    budget.charge(3 * sizeof(value));
    values.push_back(value);
  }

  void keep(std::int64_t value, std::optional<Expression> simplest) {
    if (!simplest) return;
    budget.charge(3 * sizeof(Expression) + 2 * simplest->postfix().size_bytes());
    append(value, result.values);
    result.expressions.push_back(*std::move(simplest));
  }

  void collect(Solver solver) {
    // A solver that a limit has stopped cannot be asked for expressions, so those wait.
    std::vector<std::int64_t> waiting;
    find_reachable(solver, range, budget, [&](std::int64_t value) {
      append(value, with_expressions ? waiting : result.values);
    });
    for (const std::int64_t value : waiting) keep(value, solver.simplest(value));
    if (solver.overflowed()) throw LimitReached{Limit::overflow};
  }

  void ask(general::GeneralSolver& solver, std::span<const std::int64_t> values) {
    std::vector<std::optional<Expression>> answers(values.size());
    const auto limit =
        limit_reached([&] { solver.answer_each(values, with_expressions, answers); });
    for (std::size_t index = 0; index < values.size(); ++index) {
      if (with_expressions) {
        keep(values[index], std::move(answers[index]));
      } else if (answers[index]) {
        append(values[index], result.values);
      }
    }
    if (limit) throw LimitReached{*limit};
  }

  /// Asks for each value in turn until the hand has its tables, and then for just those they hold.
  void collect(general::GeneralSolver solver) {
    Window open = solver.range().within({range.first, range.last});
    std::vector<std::int64_t> listed;
    const auto note = [&](Int128 value) {
      if (open.holds(value)) append(static_cast<std::int64_t>(value), listed);
    };
    std::vector<std::int64_t> values;
    while (!open.empty() && !solver.list_candidates(note)) {
      values.clear();
      for (auto count = solver.values_at_a_time(); count > 0 && !open.empty(); --count) {
        values.push_back(static_cast<std::int64_t>(open.low++));
      }
      ask(solver, values);
    }
    std::sort(listed.begin(), listed.end());
    listed.erase(std::unique(listed.begin(), listed.end()), listed.end());
    for (std::span rest(listed); !rest.empty();) {
      const std::size_t count = std::min(rest.size(), solver.values_at_a_time());
      ask(solver, rest.first(count));
      rest = rest.subspan(count);
    }
    if (solver.overflowed()) throw LimitReached{Limit::overflow};
  }
};

Targets find_targets(std::span<const Number> numbers, Range range, const Rules& rules,
                     const Options& options, bool with_expressions) {
  validate(numbers, rules);
  validate(range);
  Budget budget(options);
  Collector collector = {range, with_expressions, budget};
  collector.result.stopped_by = limit_reached([&] {
    if (suits_fast_kernels(rules)) return collector.collect(Solver(numbers, rules, budget));
    collector.collect(general::GeneralSolver(
        std::vector<general::Leaf>(numbers.begin(), numbers.end()), rules, budget));
  });
  collector.result.complete = !collector.result.stopped_by;
  return std::move(collector.result);
}

}  // namespace
}  // namespace detail

Targets targets(std::span<const Number> numbers, Range range, const Rules& rules,
                const Options& options) {
  return detail::find_targets(numbers, range, rules, options, false);
}

Targets answer_key(std::span<const Number> numbers, Range range, const Rules& rules,
                   const Options& options) {
  return detail::find_targets(numbers, range, rules, options, true);
}

}  // namespace twentyfour
