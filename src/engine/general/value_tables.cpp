#include "engine/general/value_tables.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/general/numerals.hpp"

namespace twentyfour::detail::general {
namespace {

/// A table of this many steps is too small to weigh up.
constexpr std::uint64_t free_steps = 64;

enum ListedOperandPlace : std::uint8_t { on_the_right, on_the_left, on_either_side };

}  // namespace

ValueTables::ValueTables(const RuleSubset& subset, std::span<const Leaf> leaves, const Hand& hand,
                         Meter& meter)
    : subset_(subset),
      leaves_(leaves),
      hand_(hand),
      meter_(meter),
      arena_(meter.budget()),
      largest_bits_(subset.rules.max_value ? bits_of(*subset.rules.max_value) : INT16_MAX),
      one_operand_(operations_of(subset, 1)),
      facts_(hand.all() + 1U) {
  for (const Operation& operation : operations_of(subset, 2)) {
    placings_[on_the_right].push_back({operation, false});
    placings_[on_the_left].push_back({operation, true});
    placings_[on_either_side].push_back({operation, false});
    // a*b may need fewer brackets than b*a.
    if (!operation.row->commutes || subset.rules.brackets) {
      placings_[on_either_side].push_back({operation, true});
    }
  }
}

const Leaf& ValueTables::first_leaf_of(unsigned set) const {
  return leaves_[static_cast<std::size_t>(std::countr_zero(set))];
}

// Call a value's height its larger part, under the root. No step but a power or a factorial gives a
// height above twice the product of its operands' heights, and a digit adds a factor of ten at
// most.
ValueTables::Facts& ValueTables::first_facts(CardSet set) {
  Facts& known = *(facts_[set] = std::make_unique<Facts>());
  const Extras& extras = subset_.rules.extras;
  // Only powers and factorials bring a largest value of their own.
  Int128 bound = largest_value({.extras = extras}) ? int128_max : 1;
  for (unsigned rest = set; rest != 0; rest &= rest - 1) {
    const Leaf& leaf = first_leaf_of(rest);
    const bool in_numerals = leaf.is_digit && (extras.join || extras.point);
    bound = saturated_product(saturated_product(bound, 2), in_numerals ? 10 : size_of(leaf.value));
  }
  for (Int128& under_root : known.bounds) {
    under_root = std::exchange(bound, saturated_product(bound, bound));
  }
  return known;
}

bool ValueTables::may_reach(CardSet set, const Number& value) {
  const auto halvings = std::countr_zero(static_cast<unsigned>(value.root()));
  return size_of(value) <= facts(set).bounds.at(static_cast<std::size_t>(halvings));
}

// Only a sum of two fractions can overflow in its working and yet have a small result.
void ValueTables::note_overflow(CardSet set, Operator op, const Number& first,
                                const Number& second) {
  const auto is_fraction = [](const Number& each) {
    return each.is_rational() && !each.is_whole();
  };
  const auto& bounds = facts(set).bounds;
  const bool past_every_value =
      subset_.rules.max_value ||
      (subset_.rules.extras.sqrt ? bounds.back() : bounds.front()) < int128_max / 4;
  if (!past_every_value || (is_additive(op) && is_fraction(first) && is_fraction(second))) {
    overflowed_ = true;
  }
}

std::string ValueTables::digits_of(CardSet set) const {
  std::string digits;
  for (unsigned rest = set; rest != 0; rest &= rest - 1) {
    const Leaf& leaf = first_leaf_of(rest);
    if (!leaf.is_digit) return {};
    digits += static_cast<char>('0' + leaf.value.numerator());
  }
  return digits;
}

const CostTable& ValueTables::bare_values(CardSet set) {
  auto& known = facts(set).bare_values;
  if (known) return *known;
  auto values = std::make_unique<CostTable>(meter_.budget());
  if (is_one_card(set) && first_leaf_of(set).is_bare) values->offer(first_leaf_of(set).value, 0);
  if (const std::string digits = digits_of(set); !digits.empty()) {
    for_each_numeral(digits, subset_.rules, [&](const std::string& numeral, Cost cost) {
      meter_.spend(4);
      offer(numeral_value(numeral).value, cost, *values);
      return false;
    });
  }
  return *(known = std::move(values));
}

std::span<const Pairing> ValueTables::pairings(CardSet set) {
  auto& known = facts(set).pairings;
  if (known) return *known;
  std::vector<Pairing> found;
  const auto add_card_or_numeral = [&](CardSet right, CardSet left) {
    if (is_one_card(right) || (subset_.rules.extras.join && !digits_of(right).empty())) {
      found.push_back({right, left, placings_[on_the_right]});
    }
  };
  const bool any_order = subset_.rules.order == Order::any;
  for (const Cut& cut : is_one_card(set) ? std::span<const Cut>() : hand_.cuts_of(set, arena_)) {
    if (subset_.rules.shape == Shape::any) {
      const auto in_order = cut.small_is_left ? on_the_left : on_the_right;
      found.push_back({cut.small, cut.large, placings_[any_order ? on_either_side : in_order]});
      continue;
    }
    if (!cut.small_is_left) add_card_or_numeral(cut.small, cut.large);
    if (any_order ? cut.small != cut.large : cut.small_is_left) {
      add_card_or_numeral(cut.large, cut.small);
    }
  }
  arena_.reset();
  meter_.spend(std::uint64_t{1} << std::popcount(set) >> 2U);
  // They last as long as the budget does.
  meter_.budget().charge(found.capacity() * sizeof(Pairing) + sizeof(Facts));
  return known.emplace(std::move(found));
}

const CostTable& ValueTables::listed_values(const Pairing& pairing) {
  return subset_.rules.shape == Shape::any ? table(pairing.listed) : bare_values(pairing.listed);
}

const CostTable& ValueTables::table(CardSet set) {
  if (const CostTable* built = table_if_built(set)) return *built;
  auto values = std::make_unique<CostTable>(meter_.budget());
  if (is_one_card(set)) values->offer(first_leaf_of(set).value, 0);
  const CostTable& bare = bare_values(set);
  for (std::size_t index = 0; index < bare.size(); ++index) {
    values->offer(bare.value(index), bare.cost(index));
  }
  for (const Pairing& pairing : pairings(set)) join(set, pairing, *values);
  for (std::size_t index = 0, joined = values->size(); index < joined; ++index) {
    // A copy, as the table may move while it grows.
    extend(Number(values->value(index)), values->cost(index), *values);
  }
  return *(facts(set).table = std::move(values));
}

void ValueTables::join(CardSet set, const Pairing& pairing, CostTable& values) {
  const CostTable& listed = listed_values(pairing);
  const CostTable& asked = table(pairing.asked);
  const bool twins = &listed == &asked;
  for (std::size_t first = 0; first < listed.size(); ++first) {
    const Number& a = listed.value(first);
    for (std::size_t second = twins ? first : 0; second < asked.size(); ++second) {
      const Number& b = asked.value(second);
      const Cost operands = listed.cost(first) + asked.cost(second);
      meter_.spend(pairing.placings.size());
      for (const Placing& placing : pairing.placings) {
        const Cost cost = operands + placing.operation.cost;
        if (cost > subset_.most_cost || rules_out(placing.operation.row->op, a, b)) continue;
        if (const Calculated result = placing.apply(a, b)) {
          offer(result.value, cost, values);
        } else if (result.failure == Failure::too_large) {
          note_overflow(set, placing.operation.row->op, a, b);
        }
      }
    }
  }
}

bool ValueTables::offer(const Number& result, Cost cost, CostTable& values) const {
  return cost <= subset_.most_cost && admits(result) &&
         values.offer(result, cost + cost_of(result));
}

// A chain of one-operand steps ends where its value is not allowed, or has been met more cheaply.
void ValueTables::extend(const Number& value, Cost cost, CostTable& values) {
  meter_.spend(one_operand_.size());
  for (const Operation& operation : one_operand_) {
    const Calculated result = operation.apply(0, value);
    if (result && offer(result.value, cost + operation.cost, values)) {
      extend(result.value, cost + operation.cost + cost_of(result.value), values);
    }
  }
}

// Weighing up has a cost too, so it falls due only each time that the effort has doubled.
const CostTable* ValueTables::table_if_worthwhile(CardSet set) {
  Facts& known = facts(set);
  if (!known.table && known.effort >= 2 * known.effort_weighed) {
    known.effort_weighed = known.effort + 1;
    std::uint64_t allowance = known.effort;
    build_within(set, allowance);
  }
  return known.table.get();
}

/// Builds the tables that the set's own needs, and then that, for as long as the allowance lasts.
bool ValueTables::build_within(CardSet set, std::uint64_t& allowance) {
  if (table_if_built(set) != nullptr) return true;
  std::uint64_t steps = 0;
  for (const Pairing& pairing : pairings(set)) {
    const bool listed_ready =
        subset_.rules.shape != Shape::any || build_within(pairing.listed, allowance);
    if (!listed_ready || !build_within(pairing.asked, allowance)) return false;
    steps += std::uint64_t{listed_values(pairing).size()} * table(pairing.asked).size() *
             pairing.placings.size();
    if (steps > std::max(allowance, free_steps)) return false;
  }
  // Roots can give a step several values, and a growing table has room for twice those it holds.
  if (steps * CostTable::bytes_per_value > meter_.budget().memory_left() / 4) return false;
  allowance -= std::min(allowance, steps);
  table(set);
  return true;
}

}  // namespace twentyfour::detail::general
