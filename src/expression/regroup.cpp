#include "expression/regroup.hpp"

#include <algorithm>

#include "expression/fold.hpp"

namespace twentyfour::detail {
namespace {

using Tokens = std::vector<Expression::Token>;

/// The first token of the operand whose last token is `last`.
Tokens::iterator start_of_operand(Tokens::iterator last) {
  for (int missing = 1;; --last) {
    missing += std::holds_alternative<Operator>(*last) ? 1 : -1;
    if (missing == 0) return last;
  }
}

/// Moves a + or * to the left for as long as its right operand is a step of the same family:
/// `a b c - +` becomes `a b + c -`.
void rotate_left(Tokens::iterator position) {
  const auto* op = std::get_if<Operator>(&*position);
  if (op == nullptr || (*op != Operator::add && *op != Operator::multiply)) return;
  const bool additive = is_additive(*op);
  while (true) {
    const auto* inner = std::get_if<Operator>(&*(position - 1));
    if (inner == nullptr || is_additive(*inner) != additive) return;
    const auto last_operand = start_of_operand(position - 2);
    std::rotate(last_operand, position, position + 1);
    position = last_operand;
  }
}

}  // namespace

Expression regrouped(const Tokens& postfix) {
  Tokens tokens = postfix;
  for (auto position = tokens.begin(); position != tokens.end(); ++position) rotate_left(position);
  try {
    return Expression(std::move(tokens));
  } catch (const InvalidInput&) {
    // a*b can pass 128 bits where a*(b/c) does not. Those brackets are needed after all.
    return Expression(postfix);
  }
}

}  // namespace twentyfour::detail
