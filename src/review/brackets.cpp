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

/// Tries every order of working: at each point, take up the next number or join the last two
/// values.
class Bracketer {
 public:
  Bracketer(const Expression& answer, const Puzzle& puzzle, const Rules& rules)
      : puzzle_(puzzle), rules_(rules) {
    // Each part of the tree is known by the place of its first number.
    const auto number = [this](const Number& value) {
      written_.push_back({Operator::add, value});
      return written_.size() - 1;
    };
    const auto step = [this](std::size_t left, Operator op, std::size_t right) {
      written_[right].sign_before = op;
      return left;
    };
    fold<std::size_t>(answer.postfix(), number, step);
  }

  bool can_win(std::size_t next = 0) {
    if (next == written_.size() && waiting_.size() == 1) {
      return waiting_.front().value == puzzle_.target &&
             check(Expression(postfix_).to_string(), puzzle_, rules_).correct();
    }
    return (next < written_.size() && wins_by_taking(next)) ||
           (waiting_.size() > 1 && wins_by_joining(next));
  }

 private:
  struct Term {
    Operator sign_before;
    Number value;
  };

  bool wins_by_taking(std::size_t next) {
    waiting_.push_back(written_[next]);
    postfix_.emplace_back(written_[next].value);
    const bool wins = can_win(next + 1);
    waiting_.pop_back();
    postfix_.pop_back();
    return wins;
  }

  bool wins_by_joining(std::size_t next) {
    const Term right = waiting_.back();
    const Number left = waiting_[waiting_.size() - 2].value;
    const std::optional<Number> result = calculate(left, right.sign_before, right.value);
    if (!result) return false;
    waiting_.pop_back();
    waiting_.back().value = *result;
    postfix_.emplace_back(right.sign_before);
    const bool wins = can_win(next);
    waiting_.back().value = left;
    waiting_.push_back(right);
    postfix_.pop_back();
    return wins;
  }

  const Puzzle& puzzle_;
  const Rules& rules_;
  std::vector<Term> written_;
  std::vector<Term> waiting_;
  std::vector<Expression::Token> postfix_;
};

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
  verdict.lacks_brackets = Bracketer(*tree, puzzle, rules).can_win();
  if (verdict.lacks_brackets) verdict.message = sentence_for(verdict);
}

}  // namespace twentyfour::detail
