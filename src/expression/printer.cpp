#include "expression/fold.hpp"
#include "twentyfour/expression.hpp"

namespace twentyfour {
namespace {

using detail::Precedence;

/// A part of the expression, which runs from `start` to the next part or the end of the text.
struct Printed {
  std::size_t start;
  Precedence precedence;
};

std::string operand(const Number& number) {
  const bool plain = number.is_whole() && number.numerator() >= 0;
  return plain ? number.to_string() : '(' + number.to_string() + ')';
}

}  // namespace

std::string Step::to_string() const {
  return operand(left) + ' ' + std::string(detail::row_of(op).symbol) + ' ' + operand(right) +
         " = " + result.to_string();
}

std::string Expression::to_string() const {
  std::string text;
  const auto leaf = [&text](const Number& number) {
    const Printed printed = {text.size(), Precedence::numeral};
    text += operand(number);
    return printed;
  };
  const auto join = [&text](Printed left, Operator op, Printed right) {
    const detail::OperatorRow& row = detail::row_of(op);
    const bool bracket_left = left.precedence < row.precedence;
    const bool bracket_right = right.precedence <= row.precedence;
    if (bracket_right) text.insert(right.start, 1, '(').push_back(')');
    text.insert(right.start, row.symbol);
    if (bracket_left) text.insert(right.start, 1, ')').insert(left.start, 1, '(');
    return Printed{left.start, row.precedence};
  };
  detail::fold<Printed>(postfix_, leaf, join);
  return text;
}

}  // namespace twentyfour
