// The values that a set of cards has with no operator: a card, or a numeral such as 44 or .(4).

#include <algorithm>
#include <functional>
#include <string>

#include "engine/general/value_tables.hpp"

namespace twentyfour::detail::general {
namespace {

// In a tie they come after powers and roots, as a pupil meets them later.
constexpr Cost point_cost = extra_cost + 2;
constexpr Cost recurring_cost = extra_cost + 4;

/// Returns true to end the visit.
using Visit = std::function<bool(const std::string& numeral, Cost cost)>;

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

/// Visits each numeral that has just these digits, other than a lone digit. The digits are
/// ascending, unless their order is given.
void for_each_numeral(std::string digits, const Rules& rules, const Visit& visit) {
  if (digits.empty() || (digits.size() > 1 && !rules.extras.join)) return;
  do {
    if (any_numeral(digits, rules.extras, visit)) return;
  } while (rules.order == Order::any && std::next_permutation(digits.begin(), digits.end()));
}

}  // namespace

std::string ValueTables::digits_of(CardSet set) const {
  std::string digits;
  for (unsigned rest = set; rest != 0; rest &= rest - 1) {
    const Leaf& leaf = first_leaf_of(rest);
    if (!leaf.is_digit) return {};
    digits += static_cast<char>('0' + leaf.value.numerator());
  }
  return digits;
}

const CostTable& ValueTables::bare_values(CardSet set, Meter& meter) {
  return facts(set).bare_values.get(budget_, [&] {
    auto values = std::make_unique<CostTable>(budget_);
    if (is_one_card(set) && first_leaf_of(set).is_bare) values->offer(first_leaf_of(set).value, 0);
    for_each_numeral(digits_of(set), subset_.rules, [&](const std::string& numeral, Cost cost) {
      meter.spend(4);
      offer(numeral_value(numeral).value, cost, *values);
      return false;
    });
    return values;
  });
}

Expression ValueTables::spelled(CardSet set, const Number& value, Cost cost) const {
  Expression bare(value);
  if (cost == 0) return bare;
  for_each_numeral(digits_of(set), subset_.rules, [&](const std::string& numeral, Cost own) {
    const bool fits = own + cost_of(value) == cost && numeral_value(numeral).value == value;
    if (fits) bare = Expression::numeral(numeral);
    return fits;
  });
  return bare;
}

}  // namespace twentyfour::detail::general
