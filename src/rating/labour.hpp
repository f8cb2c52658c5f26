#pragma once

#include <algorithm>
#include <cstdint>

#include "base/integer.hpp"
#include "rating/fixed_point.hpp"
#include "twentyfour/expression.hpp"

namespace twentyfour::detail {

/// The numerator without its sign, held to 2^62.
constexpr std::uint64_t top_of(const Number& value) {
  return static_cast<std::uint64_t>(std::min(magnitude(value.numerator()), Int128{1} << 62U));
}

/// The bits that have to be worked with. Noughts at the end are free, and 25s count as quarters.
Fixed working_bits(const Number& value);

/// Whether it is a product of two whole numbers from 2 to 12.
bool is_in_times_tables(const Step& step);

/// +0, -0, *1 or /1, which takes no working out.
bool changes_nothing(const Step& step);

/// In bits, what a step costs to work out beyond small sums and the times tables. The solving times
/// are all of small cards, so this is judgement: it grows as the digits of a long sum do, or the
/// partial products of a long multiplication.
Fixed labour_of(const Step& step);

/// Each bit of cost multiplies the effort. Past a few, more labour should only add to it.
Fixed tapered(Fixed labour);

}  // namespace twentyfour::detail
