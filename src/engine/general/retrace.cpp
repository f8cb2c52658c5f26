// The backward direction under one subset of the rules. A value of a set is a card, a numeral, or
// the result of some last step. That step has one operand, made by the same set, or two, which
// share the set in some pairing. Undoing it loses no operand, so "no" is a proof. Nothing is
// regrouped or left out on the grounds that another form has the same value, as that form might
// break a limit.
//
// Tables only rule values out, so the answer does not depend on which of them were built.

#include <algorithm>
#include <bit>
#include <utility>

#include "base/parallel.hpp"
#include "engine/general/exclusions.hpp"
#include "engine/general/inverses.hpp"
#include "engine/general/value_tables.hpp"

namespace twentyfour::detail::general {
namespace {

/// Threads cut the list of each pairing into this many parts, each of which is a task.
constexpr std::size_t parts_per_pairing = 16;

// What these take, in the steps by which the cost of a table is reckoned.
constexpr std::uint64_t effort_of_pairing = 12;
constexpr std::uint64_t effort_of_exact_step = 3;

struct Found {
  Expression expression;
  Cost cost = 0;
  /// With the pair around it, if its place needs one.
  int brackets = 0;
};

struct Question {
  CardSet set = 0;
  Number value = {};
  Cost most_cost = any_cost;
  int most_brackets = 0;
  /// What may stand in this place without brackets.
  Precedence loosest = Precedence::sum;
  /// The question that this one is the only operand of. A chain of those must not come round.
  const Question* outer = nullptr;
};

bool has_few_cards(CardSet set) { return std::popcount(set) <= most_cards_for_cheapest; }

/// Answers one question. Each `try_` function returns true once there is no need to go on.
class Retracer {
 public:
  Retracer(ValueTables& tables, const Question& question, Searcher searcher)
      : tables_(tables), searcher_(searcher), question_(question) {}

  std::optional<Found> answer() && {
    search();
    return std::move(best_);
  }

 private:
  void search() {
    const CardSet set = question_.set;
    const Number& value = question_.value;
    meter_.spend(4);
    const CostTable* table = tables_.table_if_worthwhile(set, meter_);
    if (table != nullptr) {
      const std::optional<Cost> least = table->find(value);
      if (!least || *least > question_.most_cost) return;
      if (seeks_cheapest() && !rules_.brackets) question_.most_cost = least_cost_ = *least;
    }
    if (try_leaf() || !tables_.admits(value) || !tables_.may_reach(set, value)) return;
    if (lacks_brackets() || try_numerals()) return;
    // Under a limit on brackets, a failure would hold only for this place.
    const bool remembers = table == nullptr && !rules_.brackets;
    if (!remembers || !tables_.is_dead_end(set, value, question_.most_cost)) {
      if (try_pairings()) return;
      if (remembers && !best_) tables_.note_dead_end(set, value, question_.most_cost);
    }
    for (const Operation& step : tables_.one_operand_operations()) {
      if (try_one_operand(step)) return;
    }
  }

  bool seeks_cheapest() const { return searcher_.cheapest && has_few_cards(question_.set); }

  std::optional<Found> ask(const Question& question) const {
    return Retracer(tables_, question, searcher_).answer();
  }

  int brackets_around(Precedence precedence) const {
    return rules_.brackets && precedence < question_.loosest ? 1 : 0;
  }

  /// Worked values have spent brackets already. And with none left, what stands in the place of a
  /// product is one, unless a root's own brackets hold a sum.
  bool lacks_brackets() const {
    if (!rules_.brackets) return false;
    int spare = question_.most_brackets;
    bool holds_sum = false;
    for (unsigned rest = question_.set; rest != 0; rest &= rest - 1) {
      spare -= tables_.first_leaf_of(rest).brackets;
      holds_sum = holds_sum || tables_.first_leaf_of(rest).precedence == Precedence::sum;
    }
    if (spare != 0 || question_.loosest == Precedence::sum || rules_.extras.sqrt) return spare < 0;
    return holds_sum || !may_be_product(tables_.cards_of(question_.set), rules_, question_.value);
  }

  /// What is left for the operands of a last step.
  Cost cost_left(const Operation& step) const {
    return question_.most_cost - step.cost - own_cost_;
  }
  int brackets_left(const Operation& step) const {
    return question_.most_brackets - brackets_around(step.row->precedence);
  }

  bool keep(Found found) {
    if (found.cost > question_.most_cost || found.brackets > question_.most_brackets) return false;
    question_.most_cost = found.cost - 1;
    best_ = std::move(found);
    return !seeks_cheapest() || best_->cost <= least_cost_;
  }

  bool keep_step(Expression expression, const Operation& step, Cost operands, int brackets) {
    return keep({std::move(expression), operands + step.cost + own_cost_,
                 brackets + brackets_around(step.row->precedence)});
  }

  bool try_leaf() {
    const Leaf& leaf = tables_.first_leaf_of(question_.set);
    const int brackets = rules_.brackets ? leaf.brackets + brackets_around(leaf.precedence) : 0;
    return is_one_card(question_.set) && leaf.value == question_.value &&
           keep({Expression(leaf.value), 0, brackets});
  }

  bool try_numerals() {
    const Number& value = question_.value;
    // Many digits have too many numerals to list for a value that is plainly not one of them.
    const bool may_be_one =
        rules_.extras.point || (rules_.extras.join && value.is_whole() &&
                                std::ssize(value.to_string()) == std::popcount(question_.set));
    const auto cost =
        may_be_one ? tables_.bare_values(question_.set, meter_).find(value) : std::nullopt;
    return cost && keep({tables_.spelled(question_.set, value, *cost), *cost});
  }

  /// Offers `visit` each candidate, and each value of `set` if they are open.
  template <typename Visit>
  bool any_of(const Candidates& candidates, CardSet set, Visit visit) {
    if (candidates.value && visit(candidates.value.value)) return true;
    if (candidates.value && candidates.or_negated && visit(Parts::negated(candidates.value.value)))
      return true;
    for (std::int64_t whole = candidates.wholes.first; whole <= candidates.wholes.last; ++whole) {
      tables_.add_effort(question_.set, 1);
      if (visit(whole)) return true;
    }
    if (!candidates.open) return false;
    const CostTable& values = tables_.table(set, meter_);
    tables_.add_effort(question_.set, values.size());
    return std::ranges::any_of(values.values(), [&](const Number& value) {
      meter_.spend(1);
      return visit(value);
    });
  }

  bool try_one_operand(const Operation& step) {
    const OperatorRow& row = *step.row;
    const Candidates candidates = undo(row.op, 0, true, question_.value);
    tables_.note_any_overflow(candidates.value, question_.set, row.op, 0, question_.value);
    return any_of(candidates, question_.set, [&](const Number& operand) {
      for (const Question* link = &question_; link != nullptr; link = link->outer) {
        // A root that changes nothing may still save a pair of brackets: sqrt(4-4)*7.
        const bool same_place = !rules_.brackets || link->loosest == row.loosest_right();
        if (same_place && link->value == operand) return false;
      }
      if (cost_left(step) < 0 || brackets_left(step) < 0) return false;
      const Calculated result = step.apply(0, operand);
      if (!result || result.value != question_.value) return false;
      auto found = ask({question_.set, operand, cost_left(step), brackets_left(step),
                        row.loosest_right(), &question_});
      return found && keep_step(Expression(row.op, std::move(found->expression)), step, found->cost,
                                found->brackets);
    });
  }

  /// Once they have taken long enough, threads scout the rest.
  bool try_pairings() {
    const auto pairings = tables_.pairings(question_.set, meter_);
    const Fingerprint wanted(question_.value);
    const std::uint64_t start = meter_.spent();
    const std::size_t tasks = pairings.size() * parts_per_pairing;
    const auto scout = [&](std::size_t task, Meter& meter) {
      Retracer other(tables_, question_, {meter, searcher_.cheapest});
      const std::size_t part = task % parts_per_pairing;
      other.try_parts(pairings[task / parts_per_pairing], part, part + 1, wanted);
      return other.best_.has_value();
    };
    for (std::size_t task = 0; task < tasks; task += parts_per_pairing - task % parts_per_pairing) {
      if (searcher_.may_share && meter_.spent() - start > work_worth_threads &&
          tables_.suit_threads()) {
        task = first_open_task(task, tasks, meter_.budget(), scout);
        if (task == tasks) break;
      }
      if (try_parts(pairings[task / parts_per_pairing], task % parts_per_pairing, parts_per_pairing,
                    wanted))
        return true;
    }
    return false;
  }

  bool try_parts(const Pairing& pairing, std::size_t first, std::size_t last,
                 const Fingerprint& wanted) {
    const CostTable& listed = tables_.listed_values(pairing, meter_);
    const auto start_of = [&listed](std::uint64_t part) {
      return static_cast<std::size_t>(listed.size() * part / parts_per_pairing);
    };
    const std::size_t end = start_of(last);
    const auto fingerprints = listed.fingerprints().first(end);
    StepKinds placed = 0;
    for (const Operation& step : pairing.operations) placed |= step.kind;
    std::size_t index = start_of(first);
    std::uint64_t exact_steps = 0;
    bool done = false;
    for (; index < end && !done; ++index) {
      const CostTable* asked = tables_.table_if_built(pairing.asked);
      const auto [skipped, kinds] =
          tables_.screen().first_backwards(fingerprints.subspan(index), wanted,
                                           asked != nullptr ? &asked->filter() : nullptr, placed);
      index += skipped;
      meter_.spend(skipped + 1);
      if (kinds == 0 || listed.cost(index) > question_.most_cost) continue;
      for (const Operation& step : pairing.operations) {
        if (done || (step.kind & kinds) == 0) continue;
        ++exact_steps;
        meter_.spend(effort_of_exact_step);
        done = try_listed({pairing, step, listed.value(index), listed.cost(index)});
      }
    }
    tables_.add_effort(question_.set, effort_of_pairing + (index - start_of(first)) / 2 +
                                          exact_steps * effort_of_exact_step);
    return done;
  }

  /// A last step, of which one operand is chosen.
  struct HalfStep {
    const Pairing& pairing;
    const Operation& step;
    const Number& listed;
    Cost listed_cost;
  };

  bool try_listed(const HalfStep& half) {
    const Operation& step = half.step;
    if (half.listed_cost > cost_left(step) || brackets_left(step) < 0) return false;
    const bool signs_listed = step.listed_is_left ? step.negates_left : step.negates_right;
    const bool signs_other = step.listed_is_left ? step.negates_right : step.negates_left;
    Candidates candidates =
        undo(step.row->op, signs_listed ? Parts::negated(half.listed) : half.listed,
             step.listed_is_left, question_.value);
    if (signs_other) candidates.value.value = Parts::negated(candidates.value.value);
    const CardSet asked = half.pairing.asked;
    tables_.note_any_overflow(candidates.value, asked, step.row->op, half.listed, question_.value);
    return any_of(candidates, asked, [&](const Number& other) {
      // Nearly every candidate ends here, before a question is set up for it.
      if (!is_one_card(asked) && !tables_.admits(other)) return false;
      const CostTable* table = tables_.table_if_built(asked);
      const std::optional<Cost> least = table == nullptr ? 0 : table->find(other);
      return least && half.listed_cost + *least <= cost_left(step) && try_operands(half, other);
    });
  }

  /// Works the step forwards. If it gives the value, looks for an expression for each operand.
  ///
  /// The two operands share the brackets that are left, and every share is tried. With two pairs
  /// left, the listed operand may use none, then one, then both, and the other has the rest. Where
  /// the rules do not limit brackets none is counted, so the loop runs once.
  bool try_operands(const HalfStep& half, const Number& other) {
    const Operation& step = half.step;
    const Calculated result = step.apply(half.listed, other);
    tables_.note_any_overflow(result, question_.set, step.row->op, half.listed, other);
    if (!result || result.value != question_.value) return false;
    for (int share = 0; share <= brackets_left(step); ++share) {
      const auto asked =
          ask({half.pairing.asked, other, cost_left(step) - half.listed_cost,
               brackets_left(step) - share, step.loosest(false, half.pairing.asked)});
      // The next round would leave it fewer brackets still.
      if (!asked) return false;
      const auto listed = find_listed(half, share, cost_left(step) - asked->cost);
      if (listed && keep_pair(step, *listed, *asked)) return true;
    }
    return false;
  }

  std::optional<Found> find_listed(const HalfStep& half, int most_brackets, Cost spare_cost) const {
    const CardSet set = half.pairing.listed;
    // From left to right, each step takes in a card or a numeral, which needs no search.
    if (rules_.shape != Shape::any) {
      return Found{tables_.spelled(set, half.listed, half.listed_cost), half.listed_cost};
    }
    // The table's cost takes no account of brackets, so under a limit a dearer form may be needed.
    const Cost most_cost = rules_.brackets ? spare_cost : half.listed_cost;
    return ask({set, half.listed, most_cost, most_brackets, half.step.loosest(true, set)});
  }

  bool keep_pair(const Operation& step, const Found& listed, const Found& asked) {
    Expression left = (step.listed_is_left ? listed : asked).expression;
    Expression right = (step.listed_is_left ? asked : listed).expression;
    if (step.negates_left) left = Expression(Operator::negate, left);
    if (step.negates_right) right = Expression(Operator::negate, right);
    return keep_step(Expression(std::move(left), step.row->op, right), step,
                     listed.cost + asked.cost, listed.brackets + asked.brackets);
  }

  ValueTables& tables_;
  const Rules& rules_ = tables_.subset().rules;
  Searcher searcher_;
  Meter& meter_ = searcher_.meter;
  /// Its cost falls as answers are found.
  Question question_;
  Cost own_cost_ = cost_of(question_.value);
  Cost least_cost_ = 0;
  std::optional<Found> best_;
};

}  // namespace

std::optional<Expression> retrace(ValueTables& tables, std::span<const CardSet> sets,
                                  const Number& value, Searcher searcher) {
  const RuleSubset& subset = tables.subset();
  if (subset.mirrored && value.numerator() < 0) {
    auto size = retrace(tables, sets, Parts::negated(value), searcher);
    if (!size) return std::nullopt;
    return Expression(Operator::negate, *std::move(size));
  }
  // No expression that a search can reach has more, and the count then fits an int.
  constexpr std::size_t plenty = 64;
  const auto brackets = static_cast<int>(std::min(subset.rules.brackets.value_or(0), plenty));
  std::optional<Expression> best;
  Cost most_cost = subset.most_cost;
  for (const CardSet set : sets) {
    auto found = Retracer(tables, {set, value, most_cost, brackets}, searcher).answer();
    if (!found) continue;
    best = std::move(found->expression);
    most_cost = found->cost - 1;
    if (!searcher.cheapest || !has_few_cards(set)) break;
  }
  return best;
}

}  // namespace twentyfour::detail::general
