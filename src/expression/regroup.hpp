#pragma once

#include <vector>

#include "twentyfour/expression.hpp"

namespace twentyfour::detail {

/// The expression without needless brackets: a+(b-c) becomes a+b-c, and a*(b/c) becomes a*b/c.
/// The numbers keep their order, and no step becomes negative, zero or a fraction unless one was.
Expression regrouped(const std::vector<Expression::Token>& postfix);

}  // namespace twentyfour::detail
