#include <deque>

#include "expression/fold.hpp"
#include "rating/rating.hpp"

namespace twentyfour::detail {
namespace {

/// A card or a numeral if it has no operands. An operator with one operand has only `right`.
struct Node {
  Step step;
  const Node* left = nullptr;
  const Node* right = nullptr;
  bool is_card = false;
};

/// The root is last.
std::deque<Node> tree_of(const Expression& answer) {
  const std::vector<Step> steps = answer.steps();
  std::deque<Node> nodes;
  std::size_t leaves = 0;
  const auto leaf = [&](const Number& value) {
    const bool is_card = answer.numerals().empty() || answer.numerals()[leaves].empty();
    ++leaves;
    return &nodes.emplace_back(Node{.step = {.result = value}, .is_card = is_card});
  };
  const auto join = [&](const Node* left, Operator /*op*/, const Node* right) {
    return &nodes.emplace_back(Node{steps[nodes.size() - leaves], left, right});
  };
  fold<const Node*>(answer.postfix(), leaf, join);
  return nodes;
}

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

void sort_out(const Node* node, const Node* key, bool does_the_work, Plan& plan) {
  if (node == nullptr) return;
  does_the_work = does_the_work || node == key;
  sort_out(node->left, key, does_the_work, plan);
  sort_out(node->right, key, does_the_work, plan);
  if (node->right != nullptr) {
    (does_the_work ? plan.steps : plan.tidying).push_back(node->step);
  } else if (!does_the_work) {
    plan.cancelling.push_back(node->step.result);
  }
}

}  // namespace

std::optional<Operators> Plan::only_sums() const {
  Operators used = {false, false, false, false};
  for (const Step& step : steps) {
    if (!is_additive(step.op)) return std::nullopt;
    (step.op == Operator::add ? used.add : used.subtract) = true;
  }
  return steps.empty() ? std::nullopt : std::optional(used);
}

Plan plan_of(const Expression& answer) {
  const std::deque<Node> nodes = tree_of(answer);
  const Node* key = &nodes.back();
  while (const Node* member = member_worth(answer.value(), *key)) key = member;

  Plan plan;
  sort_out(&nodes.back(), key, false, plan);
  for (const Node* side : {key->left, key->right}) {
    if (side != nullptr && side->is_card) plan.ready.push_back(side->step.result);
  }
  return plan;
}

}  // namespace twentyfour::detail
