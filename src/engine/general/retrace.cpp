#include "engine/general/retrace.hpp"

#include <algorithm>
#include <bit>
#include <string>
#include <utility>

#include "engine/general/inverses.hpp"
#include "engine/general/numerals.hpp"

namespace twentyfour::detail::general {
namespace {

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

bool has_few_cards(CardSet set) {
  return static_cast<std::size_t>(std::popcount(set)) <= most_cards_for_cheapest;
}

/// Answers one question. Each `try_` function returns true once there is no need to go on.
class Retracer {
 public:
  Retracer(ValueTables& tables, const Question& question, bool cheapest)
      : tables_(tables), rules_(tables.subset().rules), question_(question), cheapest_(cheapest) {}

  std::optional<Found> answer() && {
    search();
    return std::move(best_);
  }

 private:
  void search() {
    const CardSet set = question_.set;
    const Number& value = question_.value;
    tables_.add_effort(set, 1);
    tables_.meter().spend(4);
    if (const CostTable* table = tables_.table_if_worthwhile(set)) {
      const std::optional<Cost> least = table->find(value);
      if (!least || *least > question_.most_cost) return;
      if (seeks_cheapest() && !rules_.brackets) question_.most_cost = least_cost_ = *least;
    }
    if (try_leaf() || !tables_.admits(value) || !tables_.may_reach(set, value) || try_numerals())
      return;
    for (const Pairing& pairing : tables_.pairings(set)) {
      if (try_pairing(pairing)) return;
    }
    for (const Operation& operation : tables_.one_operand_operations()) {
      if (try_one_operand(operation)) return;
    }
  }

  bool seeks_cheapest() const { return cheapest_ && has_few_cards(question_.set); }

  std::optional<Found> ask(const Question& question) const {
    return Retracer(tables_, question, cheapest_).answer();
  }

  int brackets_around(Precedence precedence) const {
    return rules_.brackets && precedence < question_.loosest ? 1 : 0;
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

  /// The card or the numeral that writes one of the set's bare values at this cost.
  Expression spelled(CardSet set, const Number& value, Cost cost) const {
    Expression bare(value);
    if (cost == 0) return bare;
    for_each_numeral(tables_.digits_of(set), rules_, [&](const std::string& numeral, Cost own) {
      const bool fits = own + cost_of(value) == cost && numeral_value(numeral).value == value;
      if (fits) bare = Expression::numeral(numeral);
      return fits;
    });
    return bare;
  }

  bool try_numerals() {
    const Number& value = question_.value;
    // Many digits have too many numerals to list for a value that is plainly not one of them.
    const bool may_be_one =
        rules_.extras.point || (rules_.extras.join && value.is_whole() &&
                                std::ssize(value.to_string()) == std::popcount(question_.set));
    const auto cost = may_be_one ? tables_.bare_values(question_.set).find(value) : std::nullopt;
    return cost && keep({spelled(question_.set, value, *cost), *cost});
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
    const CostTable& values = tables_.table(set);
    tables_.add_effort(question_.set, values.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
      tables_.meter().spend(1);
      if (visit(values.value(index))) return true;
    }
    return false;
  }

  bool try_one_operand(const Operation& step) {
    const OperatorRow& row = *step.row;
    const Candidates candidates = undo(row.op, 0, true, question_.value);
    if (candidates.value.failure == Failure::too_large) {
      tables_.note_overflow(question_.set, row.op, 0, question_.value);
    }
    return any_of(candidates, question_.set, [&](const Number& operand) {
      for (const Question* link = &question_; link != nullptr; link = link->outer) {
        // A root that changes nothing may still save a pair of brackets: sqrt(4-4)*7.
        const bool same_place = !rules_.brackets || link->loosest == row.loosest_right();
        if (same_place && link->value == operand) return false;
      }
      if (cost_left(step) < 0 || brackets_left(step) < 0 || !gives_value(step.apply(0, operand)))
        return false;
      auto found = ask({question_.set, operand, cost_left(step), brackets_left(step),
                        row.loosest_right(), &question_});
      return found && keep_step(Expression(row.op, std::move(found->expression)), step, found->cost,
                                found->brackets);
    });
  }

  bool gives_value(const Calculated& result) const {
    return result && result.value == question_.value;
  }

  bool try_pairing(const Pairing& pairing) {
    const CostTable& listed = tables_.listed_values(pairing);
    for (std::size_t index = 0; index < listed.size(); ++index) {
      if (listed.cost(index) > question_.most_cost) continue;
      tables_.add_effort(question_.set, pairing.placings.size());
      tables_.meter().spend(pairing.placings.size());
      for (const Placing& placing : pairing.placings) {
        if (tables_.rules_out(placing.operation.row->op, listed.value(index), question_.value) &&
            !is_one_card(pairing.asked))
          continue;
        if (try_listed({pairing, placing, listed.value(index), listed.cost(index)})) return true;
      }
    }
    return false;
  }

  /// A last step, of which one operand is chosen.
  struct HalfStep {
    const Pairing& pairing;
    const Placing& placing;
    const Number& listed;
    Cost listed_cost;
  };

  bool try_listed(const HalfStep& half) {
    const auto& [step, listed_is_left] = half.placing;
    if (half.listed_cost > cost_left(step) || brackets_left(step) < 0) return false;
    const bool signs = step.negated != Operation::Negated::neither;
    const bool signs_listed = signs && (step.negated == Operation::Negated::left) == listed_is_left;
    Candidates candidates =
        undo(step.row->op, signs_listed ? Parts::negated(half.listed) : half.listed, listed_is_left,
             question_.value);
    if (signs && !signs_listed) candidates.value.value = Parts::negated(candidates.value.value);
    const CardSet asked = half.pairing.asked;
    if (candidates.value.failure == Failure::too_large) {
      tables_.note_overflow(asked, step.row->op, half.listed, question_.value);
    }
    return any_of(candidates, asked, [&](const Number& other) {
      // Nearly every candidate ends here, before a question is set up for it.
      if (!is_one_card(asked) && !tables_.admits(other)) return false;
      const CostTable* table = tables_.table_if_built(asked);
      return (table == nullptr || table->find(other)) && try_operands(half, other);
    });
  }

  /// Works the step forwards. If it gives the value, looks for an expression for each operand.
  ///
  /// The two operands share the brackets that are left, and every share is tried. With two pairs
  /// left, the listed operand may use none, then one, then both, and the other has the rest. Where
  /// the rules do not limit brackets none is counted, so the loop runs once.
  bool try_operands(const HalfStep& half, const Number& other) {
    const Operation& step = half.placing.operation;
    const Calculated result = half.placing.apply(half.listed, other);
    if (result.failure == Failure::too_large) {
      tables_.note_overflow(question_.set, step.row->op, half.listed, other);
    }
    if (!gives_value(result)) return false;
    for (int share = 0; share <= brackets_left(step); ++share) {
      const auto asked =
          ask({half.pairing.asked, other, cost_left(step) - half.listed_cost,
               brackets_left(step) - share, half.placing.loosest(false, half.pairing.asked)});
      // The next round would leave it fewer brackets still.
      if (!asked) return false;
      const auto listed = find_listed(half, share, cost_left(step) - asked->cost);
      if (listed && keep_pair(half.placing, *listed, *asked)) return true;
    }
    return false;
  }

  std::optional<Found> find_listed(const HalfStep& half, int most_brackets, Cost spare_cost) const {
    const CardSet set = half.pairing.listed;
    // From left to right, each step takes in a card or a numeral, which needs no search.
    if (rules_.shape != Shape::any) {
      return Found{spelled(set, half.listed, half.listed_cost), half.listed_cost};
    }
    // The table's cost takes no account of brackets, so under a limit a dearer form may be needed.
    const Cost most_cost = rules_.brackets ? spare_cost : half.listed_cost;
    return ask({set, half.listed, most_cost, most_brackets, half.placing.loosest(true, set)});
  }

  bool keep_pair(const Placing& placing, const Found& listed, const Found& asked) {
    const Operation& step = placing.operation;
    Expression left = (placing.listed_is_left ? listed : asked).expression;
    Expression right = (placing.listed_is_left ? asked : listed).expression;
    if (step.negated == Operation::Negated::left) left = Expression(Operator::negate, left);
    if (step.negated == Operation::Negated::right) right = Expression(Operator::negate, right);
    return keep_step(Expression(std::move(left), step.row->op, right), step,
                     listed.cost + asked.cost, listed.brackets + asked.brackets);
  }

  ValueTables& tables_;
  const Rules& rules_;
  /// Its cost falls as answers are found.
  Question question_;
  bool cheapest_;
  Cost own_cost_ = cost_of(question_.value);
  Cost least_cost_ = 0;
  std::optional<Found> best_;
};

}  // namespace

std::optional<Expression> retrace(ValueTables& tables, std::span<const CardSet> sets,
                                  const Number& value, bool cheapest) {
  const RuleSubset& subset = tables.subset();
  if (subset.mirrored && value.numerator() < 0) {
    auto size = retrace(tables, sets, Parts::negated(value), cheapest);
    if (!size) return std::nullopt;
    return Expression(Operator::negate, *std::move(size));
  }
  // No expression that a search can reach has more, and the count then fits an int.
  constexpr std::size_t plenty = 64;
  const auto brackets = static_cast<int>(std::min(subset.rules.brackets.value_or(0), plenty));
  std::optional<Expression> best;
  Cost most_cost = subset.most_cost;
  for (const CardSet set : sets) {
    auto found = Retracer(tables, {set, value, most_cost, brackets}, cheapest).answer();
    if (!found) continue;
    best = std::move(found->expression);
    most_cost = found->cost - 1;
    if (!cheapest || !has_few_cards(set)) break;
  }
  return best;
}

}  // namespace twentyfour::detail::general
