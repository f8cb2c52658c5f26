#include "twentyfour/expression.hpp"

#include <functional>

#include "expression/fold.hpp"

namespace twentyfour {
namespace {

using detail::fold;

Number work_out(const Number& left, Operator op, const Number& right) {
  if (const auto result = calculate(left, op, right)) return *result;
  throw InvalidInput(right == 0 ? "the expression divides by zero"
                                : "a step of the expression passes 128 bits");
}

}  // namespace

Expression::Expression(const Number& number) : postfix_{number}, value_(number) {}

Expression::Expression(Expression left, Operator op, const Expression& right)
    : postfix_(std::move(left.postfix_)), value_(work_out(left.value_, op, right.value_)) {
  postfix_.insert(postfix_.end(), right.postfix_.begin(), right.postfix_.end());
  postfix_.emplace_back(op);
}

Expression::Expression(std::vector<Token> postfix)
    : postfix_(std::move(postfix)), value_(fold<Number>(postfix_, std::identity{}, work_out)) {}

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
  fold<Number>(postfix_, std::identity{},
               [&steps](const Number& left, Operator op, const Number& right) {
                 steps.push_back({left, op, right, work_out(left, op, right)});
                 return steps.back().result;
               });
  return steps;
}

}  // namespace twentyfour
