#include "rating/labour.hpp"

#include <algorithm>

#include "rules/operators.hpp"

namespace twentyfour::detail {
namespace {

Fixed bits_in(Int128 part) {
  auto whole = static_cast<std::uint64_t>(std::clamp<Int128>(magnitude(part), 1, Int128{1} << 62U));
  while (whole % 10 == 0) whole /= 10;
  return log2_of(whole % 25 == 0 ? whole / 25 * 4 : whole);
}

Fixed excess(Fixed amount, double free, double rate) {
  return times(std::max<Fixed>(amount - to_fixed(free), 0), to_fixed(rate));
}

}  // namespace

Fixed working_bits(const Number& value) {
  return bits_in(value.numerator()) + (value.is_whole() ? 0 : bits_in(value.denominator()));
}

bool is_in_times_tables(const Step& step) {
  const auto in_table = [](const Number& factor) {
    return factor.is_whole() && factor.numerator() >= 2 && factor.numerator() <= 12;
  };
  return step.op == Operator::multiply && in_table(step.left) && in_table(step.right);
}

bool changes_nothing(const Step& step) {
  const Number neutral = is_additive(step.op) ? 0 : 1;
  return step.right == neutral || (step.left == neutral && row_of(step.op).commutes);
}

Fixed labour_of(const Step& step) {
  const Fixed right = working_bits(step.right);
  if (is_additive(step.op)) {
    return step.result == 0 ? 0 : excess(std::min(working_bits(step.left), right), 4, 0.25);
  }
  // A division is as long as the multiplication that undoes it.
  const Fixed other = working_bits(step.op == Operator::multiply ? step.left : step.result);
  return tapered(excess(times(other, right), 14, 0.2));
}

Fixed tapered(Fixed labour) {
  constexpr Fixed knee = 5 * fixed_one;
  if (labour <= knee) return labour;
  return knee + 3 * (log2_of(static_cast<std::uint64_t>(labour)) - log2_of(knee));
}

}  // namespace twentyfour::detail
