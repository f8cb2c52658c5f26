#pragma once

#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "rules/operators.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/expression.hpp"

namespace twentyfour::detail {

/// Walks a tree from the leaves up: `leaf(number)` and `join(left, op, right)` both give a Result.
/// For an operator with one operand, `left` is a Result made by default.
template <typename Result, typename Leaf, typename Join>
Result fold(std::span<const Expression::Token> postfix, Leaf leaf, Join join) {
  std::vector<Result> stack;
  stack.reserve(postfix.size() / 2 + 1);
  for (const Expression::Token& token : postfix) {
    if (const auto* number = std::get_if<Number>(&token)) {
      stack.push_back(leaf(*number));
      continue;
    }
    const Operator op = std::get<Operator>(token);
    const int arity = row_of(op).arity();
    if (std::ssize(stack) < arity) throw InvalidInput("an operator lacks an operand");
    Result right = std::move(stack.back());
    if (arity == 2) stack.pop_back();
    stack.back() = join(arity == 2 ? std::move(stack.back()) : Result(), op, std::move(right));
  }
  if (stack.size() != 1) throw InvalidInput("the tokens are not one expression");
  return std::move(stack.back());
}

}  // namespace twentyfour::detail
