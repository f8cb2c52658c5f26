#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "engine/fast/proofs.hpp"
#include "engine/general/rule_subset.hpp"

// The forward direction under one subset of the rules: what is known of each set of cards, and what
// is worth building.
//
// A table holds every value of its set, with the least cost. It takes no account of brackets, so
// under a limit on those it may hold too much. As in the fast search, a set gets its table once the
// effort spent on searching it backwards nears what the table would cost.
//
// Several threads may use it at once, each with a meter of its own.
namespace twentyfour::detail::general {

/// A way to share a set between the operands of its last step. The values of one side are listed,
/// and the other is asked for what each of them needs.
struct Pairing {
  CardSet listed;
  CardSet asked;
  std::span<const Operation> operations;
};

class ValueTables {
 public:
  /// `hand` has a card for each leaf, and equal ones just where the leaves are equal.
  ValueTables(const RuleSubset& subset, std::span<const Leaf> leaves, const Hand& hand,
              Budget& budget);

  const RuleSubset& subset() const { return subset_; }
  const StepScreen& screen() const { return screen_; }
  std::span<const Operation> one_operand_operations() const { return one_operand_; }
  const Leaf& first_leaf_of(unsigned set) const {
    return leaves_[static_cast<std::size_t>(std::countr_zero(set))];
  }

  /// Whether the subset allows a step with this result.
  bool admits(const Number& result) const {
    if (result.numerator() < least_numerator_ || size_of(result) > largest_) return false;
    return result.is_whole() ||
           (has_fractions_ && (result.is_rational() || subset_.rules.extras.sqrt));
  }
  /// False only if the set's cards are too small to make it, or have the wrong signs.
  bool may_reach(CardSet set, const Number& value);
  std::span<const Number> cards_of(CardSet set) { return facts(set).cards; }

  /// The values that the set has with no operator: its card, and its numerals.
  const CostTable& bare_values(CardSet set, Meter& meter);
  /// The card or the numeral that writes one of those at this cost.
  Expression spelled(CardSet set, const Number& value, Cost cost) const;

  std::span<const Pairing> pairings(CardSet set, Meter& meter) {
    return facts(set).pairings.get(budget_, [&] { return list_pairings(set, meter); });
  }
  const CostTable& listed_values(const Pairing& pairing, Meter& meter) {
    return subset_.rules.shape == Shape::any ? table(pairing.listed, meter)
                                             : bare_values(pairing.listed, meter);
  }

  /// The set's table, whatever it costs.
  const CostTable& table(CardSet set, Meter& meter) {
    return facts(set).table.get(budget_, [&] { return build(set, meter); });
  }
  /// The set's table if it has one or has now earned one, else null.
  const CostTable* table_if_worthwhile(CardSet set, Meter& meter);
  const CostTable* table_if_built(CardSet set) { return facts(set).table.if_made(); }
  void add_effort(CardSet set, std::uint64_t steps) { facts(set).effort += steps; }

  /// Whether it is known that no last step with two operands gives the set this value. Half of all
  /// questions recur, as v-a-b is v-b-a, and what failed once fails again at no greater cost.
  bool is_dead_end(CardSet set, const Number& value, Cost most_cost);
  /// Remembers it, if memory is plentiful.
  void note_dead_end(CardSet set, const Number& value, Cost most_cost);

  /// Notes it if `result`, of a step on these operands for `set`, overflowed.
  void note_any_overflow(const Calculated& result, CardSet set, Operator op, const Number& first,
                         const Number& second);
  /// Whether a step was skipped that the rules may allow, so that finding nothing proves nothing.
  bool overflowed() const { return overflowed_; }
  /// Whether there are threads to use, and no step can overflow. Which steps do would depend on
  /// which tables were built, and so on the threads' timing.
  bool suit_threads() {
    return std::min(screen_.most_bits, bits_of(largest_part(hand_.all()))) <= 62 &&
           budget_.threads() > 1;
  }

 private:
  struct Facts {
    Lazy<CostTable> table;
    Lazy<CostTable> bare_values;
    std::mutex dead_ends_mutex;
    std::unique_ptr<CostTable> dead_ends;
    Lazy<std::vector<Pairing>> pairings;
    /// For each root from the first to the eighth, what no part under it passes.
    std::array<Int128, 4> bounds = {};
    std::vector<Number> cards;
    Window range = no_values;
    /// What its table took, if it was weighed up first.
    std::atomic<std::uint64_t> steps = 0;
    std::atomic<std::uint64_t> effort = 0;
    std::atomic<std::uint64_t> effort_weighed = 0;
  };

  Facts& facts(CardSet set) {
    return facts_[set].get(budget_, [this, set] { return first_facts(set); });
  }
  Int128 largest_part(CardSet set) { return facts(set).bounds[subset_.rules.extras.sqrt ? 3 : 0]; }
  std::unique_ptr<Facts> first_facts(CardSet set) const;
  /// Empty unless every card of the set is a digit.
  std::string digits_of(CardSet set) const;
  std::unique_ptr<std::vector<Pairing>> list_pairings(CardSet set, Meter& meter);
  std::unique_ptr<CostTable> build(CardSet set, Meter& meter);
  bool build_within(CardSet set, std::uint64_t& allowance, Meter& meter);
  void join(CardSet set, const Pairing& pairing, CostTable& values, Meter& meter);
  bool offer(const Number& result, Cost cost, CostTable& values) const;
  void extend(const Number& value, Cost cost, CostTable& values, Meter& meter);

  RuleSubset subset_;
  std::span<const Leaf> leaves_;
  const Hand& hand_;
  Budget& budget_;
  Int128 largest_ = subset_.rules.max_value.value_or(int128_max);
  Int128 least_numerator_;
  bool has_fractions_ = subset_.rules.arithmetic == Arithmetic::fractions;
  StepScreen screen_;
  std::vector<Operation> one_operand_ = operations_of(subset_, 1);
  /// With the listed value on the right, on the left, and on either side.
  std::array<std::vector<Operation>, 3> two_operands_;
  std::vector<Lazy<Facts>> facts_;
  std::atomic<std::uint64_t> dead_ends_noted_ = 0;
  std::atomic<bool> overflowed_ = false;
};

/// Less work than this takes about as long as starting threads would save.
inline constexpr std::uint64_t work_worth_threads = 1U << 18U;

/// One thread's part in a backward search.
struct Searcher {
  Meter& meter;
  /// Whether the answer, and each part of it, must be the cheapest there is if it has few cards.
  bool cheapest;
  /// Whether it may start other threads, as it may not if it is one of several already.
  bool may_share = false;
};

/// An expression for `value` with just the cards of one of `sets`. Throws LimitReached.
std::optional<Expression> retrace(ValueTables& tables, std::span<const CardSet> sets,
                                  const Number& value, Searcher searcher);

}  // namespace twentyfour::detail::general
