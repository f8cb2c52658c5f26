#include <algorithm>

#include "search/any_rules.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour {
namespace {

/// `search` returns false if a step overflowed.
template <typename Search>
void run_into(Targets& result, Search search) {
  result.stopped_by = detail::limit_reached([&] {
    if (!search()) throw detail::LimitReached{Limit::overflow};
  });
  result.complete = !result.stopped_by;
}

}  // namespace

Targets targets(std::span<const Number> numbers, Range range, const Rules& rules,
                const Options& options) {
  validate(numbers, rules);
  validate(range);
  detail::Budget budget(options);
  Targets result;
  const auto keep = [&](std::int64_t value) {
    // A growing vector briefly holds its old block and one of twice the size.
    budget.charge(3 * sizeof(value));
    result.values.push_back(value);
  };
  run_into(result, [&] { return find_reachable(numbers, range, rules, budget, keep); });
  if (!std::ranges::is_sorted(result.values)) std::ranges::sort(result.values);
  return result;
}

Targets answer_key(std::span<const Number> numbers, Range range, const Rules& rules,
                   const Options& options) {
  validate(numbers, rules);
  validate(range);
  detail::Budget budget(options);
  Targets result;
  const auto keep = [&](Expression expression) {
    budget.charge(3 * sizeof(expression) + 2 * expression.postfix().size_bytes());
    result.values.push_back(static_cast<std::int64_t>(expression.value().numerator()));
    result.expressions.push_back(std::move(expression));
  };
  run_into(result, [&] { return find_simplest(numbers, range, rules, budget, keep); });
  return result;
}

}  // namespace twentyfour
