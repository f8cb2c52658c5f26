#pragma once

#include <span>
#include <string>
#include <variant>
#include <vector>

#include "twentyfour/number.hpp"

namespace twentyfour {

/// One line of working.
struct Step {
  Number left = {};
  Operator op = Operator::add;
  Number right = {};
  Number result = {};

  /// "4 + 8 = 12". A fraction or a negative operand is bracketed: "8 / (1/3) = 24".
  std::string to_string() const;

  friend bool operator==(const Step&, const Step&) = default;
};

/// A tree of binary operations that has a value. The constructors throw InvalidInput for a
/// division by zero or a step past 128 bits.
class Expression {
 public:
  using Token = std::variant<Number, Operator>;

  explicit Expression(const Number& number);
  Expression(Expression left, Operator op, const Expression& right);
  /// Also throws if the tokens are not exactly one tree.
  explicit Expression(std::vector<Token> postfix);

  const Number& value() const { return value_; }
  /// Each operator follows its two operands.
  std::span<const Token> postfix() const { return postfix_; }
  /// The numbers from left to right.
  std::vector<Number> numbers() const;
  /// The operations in the order in which they are worked.
  std::vector<Step> steps() const;
  /// ASCII with only the brackets that keep the tree as it is: "8/(3-8/3)".
  std::string to_string() const;

  friend bool operator==(const Expression&, const Expression&) = default;

 private:
  std::vector<Token> postfix_;
  Number value_;
};

}  // namespace twentyfour
