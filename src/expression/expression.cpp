#include "twentyfour/expression.hpp"

#include <algorithm>
#include <functional>

#include "expression/fold.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

Number work_out(const Number& left, Operator op, const Number& right) {
  const detail::OperatorRow& row = detail::row_of(op);
  const detail::Calculated result = row.apply(left, right);
  if (result) return result.value;
  // Only rules with `zero_power` lead here.
  if (detail::is_zero_power(left, op, right)) return 1;
  require(result.failure != detail::Failure::too_large, "a step of the expression passes 128 bits");
  throw InvalidInput(row.symbol == "/" ? "the expression divides by zero"
                                       : "a step of the expression has no exact value");
}

Operator with_arity(int arity, Operator op) {
  if (detail::row_of(op).arity() == arity) return op;
  throw InvalidInput("an operator has the wrong number of operands");
}

Number value_of_numeral(std::string_view text) {
  const detail::Calculated read = detail::numeral_value(text);
  if (!read) throw InvalidInput(in_quotes(text) + " is not a numeral");
  return read.value;
}

}  // namespace

Expression::Expression(const Number& number) : postfix_{number}, value_(number) {}

Expression::Expression(Expression left, Operator op, const Expression& right)
    : postfix_(std::move(left.postfix_)),
      numerals_(std::move(left.numerals_)),
      value_(work_out(left.value_, with_arity(2, op), right.value_)) {
  if (!right.numerals_.empty()) {
    numerals_.resize(numbers().size());
    numerals_.insert(numerals_.end(), right.numerals_.begin(), right.numerals_.end());
  }
  postfix_.insert(postfix_.end(), right.postfix_.begin(), right.postfix_.end());
  postfix_.emplace_back(op);
  if (!numerals_.empty()) numerals_.resize(numbers().size());
}

Expression::Expression(Operator op, Expression operand) : Expression(std::move(operand)) {
  value_ = work_out(0, with_arity(1, op), value_);
  postfix_.emplace_back(op);
}

Expression::Expression(std::vector<Token> postfix)
    : postfix_(std::move(postfix)),
      value_(detail::fold<Number>(postfix_, std::identity{}, work_out)) {}

Expression::Expression(std::vector<Token> postfix, std::vector<std::string> numerals)
    : Expression(std::move(postfix)) {
  if (std::ranges::all_of(numerals, &std::string::empty)) return;
  const auto fits = [](const std::string& text, const Number& number) {
    return text.empty() || value_of_numeral(text) == number;
  };
  require(std::ranges::equal(numerals, numbers(), fits),
          "the numerals are not those of the expression");
  numerals_ = std::move(numerals);
}

Expression Expression::numeral(std::string text) {
  Expression number(value_of_numeral(text));
  number.numerals_.push_back(std::move(text));
  return number;
}

std::vector<Number> Expression::numbers() const {
  std::vector<Number> numbers;
  for (const Token& token : postfix_) {
    if (const auto* number = std::get_if<Number>(&token)) numbers.push_back(*number);
  }
  return numbers;
}

std::vector<Step> Expression::steps() const {
  std::vector<Step> steps;
  steps.reserve(postfix_.size() / 2);
  detail::fold<Number>(postfix_, std::identity{},
                       [&steps](const Number& left, Operator op, const Number& right) {
                         steps.push_back({left, op, right, work_out(left, op, right)});
                         return steps.back().result;
                       });
  return steps;
}

}  // namespace twentyfour
