#include "expression/regroup.hpp"

#include <algorithm>

#include "expression/fold.hpp"

namespace twentyfour::detail {
namespace {

using Tokens = std::vector<Expression::Token>;

/// The first token of the operand whose last token is `last`.
Tokens::iterator start_of_operand(Tokens::iterator last) {
  for (int missing = 1;; --last) {
    const auto* op = std::get_if<Operator>(&*last);
    missing += op != nullptr ? row_of(*op).arity() - 1 : -1;
    if (missing == 0) return last;
  }
}

/// Moves a + or * to the left for as long as its right operand is a step of the same family:
/// `a b c - +` becomes `a b + c -`.
void rotate_left(Tokens::iterator position) {
  const auto* op = std::get_if<Operator>(&*position);
  if (op == nullptr || (*op != Operator::add && *op != Operator::multiply)) return;
  const Operator forward = *op;
  const Operator inverse = forward == Operator::add ? Operator::subtract : Operator::divide;
  while (true) {
    const auto* inner = std::get_if<Operator>(&*(position - 1));
    if (inner == nullptr || (*inner != forward && *inner != inverse)) return;
    const auto last_operand = start_of_operand(position - 2);
    std::rotate(last_operand, position, position + 1);
    position = last_operand;
  }
}

Tokens rotated(Tokens tokens) {
  for (auto position = tokens.begin(); position != tokens.end(); ++position) rotate_left(position);
  return tokens;
}

}  // namespace

Expression regrouped(const Tokens& postfix) {
  try {
    return Expression(rotated(postfix));
  } catch (const InvalidInput&) {
    // a*b can pass 128 bits where a*(b/c) does not. Those brackets are needed after all.
    return Expression(postfix);
  }
}

Expression regrouped(const Expression& expression, const Rules& rules) {
  const auto postfix = expression.postfix();
  const auto numerals = expression.numerals();
  try {
    Expression plainer(rotated({postfix.begin(), postfix.end()}),
                       {numerals.begin(), numerals.end()});
    const auto is_legal = [&rules](const Step& step) { return allows(rules, step.result); };
    return std::ranges::all_of(plainer.steps(), is_legal) ? plainer : expression;
  } catch (const InvalidInput&) {
    return expression;
  }
}

}  // namespace twentyfour::detail
