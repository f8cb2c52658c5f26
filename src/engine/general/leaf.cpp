#include "engine/general/leaf.hpp"

#include "expression/fold.hpp"

namespace twentyfour::detail::general {

Leaf::Leaf(const Number& card) : value(card), is_digit(card.is_whole() && card >= 0 && card <= 9) {}

Leaf::Leaf(const Expression& worked) : Leaf(worked.value()) {
  is_bare = worked.postfix().size() == 1;
  is_digit = is_digit && is_bare && worked.numerals().empty();
  const auto of_number = [](const Number& /*number*/) { return Precedence::numeral; };
  const auto of_step = [this](Precedence left, Operator op, Precedence right) {
    const OperatorRow& row = row_of(op);
    if (row.arity() == 2 && left < row.loosest_left()) ++brackets;
    if (right < row.loosest_right_regrouped()) ++brackets;
    return row.precedence;
  };
  precedence = fold<Precedence>(worked.postfix(), of_number, of_step);
}

}  // namespace twentyfour::detail::general
