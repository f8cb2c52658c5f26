#include "expression/nodes.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace twentyfour::detail {

Step Node::step() const {
  const bool negates = kind == Kind::sign && op == Operator::subtract;
  return {to_left == 0 ? 0 : left().value, negates ? Operator::negate : op, right().value, value};
}

Precedence Node::precedence() const {
  if (kind == Kind::operation) return row_of(op).precedence;
  return is_number() ? Precedence::numeral : Precedence::sign;
}

Side take_side(std::span<const Node>& rest) {
  std::size_t size = 1;
  while (!rest[size - 1].ends_side) ++size;
  return std::exchange(rest, rest.subspan(size)).first(size);
}

std::size_t count_numbers(Side side) {
  return static_cast<std::size_t>(std::ranges::count_if(side, &Node::is_number));
}

Side longest_side(std::span<const Node> nodes) {
  Side longest = take_side(nodes);
  for (std::size_t most = nodes.empty() ? 0 : count_numbers(longest); !nodes.empty();) {
    const Side side = take_side(nodes);
    if (const std::size_t count = count_numbers(side); count > most) {
      longest = side;
      most = count;
    }
  }
  return longest;
}

Expression expression_of(Side side) {
  std::vector<Expression::Token> postfix;
  std::vector<std::string> numerals;
  for (const Node& node : side) {
    if (node.is_number()) {
      postfix.emplace_back(node.value);
      numerals.push_back(node.numeral != nullptr ? *node.numeral : "");
    } else if (node.kind == Node::Kind::operation || node.op == Operator::subtract) {
      postfix.emplace_back(node.step().op);
    }
  }
  return {std::move(postfix), std::move(numerals)};
}

}  // namespace twentyfour::detail
