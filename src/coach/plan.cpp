#include "coach/plan.hpp"

#include <deque>

#include "twentyfour/internal/operators.hpp"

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
  std::vector<const Node*> stack;
  const auto pop = [&stack] {
    const Node* top = stack.back();
    stack.pop_back();
    return top;
  };
  std::size_t leaves = 0;
  for (const Expression::Token& token : answer.postfix()) {
    Node node;
    if (const auto* number = std::get_if<Number>(&token)) {
      node.step.result = *number;
      node.is_card = answer.numerals().empty() || answer.numerals()[leaves].empty();
      ++leaves;
    } else {
      node.step = steps[nodes.size() - leaves];
      node.right = pop();
      if (row_of(node.step.op).arity() == 2) node.left = pop();
    }
    stack.push_back(&nodes.emplace_back(node));
  }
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
