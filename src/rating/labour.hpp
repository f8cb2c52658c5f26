#pragma once

#include <algorithm>
#include <cstdint>

#include "base/integer.hpp"
#include "rating/fixed_point.hpp"
#include "rules/operators.hpp"
#include "twentyfour/expression.hpp"

namespace twentyfour::detail {

/// The numerator without its sign, held to 2^62.
constexpr std::uint64_t top_of(const Number& value) {
  return static_cast<std::uint64_t>(std::min(magnitude(value.numerator()), Int128{1} << 62U));
}

/// The bits that have to be worked with. Noughts at the end are free, and 25s count as quarters.
inline Fixed working_bits(const Number& value) {
  const auto bits_in = [](Int128 part) {
    auto whole =
        static_cast<std::uint64_t>(std::clamp<Int128>(magnitude(part), 1, Int128{1} << 62U));
    while (whole % 10 == 0) whole /= 10;
    return log2_of(whole % 25 == 0 ? whole / 25 * 4 : whole);
  };
  return bits_in(value.numerator()) + (value.is_whole() ? 0 : bits_in(value.denominator()));
}

/// Whether it is a product of two whole numbers from 2 to 12.
inline bool is_in_times_tables(const Step& step) {
  const auto in_table = [](const Number& factor) {
    return factor.is_whole() && factor.numerator() >= 2 && factor.numerator() <= 12;
  };
  return step.op == Operator::multiply && in_table(step.left) && in_table(step.right);
}

/// +0, -0, *1 or /1, which takes no working out.
inline bool changes_nothing(const Step& step) {
  const Number neutral = is_additive(step.op) ? 0 : 1;
  return step.right == neutral || (step.left == neutral && row_of(step.op).commutes);
}

/// Each bit of cost multiplies the effort. Past a few, more labour should only add to it.
inline Fixed tapered(Fixed labour) {
  constexpr Fixed knee = 5 * fixed_one;
  if (labour <= knee) return labour;
  return knee + 3 * (log2_of(static_cast<std::uint64_t>(labour)) - log2_of(knee));
}

/// In bits, what a step costs to work out beyond small sums and the times tables. The solving times
/// are all of small cards, so this is judgement: it grows as the digits of a long sum do, or the
/// partial products of a long multiplication.
inline Fixed labour_of(const Step& step) {
  const auto excess = [](Fixed amount, double free, double rate) {
    return times(std::max<Fixed>(amount - to_fixed(free), 0), to_fixed(rate));
  };
  const Fixed right = working_bits(step.right);
  if (is_additive(step.op)) {
    return step.result == 0 ? 0 : excess(std::min(working_bits(step.left), right), 4, 0.25);
  }
  // A division is as long as the multiplication that undoes it.
  const Fixed other = working_bits(step.op == Operator::multiply ? step.left : step.result);
  return tapered(excess(times(other, right), 14, 0.2));
}

}  // namespace twentyfour::detail
