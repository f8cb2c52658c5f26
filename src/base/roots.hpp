#pragma once

#include <compare>
#include <optional>

#include "base/arithmetic.hpp"

// Arithmetic where an operand may be irrational. Each value has one form, with the least root, so
// equal values are equal Numbers.
namespace twentyfour::detail {

Calculated sum_of_roots(const Number& left, const Number& right);
Calculated product_of_roots(const Number& left, const Number& right);
std::strong_ordering compare_roots(const Number& left, const Number& right);

/// The rational b for which base^b is `value`, if there is just one. Neither is negative.
std::optional<Number> logarithm(const Number& base, const Number& value);

}  // namespace twentyfour::detail
