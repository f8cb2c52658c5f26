// The values of each small set of cards are tabulated. A larger set is answered backwards: for each
// cut, each value of the small side and each operator, the large side must make one certain value.
// Unlike `solve`, this search prunes nothing, since a step such as *1 makes a way of its own.

#include "solutions/ways.hpp"

#include <algorithm>
#include <limits>

#include "solutions/card_sets.hpp"
#include "solutions/four_cards.hpp"
#include "solutions/value_tables.hpp"
#include "solutions/values.hpp"

namespace twentyfour::detail {
namespace {

constexpr double no_quota = std::numeric_limits<double>::infinity();

/// Sets of up to this many cards have their values listed, and sets of one more have a sieve.
int indexed_size(std::size_t hand_size) {
  return hand_size < 7 ? std::max(static_cast<int>(hand_size) / 2, 1) : 4;
}

template <typename Value>
class WaySearch {
 public:
  WaySearch(const Puzzle& puzzle, const Rules& rules, Arena& arena, Meter& meter)
      : rules_(rules),
        step_rule_(puzzle, rules),
        arena_(arena),
        meter_(meter),
        target_(puzzle.target),
        indexed_size_(indexed_size(puzzle.numbers.size())),
        sets_(puzzle.numbers, rules.order, arena),
        tables_(rules.operators, step_rule_, indexed_size_, sets_, arena, meter) {}

  Ways run(const Quota& quota) {
    work_quota_ = quota.work;
    if (!within_limits([&] { find_roots(quota.ways); })) note(Coverage::halted);
    if (tables_.overflowed()) note(Coverage::overflowed);
    return {parts_.items(), roots_.items(), coverage_};
  }

 private:
  using Entry = typename ValueIndex<Value>::Entry;

  /// A part that is being searched for.
  struct Question {
    Value value;
    double quota;
    const Join* joins = nullptr;
    double ways = 0;
  };

  void note(Coverage coverage) { coverage_ = std::max(coverage_, coverage); }

  void find_roots(double quota) {
    const int hand_size = sets_.size(sets_.all());
    Question whole = {target_, quota};
    for (int cards = rules_.use == Use::all ? hand_size : 1; cards <= hand_size; ++cards) {
      for (CardSet set = (1U << cards) - 1; set <= sets_.all(); ++set) {
        if (sets_.size(set) != cards || !sets_.stands_for_itself(set)) continue;
        if (is_done(whole)) return;
        if (const Part* root = find(set, target_, quota - whole.ways)) {
          roots_.push_back(root, arena_);
          whole.ways += root->ways;
        }
      }
    }
  }

  /// Null if the set cannot make the value.
  const Part* find(CardSet set, const Value& value, double quota) {
    if (sets_.size(set) > indexed_size_) {
      return step_rule_.allows(value) ? derive(set, value, quota) : nullptr;
    }
    Entry* entry = tables_.index(set).find(value);
    return entry == nullptr ? nullptr : part_of(set, *entry);
  }

  const Part* part_of(CardSet set, Entry& entry) {
    if (entry.part == nullptr) entry.part = derive(set, entry.value, no_quota);
    return entry.part;
  }

  const Part* derive(CardSet set, const Value& value, double quota) {
    Question question = {value, quota};
    if (sets_.size(set) == 1) {
      question.ways = 1;
    } else if (!within_limits([&] { try_cuts(set, question); })) {
      // Each level catches the limit, so that the levels above can still use what it found.
      note(Coverage::halted);
    }
    if (question.ways == 0) return nullptr;
    return parts_.add(value.number(), question.joins, question.ways, sets_.size(set), arena_);
  }

  bool is_done(const Question& question) {
    if (question.quota == no_quota) return false;
    const bool full = question.ways >= question.quota || meter_.spent() > work_quota_;
    if (full) note(Coverage::sampled);
    return full || coverage_ == Coverage::halted;
  }

  void try_cuts(CardSet set, Question& question) {
    for (const Cut& cut : sets_.cuts(set)) {
      if (is_done(question)) return;
      const std::span<Entry> entries = tables_.index(cut.small).entries();
      meter_.spend(entries.size() * 6);
      if (sets_.size(cut.large) > indexed_size_ + 1) {
        try_steps(question, cut, entries,
                  [this](Value needed) { return step_rule_.allows(needed); });
      } else {
        const Sieve sieve = tables_.sieve(cut.large);
        try_steps(question, cut, entries,
                  [sieve](Value needed) { return sieve.may_hold(needed.hash()); });
      }
    }
  }

  /// The inner loop. `may_make` cheaply rules out most values that the large side cannot make.
  template <typename MayMake>
  [[gnu::flatten]] void try_steps(Question& question, const Cut cut, std::span<Entry> entries,
                                  MayMake may_make) {
    for (Entry& small : entries) {
      const auto attempt = [&](const std::optional<Value>& needed, Operator op, bool small_leads) {
        if (!needed) return note(Coverage::overflowed);
        if (may_make(*needed)) join(question, cut, small, *needed, op, small_leads);
      };
      invert_sums(question.value, small.value, cut, attempt);
      if (question.value.is_zero()) {
        try_absorbing(question, cut, small);
      } else if (!small.value.is_zero()) {
        invert_products(question.value, small.value, cut, attempt);
      }
    }
  }

  template <typename Attempt>
  void invert_sums(Value goal, Value known, const Cut& cut, Attempt attempt) const {
    if (rules_.operators.add) {
      attempt(goal.apply(Operator::subtract, known), Operator::add, !cut.large_may_lead);
    }
    if (!rules_.operators.subtract) return;
    if (cut.large_may_lead) attempt(goal.apply(Operator::add, known), Operator::subtract, false);
    if (cut.small_may_lead)
      attempt(known.apply(Operator::subtract, goal), Operator::subtract, true);
  }

  template <typename Attempt>
  void invert_products(Value goal, Value known, const Cut& cut, Attempt attempt) const {
    if (rules_.operators.multiply) {
      attempt(goal.apply(Operator::divide, known), Operator::multiply, !cut.large_may_lead);
    }
    if (!rules_.operators.divide) return;
    if (cut.large_may_lead) attempt(goal.apply(Operator::multiply, known), Operator::divide, false);
    if (cut.small_may_lead) attempt(known.apply(Operator::divide, goal), Operator::divide, true);
  }

  /// Makes a zero by multiplying or dividing a zero by one more card.
  [[gnu::noinline]] void try_absorbing(Question& question, const Cut& cut, Entry& small) {
    if (sets_.size(cut.small) != 1) return;
    const auto absorb = [&](const Value& large, bool small_leads) {
      const bool may_lead = small_leads ? cut.small_may_lead : cut.large_may_lead;
      if (rules_.operators.multiply) {
        join(question, cut, small, large, Operator::multiply, !cut.large_may_lead);
      } else if (rules_.operators.divide && may_lead &&
                 !(small_leads ? large : small.value).is_zero()) {
        join(question, cut, small, large, Operator::divide, small_leads);
      }
    };
    absorb(question.value, false);
    // Of two cards, either may be the zero.
    if (sets_.size(cut.large) == 1 && small.value.is_zero() && sets_.card(cut.large) != 0) {
      absorb(Value(sets_.card(cut.large)), true);
    }
  }

  /// Adds the step to the question's joins, if the large side can make what is needed.
  [[gnu::noinline]] void join(Question& question, const Cut& cut, Entry& small, Value needed,
                              Operator op, bool small_leads) {
    if (is_done(question)) return;
    const Part* large_part = find(cut.large, needed, question.quota - question.ways);
    const Part* small_part = large_part == nullptr ? nullptr : part_of(cut.small, small);
    if (small_part == nullptr) return;
    question.joins = std::construct_at(
        arena_.allocate<Join>(1), small_leads ? Join{small_part, large_part, question.joins, op}
                                              : Join{large_part, small_part, question.joins, op});
    question.ways += small_part->ways * large_part->ways;
  }

  Rules rules_;
  StepRule step_rule_;
  Arena& arena_;
  Meter& meter_;
  Value target_;
  int indexed_size_;
  CardSets sets_;
  ValueTables<Value> tables_;
  std::uint64_t work_quota_ = 0;
  Coverage coverage_ = Coverage::whole;
  PartList parts_;
  ArenaList<const Part*> roots_;
};

}  // namespace

Ways find_ways(const Puzzle& puzzle, const Rules& rules, const Quota& quota, Arena& arena,
               Meter& meter) {
  Ways ways = {.coverage = Coverage::halted};
  within_limits([&] {
    if (is_four_card_puzzle(puzzle, rules)) {
      ways = four_card_ways(puzzle, rules, arena);
    } else if (LooseValue::suits(puzzle)) {
      ways = WaySearch<LooseValue>(puzzle, rules, arena, meter).run(quota);
    } else {
      ways = WaySearch<ReducedValue>(puzzle, rules, arena, meter).run(quota);
    }
  });
  return ways;
}

}  // namespace twentyfour::detail
