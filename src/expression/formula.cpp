#include "twentyfour/formula.hpp"

#include <utility>

#include "base/arithmetic.hpp"
#include "expression/fold.hpp"

namespace twentyfour {
namespace {

Formula numeral_formula(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  const std::size_t mark = text.find_first_of("(/");
  Formula numeral = {.digits = std::string(text.substr(0, mark)), .negative = negative};
  if (text.ends_with(')')) {
    numeral.recurring = text.substr(mark + 1, text.size() - mark - 2);
  } else if (mark != std::string_view::npos) {
    numeral.denominator = text.substr(mark + 1);
  }
  return numeral;
}

/// `numeral` is empty for a card or a result.
Formula operand_formula(const Number& number, std::string_view numeral,
                        const Spellings& spellings) {
  if (!numeral.empty()) return numeral_formula(numeral);
  Formula operand = formula_of(number, spellings);
  operand.bracketed = operand.negative || !operand.denominator.empty();
  return operand;
}

/// An operator with one operand takes `right`.
Formula operation_formula(Formula left, Operator op, Formula right) {
  const auto is_looser = [](const Formula& operand, detail::Precedence loosest) {
    return operand.op && detail::row_of(*operand.op).precedence < loosest;
  };
  const detail::OperatorRow& row = detail::row_of(op);
  left.bracketed |= is_looser(left, row.loosest_left());
  right.bracketed |= is_looser(right, row.loosest_right());
  Formula operation = {.op = op};
  if (row.arity() == 2) operation.operands.push_back(std::move(left));
  operation.operands.push_back(std::move(right));
  return operation;
}

/// `left` and `right` are the numerals that the operands are written as, if they are.
Formula step_formula(const Step& step, std::string_view left, std::string_view right,
                     const Spellings& spellings) {
  Formula last = operand_formula(step.right, right, spellings);
  // -(3) shows a step, where -3 would show only its result.
  if (step.op == Operator::negate) last.bracketed = true;
  if (step.op == Operator::sqrt) last.bracketed = false;
  return operation_formula(operand_formula(step.left, left, spellings), step.op, std::move(last));
}

}  // namespace

Formula formula_of(const Number& number, const Spellings& spellings) {
  if (number.is_rational()) return numeral_formula(as_typed(number, spellings));
  Formula root = formula_of(Number::ratio(number.numerator(), number.denominator()));
  const bool negative = std::exchange(root.negative, false);
  for (int degree = number.root(); degree > 1; degree /= 2) {
    root = operation_formula({}, Operator::sqrt, std::move(root));
  }
  root.negative = negative;
  return root;
}

Formula formula_of(const Step& step, const Spellings& spellings) {
  return step_formula(step, {}, {}, spellings);
}

Formula formula_of(const Expression& expression, const Spellings& spellings) {
  const auto leaf = [&, numeral = detail::next_numeral(expression)](const Number& number) mutable {
    return operand_formula(number, numeral(number), spellings);
  };
  return detail::fold<Formula>(expression.postfix(), leaf, operation_formula);
}

std::vector<Formula> step_formulas(const Expression& expression, const Spellings& spellings) {
  const std::vector<Step> steps = expression.steps();
  std::vector<Formula> formulas;
  const auto add_step = [&](std::string_view left, Operator /*op*/, std::string_view right) {
    formulas.push_back(step_formula(steps[formulas.size()], left, right, spellings));
    return std::string_view();
  };
  detail::fold<std::string_view>(expression.postfix(), detail::next_numeral(expression), add_step);
  return formulas;
}

Spellings spellings_of(const Expression& expression, Spellings typed) {
  for (const std::string& numeral : expression.numerals()) {
    if (!numeral.empty()) typed.push_back({detail::numeral_value(numeral).value, numeral});
  }
  return typed;
}

}  // namespace twentyfour
