#include "check/sides.hpp"

#include <algorithm>

namespace twentyfour::detail {

bool is_value(Side side) {
  const Node& whole = side.back();
  const bool fraction = whole.op == Operator::divide && whole.has_value && !whole.value.is_whole();
  return std::ranges::count(side, Node::Kind::operation, &Node::kind) == (fraction ? 1 : 0);
}

const Node& head_of(Side side) {
  return side.size() > 1 && side[1].kind == Node::Kind::sign ? side[1] : side[0];
}

std::vector<Step> steps_of(Side side) {
  std::vector<Step> steps;
  for (const Node& node : side) {
    if (!node.is_number()) steps.push_back(node.step());
  }
  return steps;
}

bool strike_out(std::vector<Step>& steps, std::span<const Step> done) {
  bool all = true;
  for (const Step& step : done) {
    const auto found = std::ranges::find(steps, step.result, &Step::result);
    all = all && found != steps.end();
    if (found != steps.end()) steps.erase(found);
  }
  return all;
}

bool explains(std::span<const Step> steps, std::span<const Step> done) {
  return std::ranges::all_of(steps, [done](const Step& step) {
    const Step swapped = {step.right, step.op, step.left, step.result};
    return std::ranges::count(done, step) + std::ranges::count(done, swapped) > 0;
  });
}

}  // namespace twentyfour::detail
