#include "engine/general/numerals.hpp"

#include <algorithm>

namespace twentyfour::detail::general {
namespace {

// In a tie they come after powers and roots, as a pupil meets them later.
constexpr Cost point_cost = extra_cost + 2;
constexpr Cost recurring_cost = extra_cost + 4;

using Visit = std::function<bool(const std::string&, Cost)>;

/// The numerals that have the digits in just this order.
bool any_numeral(const std::string& digits, const Extras& extras, const Visit& visit) {
  const std::size_t count = digits.size();
  const Cost joined = count > 1 ? extra_cost : 0;
  const bool leading_zero = digits[0] == '0';
  if (count > 1 && !leading_zero && visit(digits, joined)) return true;
  for (std::size_t point = 0; extras.point && point < count; ++point) {
    if (leading_zero && point > 1) break;
    const std::string decimal = std::string(digits).insert(point, 1, '.');
    if (visit(decimal, joined + point_cost)) return true;
    for (std::size_t cycle = point + 1; extras.recurring && cycle <= count; ++cycle) {
      const std::string recurring = std::string(decimal).insert(cycle, 1, '(') + ')';
      if (visit(recurring, joined + point_cost + recurring_cost)) return true;
    }
  }
  return false;
}

}  // namespace

void for_each_numeral(std::string digits, const Rules& rules, const Visit& visit) {
  if (digits.size() > 1 && !rules.extras.join) return;
  do {
    if (any_numeral(digits, rules.extras, visit)) return;
  } while (rules.order == Order::any && std::next_permutation(digits.begin(), digits.end()));
}

}  // namespace twentyfour::detail::general
