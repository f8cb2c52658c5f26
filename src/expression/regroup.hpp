#pragma once

#include <vector>

#include "twentyfour/expression.hpp"
#include "twentyfour/rules.hpp"

namespace twentyfour::detail {

using Tokens = std::vector<Expression::Token>;

/// The expression without needless brackets: a+(b-c) becomes a+b-c, and a*(b/c) becomes a*b/c.
/// The numbers keep their order, and no step becomes negative, zero or a fraction unless one was.
Expression regrouped(const Tokens& postfix);

/// The same under any rules, where a-(b-c) also becomes a-b+c. A new step might pass the largest
/// value or add unlike roots, so each is checked, and the expression is kept if one is no good.
/// It never gains a bracket, and one that runs left to right has nothing to regroup.
Expression regrouped(const Expression& expression, const Rules& rules);

}  // namespace twentyfour::detail
