#pragma once

#include <vector>

#include "twentyfour/expression.hpp"
#include "twentyfour/rules.hpp"

namespace twentyfour::detail {

/// The expression without needless brackets: a+(b-c) becomes a+b-c, and a*(b/c) becomes a*b/c.
/// The numbers keep their order, and no step becomes negative, zero or a fraction unless one was.
Expression regrouped(const std::vector<Expression::Token>& postfix);

/// The same where a new step may pass the largest value or add unlike roots, in which case the
/// expression is kept as it is. One that runs left to right has nothing to regroup.
Expression regrouped(const Expression& expression, const Rules& rules);

}  // namespace twentyfour::detail
