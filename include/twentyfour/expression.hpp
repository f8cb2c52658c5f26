#pragma once

#include <span>
#include <string>
#include <variant>
#include <vector>

#include "twentyfour/spelling.hpp"

namespace twentyfour {

/// One line of working. An operator with one operand takes `right`, and `left` is 0.
struct Step {
  Number left = {};
  Operator op = Operator::add;
  Number right = {};
  Number result = {};

  /// "4 + 8 = 12". A fraction or a negative operand is bracketed: "8 / (1/3) = 24".
  std::string to_string() const;

  friend bool operator==(const Step&, const Step&) = default;
};

/// A tree of operations that has a value. The constructors throw InvalidInput for a step that has
/// none, or that passes 128 bits.
class Expression {
 public:
  using Token = std::variant<Number, Operator>;

  explicit Expression(const Number& number);
  Expression(Expression left, Operator op, const Expression& right);
  Expression(Operator op, Expression operand);
  /// Also throws if the tokens are not exactly one tree.
  explicit Expression(std::vector<Token> postfix);
  /// `numerals` is as that member gives it, and each must have the value of its number.
  Expression(std::vector<Token> postfix, std::vector<std::string> numerals);
  /// One number that is written with digit cards: "44", ".4" or ".(4)".
  static Expression numeral(std::string text);

  const Number& value() const { return value_; }
  /// Each operator follows its operands.
  std::span<const Token> postfix() const { return postfix_; }
  /// The numbers from left to right.
  std::vector<Number> numbers() const;
  /// For each of those, the numeral that it is written as, or nothing for a card. Empty if all are
  /// cards.
  std::span<const std::string> numerals() const { return numerals_; }
  /// The operations in the order in which they are worked.
  std::vector<Step> steps() const;
  /// ASCII with only the brackets that keep the tree as it is: "8/(3-8/3)".
  std::string to_string() const;

  friend bool operator==(const Expression&, const Expression&) = default;

 private:
  std::vector<Token> postfix_;
  std::vector<std::string> numerals_;
  Number value_;
};

/// As `to_string`, but with the numbers as they were typed.
std::string as_typed(const Step& step, const Spellings& spellings);
std::string as_typed(const Expression& expression, const Spellings& spellings);

/// The steps as lines of working, which `review_steps` accepts. Unlike a Step, a line keeps the way
/// that a numeral is written: "4 / .(4) = 9".
std::vector<std::string> working_of(const Expression& expression, const Spellings& spellings = {});

}  // namespace twentyfour
