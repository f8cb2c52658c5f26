#include "twentyfour/internal/operators.hpp"

namespace twentyfour {

std::optional<Number> calculate(const Number& left, Operator op, const Number& right) {
  const detail::Calculated result = detail::row_of(op).apply(left, right);
  return result ? std::optional(result.value) : std::nullopt;
}

}  // namespace twentyfour
