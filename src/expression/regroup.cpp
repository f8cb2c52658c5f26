#include "expression/regroup.hpp"

#include <algorithm>

#include "rules/operators.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::detail {
namespace {

/// An operator and its inverse.
struct Family {
  Operator forward;
  Operator inverse;

  bool holds(const Expression::Token& token) const {
    const auto* op = std::get_if<Operator>(&token);
    return op != nullptr && (*op == forward || *op == inverse);
  }
  Operator opposite(const Expression::Token& token) const {
    return std::get<Operator>(token) == forward ? inverse : forward;
  }
};

constexpr Family sums = {Operator::add, Operator::subtract};
constexpr Family products = {Operator::multiply, Operator::divide};

/// The first token of the operand whose last token is `last`.
Tokens::iterator start_of_operand(Tokens::iterator last) {
  for (int missing = 1;; --last) {
    const auto* op = std::get_if<Operator>(&*last);
    missing += op != nullptr ? row_of(*op).arity() - 1 : -1;
    if (missing == 0) return last;
  }
}

/// Moves each operator to the left for as long as its right operand is a step of the same family:
/// `a b c - +` becomes `a b + c -` and, if `inverses` move too, `a b c - -` becomes `a b - c +`.
Tokens rotated(Tokens tokens, bool inverses) {
  for (auto each = tokens.begin(); each != tokens.end(); ++each) {
    const Family& family = sums.holds(*each) ? sums : products;
    if (!family.holds(*each)) continue;
    const bool inverse = std::get<Operator>(*each) == family.inverse;
    for (auto position = each; (inverses || !inverse) && family.holds(*(position - 1));) {
      if (inverse) *(position - 1) = family.opposite(*(position - 1));
      const auto last_operand = start_of_operand(position - 2);
      std::rotate(last_operand, position, position + 1);
      position = last_operand;
    }
  }
  return tokens;
}

/// a+-b becomes a-b, and a--b becomes a+b.
Tokens without_double_signs(Tokens tokens) {
  for (std::size_t index = tokens.size() - 1; index > 0; --index) {
    if (!sums.holds(tokens[index]) || tokens[index - 1] != Expression::Token(Operator::negate))
      continue;
    tokens[index - 1] = sums.opposite(tokens[index]);
    tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(index));
  }
  return tokens;
}

/// The rewritten expression, unless it breaks a rule or brings in a new kind of step.
std::optional<Expression> if_no_worse(Tokens tokens, const Expression& original,
                                      const Rules& rules) {
  try {
    Expression plainer(std::move(tokens), {original.numerals().begin(), original.numerals().end()});
    const std::vector<Step> before = original.steps();
    const std::vector<Step> after = plainer.steps();
    const auto is_legal = [&rules](const Step& step) {
      return allows(rules, step.result) &&
             (rules.operators.allows(step.op) || allows(rules, step.op));
    };
    const auto is_fraction = [](const Step& step) { return !step.result.is_whole(); };
    const auto is_negative = [](const Step& step) { return step.result.numerator() < 0; };
    const auto is_new = [&](auto kind) {
      return std::ranges::any_of(after, kind) && std::ranges::none_of(before, kind);
    };
    const bool no_worse =
        std::ranges::all_of(after, is_legal) && !is_new(is_fraction) && !is_new(is_negative);
    return no_worse ? std::optional(std::move(plainer)) : std::nullopt;
  } catch (const InvalidInput&) {
    return std::nullopt;
  }
}

}  // namespace

Expression regrouped(const Tokens& postfix) {
  try {
    return Expression(rotated(postfix, false));
  } catch (const InvalidInput&) {
    // a*b can pass 128 bits where a*(b/c) does not. Those brackets are needed after all.
    return Expression(postfix);
  }
}

Expression regrouped(const Expression& expression, const Rules& rules) {
  const Tokens tokens(expression.postfix().begin(), expression.postfix().end());
  for (const bool inverses : {true, false}) {
    Tokens plainer = without_double_signs(rotated(tokens, inverses));
    if (plainer == tokens) break;
    if (auto better = if_no_worse(std::move(plainer), expression, rules)) return *std::move(better);
  }
  return expression;
}

}  // namespace twentyfour::detail
