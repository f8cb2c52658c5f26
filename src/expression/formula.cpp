// The printer. A number is written as text first, and its Formula is that text taken apart.

#include "twentyfour/formula.hpp"

#include <utility>

#include "expression/fold.hpp"

namespace twentyfour {
namespace {

using detail::OperatorRow;
using detail::Precedence;
using detail::row_of;

/// A `leaf` that gives the numeral that each number is written as, or nothing for a card.
auto next_numeral(const Expression& expression) {
  return [numerals = expression.numerals(), index = std::size_t{0}](const Number&) mutable {
    return numerals.empty() ? std::string_view() : std::string_view(numerals[index++]);
  };
}

std::string operand(const Number& number, std::string_view numeral, const Spellings& spellings) {
  if (!numeral.empty()) return std::string(numeral);
  // Nearly every card is such a number, and has no other spelling.
  const auto plain = static_cast<std::uint32_t>(number.numerator());
  if (number == plain) return std::to_string(plain);
  std::string text = as_typed(number, spellings);
  const bool fraction = number.is_rational() && text.find('/') != std::string::npos;
  return fraction || number.numerator() < 0 ? '(' + text + ')' : text;
}

/// Takes apart "(-8/3)", "sqrt(2)" or "1.2(3)".
Formula number_formula(std::string_view text) {
  Formula number = {.bracketed = text.starts_with('(')};
  if (number.bracketed) text = text.substr(1, text.size() - 2);
  number.negative = text.starts_with('-');
  if (number.negative) text.remove_prefix(1);
  const std::size_t mark = text.find_first_of("(/");
  const std::string_view inside = text.substr(mark + 1, text.size() - mark - 2);
  if (text.starts_with("sqrt")) {
    number.op = Operator::sqrt;
    number.operands = {number_formula(inside)};
    return number;
  }
  number.digits = text.substr(0, mark);
  if (text.ends_with(')')) number.recurring = inside;
  if (text.find('/') != std::string_view::npos) number.denominator = text.substr(mark + 1);
  return number;
}

/// An operator with one operand takes `right`.
Formula operation_formula(Formula left, Operator op, Formula right) {
  const OperatorRow& row = row_of(op);
  left.bracketed |= left.op && row_of(*left.op).precedence < row.loosest_left();
  right.bracketed |= right.op && row_of(*right.op).precedence < row.loosest_right();
  Formula operation = {.op = op};
  if (row.arity() == 2) operation.operands.push_back(std::move(left));
  operation.operands.push_back(std::move(right));
  return operation;
}

/// A part of the expression, which runs from `start` to the next part or the end of the text.
struct Printed {
  std::size_t start = 0;
  Precedence precedence = Precedence::numeral;
};

/// Writes an operator among the parts that end the text.
Printed print_operation(std::string& text, Printed left, const OperatorRow& row, Printed right) {
  if (right.precedence < row.loosest_right() || row.is_function()) {
    text.insert(right.start, 1, '(').push_back(')');
  }
  text.insert(row.fixity == Fixity::postfix ? text.size() : right.start, row.symbol);
  if (row.arity() == 1) return {right.start, row.precedence};
  if (left.precedence < row.loosest_left())
    text.insert(right.start, 1, ')').insert(left.start, 1, '(');
  return {left.start, row.precedence};
}

/// A step, and the numerals that its operands are written as, if they are.
struct WrittenStep {
  const Step& step;
  const Spellings& spellings;
  std::string_view left = {};
  std::string_view right = {};

  std::string last_operand() const {
    if (step.op == Operator::sqrt && right.empty()) return as_typed(step.right, spellings);
    std::string text = operand(step.right, right, spellings);
    // -(3) shows a step, where -3 would show only its result.
    return step.op == Operator::negate && text[0] != '(' ? '(' + text + ')' : text;
  }

  std::string line() const {
    const OperatorRow& row = row_of(step.op);
    std::string text = last_operand();
    if (row.arity() == 1) {
      print_operation(text, {}, row, {});
    } else {
      text = operand(step.left, left, spellings) + ' ' + std::string(row.symbol) + ' ' + text;
    }
    return text + " = " + as_typed(step.result, spellings);
  }

  Formula formula() const {
    return operation_formula(number_formula(operand(step.left, left, spellings)), step.op,
                             number_formula(last_operand()));
  }
};

template <typename Line>
std::vector<Line> each_step(const Expression& expression, const Spellings& spellings,
                            Line (WrittenStep::*write)() const) {
  const std::vector<Step> steps = expression.steps();
  std::vector<Line> lines;
  const auto add_line = [&](std::string_view left, Operator /*op*/, std::string_view right) {
    lines.push_back((WrittenStep{steps[lines.size()], spellings, left, right}.*write)());
    return std::string_view();
  };
  detail::fold<std::string_view>(expression.postfix(), next_numeral(expression), add_line);
  return lines;
}

}  // namespace

std::string as_typed(const Step& step, const Spellings& spellings) {
  return WrittenStep{step, spellings}.line();
}

std::string as_typed(const Expression& expression, const Spellings& spellings) {
  std::string text;
  const auto leaf = [&, numeral = next_numeral(expression)](const Number& number) mutable {
    const Printed printed = {text.size()};
    text += operand(number, numeral(number), spellings);
    return printed;
  };
  const auto join = [&text](Printed left, Operator op, Printed right) {
    return print_operation(text, left, row_of(op), right);
  };
  detail::fold<Printed>(expression.postfix(), leaf, join);
  return text;
}

std::string Step::to_string() const { return as_typed(*this, {}); }

std::string Expression::to_string() const { return as_typed(*this, {}); }

std::vector<std::string> working_of(const Expression& expression, const Spellings& spellings) {
  return each_step(expression, spellings, &WrittenStep::line);
}

Formula formula_of(const Number& number, const Spellings& spellings) {
  return number_formula(as_typed(number, spellings));
}

Formula formula_of(const Step& step, const Spellings& spellings) {
  return WrittenStep{step, spellings}.formula();
}

Formula formula_of(const Expression& expression, const Spellings& spellings) {
  const auto leaf = [&, numeral = next_numeral(expression)](const Number& number) mutable {
    return number_formula(operand(number, numeral(number), spellings));
  };
  return detail::fold<Formula>(expression.postfix(), leaf, operation_formula);
}

std::vector<Formula> step_formulas(const Expression& expression, const Spellings& spellings) {
  return each_step(expression, spellings, &WrittenStep::formula);
}

Spellings spellings_of(const Expression& expression, Spellings typed) {
  for (const std::string& numeral : expression.numerals()) {
    if (!numeral.empty()) typed.push_back({detail::numeral_value(numeral).value, numeral});
  }
  return typed;
}

}  // namespace twentyfour
