#include "expression/fold.hpp"
#include "twentyfour/spelling.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

using detail::OperatorRow;
using detail::Precedence;
using detail::row_of;

/// A part of the expression, which runs from `start` to the next part or the end of the text.
struct Printed {
  std::size_t start = 0;
  Precedence precedence = Precedence::numeral;
};

std::string operand(const Number& number, const Spellings& spellings) {
  // Nearly every card is such a number, and has no other spelling.
  const auto plain = static_cast<std::uint32_t>(number.numerator());
  if (number == plain) return std::to_string(plain);
  std::string text = as_typed(number, spellings);
  const bool fraction = number.is_rational() && text.find('/') != std::string::npos;
  return fraction || number.numerator() < 0 ? '(' + text + ')' : text;
}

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

/// `left` and `right` are the numerals that the operands are written as, if they are.
std::string step_line(const Step& step, std::string_view left, std::string_view right,
                      const Spellings& spellings) {
  const OperatorRow& row = row_of(step.op);
  std::string text(right);
  if (text.empty())
    text = row.is_function() ? as_typed(step.right, spellings) : operand(step.right, spellings);
  if (row.arity() == 2) {
    const std::string first = left.empty() ? operand(step.left, spellings) : std::string(left);
    text = first + ' ' + std::string(row.symbol) + ' ' + text;
  } else {
    // -(3) shows a step, where -3 would show only its result.
    const bool bare_sign = step.op == Operator::negate && text[0] != '(';
    print_operation(text, {}, row, {0, bare_sign ? Precedence::sum : Precedence::numeral});
  }
  return text + " = " + as_typed(step.result, spellings);
}

}  // namespace

std::string as_typed(const Step& step, const Spellings& spellings) {
  return step_line(step, {}, {}, spellings);
}

std::vector<std::string> working_of(const Expression& expression, const Spellings& spellings) {
  const std::vector<Step> steps = expression.steps();
  std::vector<std::string> lines;
  const auto add_line = [&](std::string_view left, Operator /*op*/, std::string_view right) {
    lines.push_back(step_line(steps[lines.size()], left, right, spellings));
    return std::string_view();
  };
  detail::fold<std::string_view>(expression.postfix(), detail::next_numeral(expression), add_line);
  return lines;
}

std::string as_typed(const Expression& expression, const Spellings& spellings) {
  std::string text;
  const auto numerals = expression.numerals();
  const auto leaf = [&, index = std::size_t{0}](const Number& number) mutable {
    const Printed printed = {text.size()};
    const bool is_card = numerals.empty() || numerals[index].empty();
    text += is_card ? operand(number, spellings) : numerals[index];
    ++index;
    return printed;
  };
  detail::fold<Printed>(expression.postfix(), leaf,
                        [&text](Printed left, Operator op, Printed right) {
                          return print_operation(text, left, row_of(op), right);
                        });
  return text;
}

std::string Step::to_string() const { return as_typed(*this, {}); }

std::string Expression::to_string() const { return as_typed(*this, {}); }

}  // namespace twentyfour
