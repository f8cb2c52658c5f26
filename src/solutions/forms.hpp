#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solutions/shape.hpp"
#include "solutions/ways.hpp"
#include "twentyfour/expression.hpp"

namespace twentyfour::detail {

/// One tree that makes a part.
struct Form {
  const Part* part;
  /// Both null for a card.
  const Form* left;
  const Form* right;
  Shape shape;
  /// Lower is simpler: fewer fractions, then fewer negative steps, then fewer marks on the page.
  std::uint32_t cost;
  Operator op;
};

/// For each part, by its index, the simplest form of each of its shapes. The work is at most one
/// step for each way of each part. Throws LimitReached.
std::span<const std::span<const Form>> distinct_forms(const Ways& ways, Arena& arena, Meter& meter);

/// Under Order::any, sums and products are written with the larger operand first.
void append_postfix(const Form& form, Order order, std::vector<Expression::Token>& postfix);

}  // namespace twentyfour::detail
