#include "engine/general/value_tables.hpp"

#include <utility>

#include "engine/general/exclusions.hpp"

namespace twentyfour::detail::general {
namespace {

/// A table of this many steps is too small to weigh up.
constexpr std::uint64_t free_steps = 64;
/// The size of a table of more steps than this is worth estimating.
constexpr std::uint64_t many_steps = 1U << 20U;

enum ListedOperandPlace : std::uint8_t { on_the_right, on_the_left, on_either_side };

Operation placed(Operation operation, bool listed_is_left) {
  const Operator op = operation.row->op;
  operation.listed_is_left = listed_is_left;
  if (is_additive(op)) operation.kind = sums;
  if (op == Operator::multiply || op == Operator::divide) operation.kind = products;
  if (op == Operator::power) operation.kind = listed_is_left ? listed_as_base : listed_as_exponent;
  return operation;
}

Int128 least_numerator_of(const RuleSubset& subset) {
  if (!allows(subset.rules.arithmetic, 0)) return 1;
  return subset.mirrored || !allows(subset.rules.arithmetic, -1) ? 0 : -int128_max;
}

/// A dead end's cost is negated, since a table keeps the least. No cheapest expression nears
/// `any_cost`, so what is left of that is as good as all of it.
Cost as_dead_end(Cost most_cost) { return -std::min(most_cost, any_cost / 2); }

}  // namespace

ValueTables::ValueTables(const RuleSubset& subset, std::span<const Leaf> leaves, const Hand& hand,
                         Budget& budget)
    : subset_(subset),
      leaves_(leaves),
      hand_(hand),
      budget_(budget),
      least_numerator_(least_numerator_of(subset)),
      screen_{subset.rules.max_value ? bits_of(largest_operand(subset.rules, leaves)) : INT16_MAX},
      facts_(hand.all() + 1U) {
  for (const Operation& operation : operations_of(subset, 2)) {
    two_operands_[on_the_right].push_back(placed(operation, false));
    two_operands_[on_the_left].push_back(placed(operation, true));
    two_operands_[on_either_side].push_back(placed(operation, false));
    // a*b may need fewer brackets than b*a.
    if (!operation.row->commutes || subset.rules.brackets) {
      two_operands_[on_either_side].push_back(placed(operation, true));
    }
  }
}

// A value's height is its larger part, under the root. No step but a power or a factorial gives a
// height above twice the product of its operands' heights. A digit adds a factor of ten at most.
std::unique_ptr<ValueTables::Facts> ValueTables::first_facts(CardSet set) const {
  auto known = std::make_unique<Facts>();
  const Extras& extras = subset_.rules.extras;
  // Only powers and factorials bring a largest value of their own.
  Int128 bound = largest_value({.extras = extras}) ? int128_max : 1;
  for (unsigned rest = set; rest != 0; rest &= rest - 1) {
    const Leaf& leaf = first_leaf_of(rest);
    known->cards.push_back(leaf.value);
    const bool in_numerals = leaf.is_digit && (extras.join || extras.point);
    bound = saturated_product(saturated_product(bound, 2), in_numerals ? 10 : size_of(leaf.value));
  }
  for (Int128& under_root : known->bounds) {
    under_root = std::exchange(bound, saturated_product(bound, bound));
  }
  known->range = range_of_part(known->cards, subset_.rules);
  return known;
}

bool ValueTables::may_reach(CardSet set, const Number& value) {
  const auto halvings = std::countr_zero(static_cast<unsigned>(value.root()));
  const Facts& known = facts(set);
  return size_of(value) <= known.bounds.at(static_cast<std::size_t>(halvings)) &&
         (!value.is_whole() || known.range.holds(value.numerator())) &&
         !sign_rules_out(known.cards, subset_.rules, value);
}

// Only a sum of two fractions can overflow in its working and yet have a small result.
void ValueTables::note_any_overflow(const Calculated& result, CardSet set, Operator op,
                                    const Number& first, const Number& second) {
  if (result.failure != Failure::too_large) return;
  const auto is_fraction = [](const Number& each) {
    return each.is_rational() && !each.is_whole();
  };
  const bool past_every_value = subset_.rules.max_value || largest_part(set) < int128_max / 4;
  if (!past_every_value || (is_additive(op) && is_fraction(first) && is_fraction(second))) {
    overflowed_ = true;
  }
}

bool ValueTables::is_dead_end(CardSet set, const Number& value, Cost most_cost) {
  Facts& known = facts(set);
  const std::scoped_lock lock(known.dead_ends_mutex);
  const auto cost = known.dead_ends ? known.dead_ends->find(value) : std::nullopt;
  return cost && *cost <= as_dead_end(most_cost);
}

void ValueTables::note_dead_end(CardSet set, const Number& value, Cost most_cost) {
  // The first of a set takes as much room as this many.
  constexpr std::uint64_t first_room = 16;
  if ((dead_ends_noted_ + first_room) * CostTable::bytes_per_value > budget_.memory_left() / 32)
    return;
  Facts& known = facts(set);
  const std::scoped_lock lock(known.dead_ends_mutex);
  dead_ends_noted_ += known.dead_ends ? 1 : 1 + first_room;
  if (!known.dead_ends) known.dead_ends = std::make_unique<CostTable>(budget_);
  known.dead_ends->offer(value, as_dead_end(most_cost));
}

std::unique_ptr<std::vector<Pairing>> ValueTables::list_pairings(CardSet set, Meter& meter) {
  meter.spend(std::uint64_t{1} << std::popcount(set) >> 2U);
  Arena arena(budget_);
  std::vector<Pairing> found;
  const auto add_card_or_numeral = [&](CardSet right, CardSet left) {
    if (is_one_card(right) || (subset_.rules.extras.join && !digits_of(right).empty())) {
      found.push_back({right, left, two_operands_[on_the_right]});
    }
  };
  const bool any_order = subset_.rules.order == Order::any;
  for (const Cut& cut : is_one_card(set) ? std::span<const Cut>() : hand_.cuts_of(set, arena)) {
    if (subset_.rules.shape == Shape::any) {
      const auto in_order = cut.small_is_left ? on_the_left : on_the_right;
      found.push_back({cut.small, cut.large, two_operands_[any_order ? on_either_side : in_order]});
      continue;
    }
    if (!cut.small_is_left) add_card_or_numeral(cut.small, cut.large);
    if (any_order ? cut.small != cut.large : cut.small_is_left) {
      add_card_or_numeral(cut.large, cut.small);
    }
  }
  // They last as long as the budget does.
  budget_.charge(found.capacity() * sizeof(Pairing) + sizeof(Facts) + cards_of(set).size_bytes());
  return std::make_unique<std::vector<Pairing>>(std::move(found));
}

std::unique_ptr<CostTable> ValueTables::build(CardSet set, Meter& meter) {
  auto values = std::make_unique<CostTable>(budget_);
  if (is_one_card(set)) values->offer(first_leaf_of(set).value, 0);
  const CostTable& bare = bare_values(set, meter);
  for (std::size_t index = 0; index < bare.size(); ++index) {
    values->offer(bare.value(index), bare.cost(index));
  }
  for (const Pairing& pairing : pairings(set, meter)) join(set, pairing, *values, meter);
  for (std::size_t index = 0, joined = values->size(); index < joined; ++index) {
    // A copy, as the table may move while it grows.
    extend(Number(values->value(index)), values->cost(index), *values, meter);
  }
  return values;
}

void ValueTables::join(CardSet set, const Pairing& pairing, CostTable& values, Meter& meter) {
  const CostTable& listed = listed_values(pairing, meter);
  const CostTable& asked = table(pairing.asked, meter);
  const auto listed_prints = listed.fingerprints();
  const auto asked_prints = asked.fingerprints();
  const bool twins = &listed == &asked;
  for (std::size_t first = 0; first < listed.size(); ++first) {
    const Number& a = listed.value(first);
    for (std::size_t second = twins ? first : 0; second < asked.size(); ++second) {
      const Number& b = asked.value(second);
      const Cost operands = listed.cost(first) + asked.cost(second);
      const StepKinds kinds = screen_.forwards(listed_prints[first], asked_prints[second]);
      meter.spend(pairing.operations.size());
      for (const Operation& step : pairing.operations) {
        const Cost cost = operands + step.cost;
        if ((step.kind & kinds) == 0 || cost > subset_.most_cost) continue;
        const Calculated result = step.apply(a, b);
        if (result) offer(result.value, cost, values);
        note_any_overflow(result, set, step.row->op, a, b);
      }
    }
  }
}

bool ValueTables::offer(const Number& result, Cost cost, CostTable& values) const {
  return cost <= subset_.most_cost && admits(result) &&
         values.offer(result, cost + cost_of(result));
}

// A chain of one-operand steps ends where its value is not allowed, or has been met more cheaply.
void ValueTables::extend(const Number& value, Cost cost, CostTable& values, Meter& meter) {
  meter.spend(one_operand_.size());
  for (const Operation& operation : one_operand_) {
    const Calculated result = operation.apply(0, value);
    if (result && offer(result.value, cost + operation.cost, values)) {
      extend(result.value, cost + operation.cost + cost_of(result.value), values, meter);
    }
  }
}

// Weighing up has a cost too, so it falls due only each time that the effort has doubled.
const CostTable* ValueTables::table_if_worthwhile(CardSet set, Meter& meter) {
  Facts& known = facts(set);
  if (known.table.if_made() == nullptr && known.effort >= 2 * known.effort_weighed) {
    known.effort_weighed = known.effort + 1;
    std::uint64_t allowance = known.effort;
    build_within(set, allowance, meter);
  }
  return known.table.if_made();
}

/// Builds the tables that the set's own needs, and then that, for as long as the allowance lasts.
bool ValueTables::build_within(CardSet set, std::uint64_t& allowance, Meter& meter) {
  if (table_if_built(set) != nullptr) return true;
  std::uint64_t steps = 0;
  for (const Pairing& pairing : pairings(set, meter)) {
    const bool listed_ready =
        subset_.rules.shape != Shape::any || build_within(pairing.listed, allowance, meter);
    if (!listed_ready || !build_within(pairing.asked, allowance, meter)) return false;
    steps += std::uint64_t{listed_values(pairing, meter).size()} *
             table(pairing.asked, meter).size() * pairing.operations.size();
    if (steps > std::max(allowance, free_steps)) return false;
  }
  // A step gives no more values here than it did for the largest part, if that has had enough steps
  // to tell. A growing table has room for twice those it holds.
  std::uint64_t values = steps;
  if (steps > many_steps) {
    const Facts& part = facts(pairings(set, meter).front().asked);
    if (part.steps > many_steps / 16) values = steps / part.steps * part.table.if_made()->size();
  }
  if (values * CostTable::bytes_per_value > budget_.memory_left() / 4) return false;
  facts(set).steps = steps;
  allowance -= std::min(allowance, steps);
  table(set, meter);
  return true;
}

}  // namespace twentyfour::detail::general
