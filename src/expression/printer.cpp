#include <array>
#include <cstdint>

#include "expression/fold.hpp"
#include "twentyfour/expression.hpp"

namespace twentyfour {
namespace {

enum class Binding : std::uint8_t { sum, product, number };

/// A part of the expression, which runs from `start` to the next part or the end of the text.
struct Printed {
  std::size_t start;
  Binding binding;
};

std::string operand(const Number& number) {
  const bool plain = number.is_whole() && number.numerator() >= 0;
  return plain ? number.to_string() : '(' + number.to_string() + ')';
}

}  // namespace

std::string Step::to_string() const {
  return operand(left) + ' ' + static_cast<char>(op) + ' ' + operand(right) + " = " +
         result.to_string();
}

std::string Expression::to_string() const {
  std::string text;
  const auto leaf = [&text](const Number& number) {
    const Printed printed = {text.size(), Binding::number};
    text += operand(number);
    return printed;
  };
  const auto join = [&text](Printed left, Operator op, Printed right) {
    const Binding binding = detail::is_additive(op) ? Binding::sum : Binding::product;
    const bool bracket_left = left.binding < binding;
    const bool bracket_right = right.binding <= binding;
    const std::array<char, 3> between = {')', static_cast<char>(op), '('};
    const std::size_t first = bracket_left ? 0 : 1;
    text.insert(right.start, &between[first], (bracket_right ? 3 : 2) - first);
    if (bracket_left) text.insert(left.start, 1, '(');
    if (bracket_right) text += ')';
    return Printed{left.start, binding};
  };
  detail::fold<Printed>(postfix_, leaf, join);
  return text;
}

}  // namespace twentyfour
