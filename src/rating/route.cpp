// The easiest route is the way whose steps are the least strain in all: a shortest path through the
// graph of parts. Nobody has recorded which routes people take, so the strains are judgement.

#include <algorithm>
#include <tuple>

#include "expression/fold.hpp"
#include "rating/labour.hpp"
#include "rating/rating.hpp"
#include "rules/card.hpp"
#include "rules/gate.hpp"
#include "rules/operators.hpp"
#include "twentyfour/check.hpp"

namespace twentyfour::detail {
namespace {

/// A small addition is 1.
Fixed strain_of_operator(const Step& step, bool makes_target) {
  if (step.op == Operator::add) return to_fixed(top_of(step.result) % 10 == 0 ? 0.6 : 0.75);
  if (step.op == Operator::subtract) return to_fixed(0.95);
  if (is_in_times_tables(step)) return to_fixed(0.9) - (makes_target ? to_fixed(0.6) : 0);
  return to_fixed(step.op == Operator::multiply ? 1.4 : 1.5);
}

Fixed strain_of(const Join& join, const Part& made, const Number& target) {
  const Step step = step_of(join, made);
  const bool makes_target = made.value == target;
  // Spare cards are best used up at the end, out of the way of the real work.
  const bool commutes = row_of(join.op).commutes;
  if (changes_nothing(step)) return to_fixed((makes_target ? 0.2 : 0.3) + (commutes ? 0 : 0.05));
  if (!commutes && step.left == step.right) return to_fixed(is_additive(join.op) ? 0.5 : 0.6);

  Fixed strain = strain_of_operator(step, makes_target) + labour_of(step) +
                 times(log2_of(top_of(step.result) + 1), to_fixed(0.08));
  if (!step.result.is_whole()) strain += to_fixed(6);
  if (step.result.numerator() < 0) strain += to_fixed(4);
  // A value that has to be kept in mind while another is worked out.
  if (join.right->cards > 1 && (join.left->cards > 1 || !commutes)) strain += to_fixed(0.3);
  return strain;
}

struct Easiest {
  Fixed strain = 0;
  const Join* join = nullptr;
};

/// Where it may, a step starts from what is already worked out, or else from the larger card.
Expression written(const Part& part, const Easiest* easiest, bool may_swap) {
  const Join* join = easiest[part.index].join;
  if (join == nullptr) return Expression(part.value);
  const auto rank = [&part](const Part* side) {
    return std::tuple(side->value == part.value, side->cards, side->value);
  };
  const bool swap = may_swap && row_of(join->op).commutes && rank(join->left) < rank(join->right);
  return {written(swap ? *join->right : *join->left, easiest, may_swap), join->op,
          written(swap ? *join->left : *join->right, easiest, may_swap)};
}

Expression least_strain(const Ways& ways, const Number& target, const Rules& rules, Arena& arena) {
  auto* const easiest = arena.allocate<Easiest>(ways.parts.size());
  for (const Part* part : ways.parts) {
    Easiest best;
    for (const Join* join = part->joins; join != nullptr; join = join->next) {
      const Fixed below = easiest[join->left->index].strain + easiest[join->right->index].strain;
      if (best.join != nullptr && below >= best.strain) continue;
      const Fixed strain = below + strain_of(*join, *part, target);
      if (best.join == nullptr || strain < best.strain) best = {strain, join};
    }
    easiest[part->index] = best;
  }
  const auto total_strain = [easiest](const Part* part) { return easiest[part->index].strain; };
  const Part* root = std::ranges::min(ways.roots, {}, total_strain);
  return written(*root, easiest,
                 rules.order == Order::any && rules.shape == Shape::any && !rules.brackets);
}

/// A card or a numeral if it has no operands. An operator with one operand has only `right`.
struct Node {
  Step step;
  const Node* left = nullptr;
  const Node* right = nullptr;
  /// The nodes below it come just before it, and this is how many they are.
  std::ptrdiff_t below = 0;
  bool is_card = false;
};

/// A member of this sum or product that has the value by itself, so that the others cancel.
const Node* member_worth(const Number& value, const Node& node) {
  if (node.right == nullptr) return nullptr;
  const OperatorRow& row = row_of(node.step.op);
  for (const Node* side : {node.left, row.commutes || row.arity() == 1 ? node.right : nullptr}) {
    if (side == nullptr) continue;
    if (side->step.result == value) return side;
    if (side->left == nullptr || row_of(side->step.op).precedence != row.precedence) continue;
    if (const Node* member = member_worth(value, *side)) return member;
  }
  return nullptr;
}

}  // namespace

Ways ways_to_rate(const Puzzle& puzzle, const Rules& rules, Arena& arena, Meter& meter) {
  // Enough for every way of nearly any six numbers, in a small part of a second.
  constexpr Quota quota = {.ways = 50'000, .work = 2'000'000};
  // Ties and samples must not depend on the order of the cards, where the rules do not.
  Puzzle sorted = puzzle;
  if (rules.order == Order::any) std::sort(sorted.numbers.begin(), sorted.numbers.end());
  if (rules.arithmetic != Arithmetic::truncating)
    return find_ways(sorted, rules, quota, arena, meter);
  // Those that divide exactly are a sample of the ways, and the ones that people look for.
  Rules exact = rules;
  exact.arithmetic = Arithmetic::integers;
  Ways ways = find_ways(sorted, exact, quota, arena, meter);
  ways.sampled = true;
  return ways;
}

bool is_plain_total(const Puzzle& puzzle, const Rules& rules) {
  if (rules.use != Use::all || !rules.operators.add) return false;
  std::optional<Number> total = 0;
  for (const Number& card : puzzle.numbers) {
    if (total) total = calculate(*total, Operator::add, card);
  }
  return total == puzzle.target;
}

Expression easiest_way(const Ways& ways, const Puzzle& puzzle, const Rules& rules, Arena& arena,
                       Meter& meter) {
  // Adding everything up is the first thing that anyone tries, whatever else would work.
  if (is_plain_total(puzzle, rules)) {
    Rules adding = rules;
    adding.operators = {.subtract = false, .multiply = false, .divide = false};
    const Ways sums = ways_to_rate(puzzle, adding, arena, meter);
    if (!sums.roots.empty()) return least_strain(sums, puzzle.target, rules, arena);
  }
  return least_strain(ways, puzzle.target, rules, arena);
}

Answer by_easiest_route(Answer answer, const Puzzle& puzzle, const Rules& rules,
                        const Options& options) {
  if (!answer.expression || answer.status == Status::unknown || rules.extras != Extras{} ||
      !std::ranges::all_of(puzzle.numbers, is_card)) {
    return answer;
  }
  const Puzzle aimed = {puzzle.numbers, answer.expression->value()};
  Budget budget(options);
  Meter meter(budget);
  Arena arena(budget);
  limit_reached([&] {
    const Ways ways = ways_to_rate(aimed, rules, arena, meter);
    if (ways.is_halted() || ways.roots.empty()) return;
    Expression route = easiest_way(ways, aimed, rules, arena, meter);
    // How an answer is written can break the wider rules, and the checker is the judge of that.
    if (suits_fast_kernels(rules) || check(route.to_string(), aimed, rules).correct()) {
      answer.expression = std::move(route);
    }
  });
  return answer;
}

std::optional<Operators> Plan::only_sums() const {
  Operators used = {false, false, false, false};
  for (const Step& step : steps) {
    if (!is_additive(step.op)) return std::nullopt;
    (step.op == Operator::add ? used.add : used.subtract) = true;
  }
  return steps.empty() ? std::nullopt : std::optional(used);
}

Plan plan_of(const Expression& answer) {
  const std::vector<Step> steps = answer.steps();
  std::vector<Node> nodes;
  nodes.reserve(answer.postfix().size());  // So that none moves.
  std::size_t leaves = 0;
  const auto leaf = [&](const Number& value) {
    const bool is_card = answer.numerals().empty() || answer.numerals()[leaves].empty();
    ++leaves;
    return &nodes.emplace_back(Node{.step = {.result = value}, .is_card = is_card});
  };
  const auto join = [&](const Node* left, Operator /*op*/, const Node* right) {
    const std::ptrdiff_t below = (left == nullptr ? 0 : left->below + 1) + right->below + 1;
    return &nodes.emplace_back(Node{steps[nodes.size() - leaves], left, right, below});
  };
  const Node* key = fold<const Node*>(answer.postfix(), leaf, join);
  while (const Node* member = member_worth(answer.value(), *key)) key = member;

  Plan plan;
  for (const Node& node : nodes) {
    const bool does_the_work = &node >= key - key->below && &node <= key;
    if (node.right != nullptr) {
      (does_the_work ? plan.steps : plan.tidying).push_back(node.step);
    } else if (!does_the_work) {
      plan.cancelling.push_back(node.step.result);
    }
  }
  for (const Node* side : {key->left, key->right}) {
    if (side != nullptr && side->is_card) plan.ready.push_back(side->step.result);
  }
  return plan;
}

}  // namespace twentyfour::detail
