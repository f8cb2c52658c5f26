#include <algorithm>
#include <array>
#include <vector>

#include "expression/fold.hpp"
#include "review/written.hpp"

namespace twentyfour::detail {
namespace {

/// They can be bracketed in 132 ways.
constexpr std::size_t most_numbers_to_bracket = 7;

/// The faults that depend only on the order in which the steps are worked.
constexpr std::array faults_of_order = {Fault::wrong_value, Fault::fraction_step,
                                        Fault::negative_step, Fault::zero_step};

/// A number as it stands in the answer, and the operator before it.
struct Term {
  Operator sign;
  Number value;
};

std::vector<Term> terms_of(const Expression& answer) {
  std::vector<Term> terms;
  // Each part of the tree is known by the place of its first number.
  const auto number = [&terms](const Number& value) {
    terms.push_back({Operator::add, value});
    return terms.size() - 1;
  };
  const auto step = [&terms](std::size_t left, Operator op, std::size_t right) {
    terms[right].sign = op;
    return left;
  };
  fold<std::size_t>(answer.postfix(), number, step);
  return terms;
}

/// Every way to bracket the terms that gives them a value.
std::vector<Expression> bracketings(std::span<const Term> terms) {
  if (terms.size() == 1) return {Expression(terms[0].value)};
  std::vector<Expression> all;
  for (std::size_t cut = 1; cut < terms.size(); ++cut) {
    const Operator op = terms[cut].sign;
    for (const Expression& left : bracketings(terms.first(cut))) {
      for (const Expression& right : bracketings(terms.subspan(cut))) {
        if (calculate(left.value(), op, right.value())) all.emplace_back(left, op, right);
      }
    }
  }
  return all;
}

}  // namespace

void note_missing_brackets(Written& written, std::string_view text, const Puzzle& puzzle,
                           const Rules& rules) {
  Verdict& verdict = written.verdict;
  if (written.form != Form::expression || rules.extras != Extras{}) return;
  if (std::ranges::count(faults_of_order, verdict.fault) == 0) return;
  // An answer with an illegal step has a tree only under rules that allow the step.
  Rules loose = rules;
  if (loose.arithmetic != Arithmetic::truncating) loose.arithmetic = Arithmetic::fractions;
  const auto tree = check(text, puzzle, loose, {.keep_expression = true}).expression;
  if (!tree || tree->postfix().size() >= 2 * most_numbers_to_bracket) return;
  const auto wins = [&](const Expression& way) {
    return way.value() == puzzle.target && check(way.to_string(), puzzle, rules).correct();
  };
  verdict.lacks_brackets = std::ranges::any_of(bracketings(terms_of(*tree)), wins);
  if (verdict.lacks_brackets) verdict.message = sentence_for(verdict);
}

}  // namespace twentyfour::detail
