#include <cstdint>

#include "expression/fold.hpp"
#include "twentyfour/expression.hpp"

namespace twentyfour {
namespace {

enum class Binding : std::uint8_t { sum, product, number };

struct Printed {
  std::string text;
  Binding binding;
};

std::string operand(const Number& number) {
  const bool plain = number.is_whole() && number.numerator() >= 0;
  return plain ? number.to_string() : '(' + number.to_string() + ')';
}

Printed join(Printed left, Operator op, const Printed& right) {
  const Binding binding = detail::is_additive(op) ? Binding::sum : Binding::product;
  std::string text = left.binding < binding ? '(' + left.text + ')' : std::move(left.text);
  text += static_cast<char>(op);
  text += right.binding <= binding ? '(' + right.text + ')' : right.text;
  return {std::move(text), binding};
}

}  // namespace

std::string Step::to_string() const {
  return operand(left) + ' ' + static_cast<char>(op) + ' ' + operand(right) + " = " +
         result.to_string();
}

std::string Expression::to_string() const {
  const auto leaf = [](const Number& number) { return Printed{operand(number), Binding::number}; };
  return detail::fold<Printed>(postfix_, leaf, join).text;
}

}  // namespace twentyfour
