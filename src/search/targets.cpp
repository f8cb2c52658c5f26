#include <algorithm>

#include "search/reachable.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour {

Targets targets(std::span<const Number> numbers, Range range, const Rules& rules,
                const Options& options) {
  validate(numbers, rules);
  if (range.first > range.last) throw InvalidInput("the range of targets runs backwards");
  detail::Budget budget(options);
  detail::Solver solver(numbers, rules, budget);
  Targets result;
  const auto keep = [&](std::int64_t value) {
    // A growing vector briefly holds its old block and one of twice the size.
    budget.charge(3 * sizeof(value));
    result.values.push_back(value);
  };
  result.complete = detail::within_limits([&] { find_reachable(solver, range, budget, keep); }) &&
                    !solver.overflowed();
  std::sort(result.values.begin(), result.values.end());
  return result;
}

}  // namespace twentyfour
