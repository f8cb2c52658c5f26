#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "decks/marks.hpp"
#include "engine/tables/tabulator.hpp"

namespace twentyfour::detail {

/// Whether a term or factor can always be moved to the last step. The rest of a sum may then be 0,
/// so this needs a zero to be legal or the other cards to be optional.
inline bool regroups_under(const Rules& rules) {
  return rules.order == Order::any && rules.operators == Operators{} &&
         (rules.use == Use::any || rules.arithmetic != Arithmetic::positive);
}

/// In (x+y)-b, the smaller of x and y can be added last, and a smaller cut finds that.
inline MovePlan plan_under(const Rules& rules, bool small_is_left) {
  MovePlan plan = MovePlan::under(rules, small_is_left);
  if (regroups_under(rules)) plan.for_sum = plan.for_sum.without(additive_moves);
  return plan;
}

/// A cut, with what a Marker needs besides its tables.
template <typename Domain>
struct CutSides : CutTables<Domain> {
  /// Of the larger side.
  const Filter<Domain>* filter = nullptr;
  /// Whether each side has a term or factor that a smaller cut moves to the last step.
  bool regroups = false;
};

/// Marks the targets that a cut makes: forwards from the values or backwards from the targets that
/// are still missing, whichever is less work.
template <typename Domain>
class Marker {
 public:
  using Value = typename Domain::Value;
  using Values = std::span<const Value>;

  Marker(const Domain& domain, Tabulator<Domain>& tabulator, Marks& marks)
      : domain_(domain), tabulator_(tabulator), marks_(marks) {}

  void mark(Values values) {
    const auto [first, last] = marks_.targets();
    for (const Value& value : values) {
      if (const auto whole = Domain::whole_between(value, first, last)) {
        marks_.mark(static_cast<std::int64_t>(*whole));
      }
    }
  }

  void mark(std::span<const CutSides<Domain>> cuts) {
    // Low targets fill first, and a narrow window spares most of the marking.
    Range window = marks_.targets();
    for (const CutSides<Domain>& cut : cuts) {
      if (!marks_.narrow(window)) return;
      mark(cut, window);
    }
  }

  /// As Tabulator::join, less what smaller cuts find. If the cut regroups, that leaves products to
  /// add, sums to multiply, and sums to divide by: (x*y)/a may have no other form in whole numbers.
  template <typename Consume>
  void join(const CutSides<Domain>& cut, Range window, Consume consume) {
    if (!cut.regroups) return tabulator_.join(cut, window, consume);
    const auto [small_sums, small_products] = cut.small->groups(cut.plan);
    const auto [large_sums, large_products] = cut.large->groups(cut.plan);
    const auto play = [&](Values as, Values bs, Moves moves) {
      tabulator_.join(as, bs, moves, window, consume);
    };
    play(small_products.values, large_products.values, additive_moves);
    play(small_sums.values, large_sums.values, Move::b_times_a);
    play(cut.small->values(), large_sums.values, Move::a_over_b);
    // The kernel makes a pass for each divisor, or for each dividend that reaches the window.
    if (4 * small_sums.values.size() < cut.large->size()) {
      play(small_sums.values, cut.large->values(), Move::b_over_a);
    } else {
      play(cut.large->values(), small_sums.values, Move::a_over_b);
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

  void mark(const CutSides<Domain>& cut, Range window) {
    const auto mark_all = [this](Values values) { mark(values); };
    const std::size_t few = cut.large->size() / steps_per_lookup();
    if (!marks_.misses_fewer_than(few)) return join(cut, window, mark_all);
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

  bool makes(const CutSides<Domain>& cut, const Value& b) {
    if (!cut.filter->may_contain(b)) return false;
    tabulator_.meter().spend(cut.large->size() / 4);
    return cut.large->index_of(b).has_value();
  }

  void mark_backwards(const Value& a, Moves moves, const CutSides<Domain>& cut) {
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
