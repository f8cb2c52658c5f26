#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "decks/census/marks.hpp"
#include "engine/tables/tabulator.hpp"

namespace twentyfour::detail {

/// A sum on the smaller side is not even used as a-b. In (x+y)-b the smaller of x and y can be
/// added last, and a smaller cut finds that. The rest may then be 0, so this needs a zero to be
/// legal or the other cards to be optional.
inline MovePlan plan_under(const Rules& rules, bool small_is_left) {
  MovePlan plan = MovePlan::under(rules, small_is_left);
  if (rules.order == Order::any && rules.operators == Operators{} &&
      (rules.use == Use::any || rules.arithmetic != Arithmetic::positive)) {
    plan.for_sum = plan.for_sum.without(additive_moves);
  }
  return plan;
}

/// Marks the targets that a cut makes: forwards from the values or backwards from the targets that
/// are still missing, whichever is less work.
template <typename Domain>
class TargetMarker {
 public:
  using Value = typename Domain::Value;
  using Values = std::span<const Value>;

  TargetMarker(const Domain& domain, Tabulator<Domain>& tabulator, Marks& marks)
      : domain_(domain), tabulator_(tabulator), marks_(marks) {}

  void mark(Values values) {
    const auto [first, last] = marks_.targets();
    for (const Value& value : values) {
      if (const auto whole = Domain::whole_between(value, first, last)) {
        marks_.mark(static_cast<std::int64_t>(*whole));
      }
    }
  }

  void mark(std::span<const CutTables<Domain>> cuts) {
    // Low targets fill first, and a narrow window spares most of the marking.
    Range window = marks_.targets();
    for (const CutTables<Domain>& cut : cuts) {
      if (!marks_.narrow(window)) return;
      mark(cut, window);
    }
  }

 private:
  /// How many steps forwards cost as much as one backwards. The vector kernel takes many at once.
  std::size_t steps_per_lookup() const {
    if constexpr (std::is_same_v<Value, std::int32_t>) {
      if (domain_.lowest() >= 0) return 32;
    }
    return 2;
  }

  void mark(const CutTables<Domain>& cut, Range window) {
    const auto mark_all = [this](Values values) { mark(values); };
    const std::size_t few = cut.large->size() / steps_per_lookup();
    if (!marks_.misses_fewer_than(few)) return tabulator_.join(cut, window, mark_all);
    for (const auto& [values, moves] : cut.small->groups(cut.plan)) {
      for (const Value& a : values) {
        if (Domain::is_zero(a)) {
          tabulator_.join({&a, 1}, cut.large->values(), moves, window, mark_all);
        } else {
          tabulator_.meter().spend(4 * few);
          mark_backwards(a, moves, cut);
        }
      }
    }
  }

  bool makes(const CutTables<Domain>& cut, const Value& b) {
    if (!cut.large_filter->may_contain(b)) return false;
    tabulator_.meter().spend(cut.large->size() / 4);
    return cut.large->index_of(b).has_value();
  }

  void mark_backwards(const Value& a, Moves moves, const CutTables<Domain>& cut) {
    marks_.mark_missing_if([&](std::int64_t target) {
      const auto value = domain_.from_number(target);
      return value && any_move(moves, [&](auto move) {
               Value b = {};
               return undo<move()>(domain_, a, *value, b) && makes(cut, b);
             });
    });
  }

  const Domain domain_;
  Tabulator<Domain>& tabulator_;
  Marks& marks_;
};

}  // namespace twentyfour::detail
