#pragma once

#include <string_view>
#include <vector>

#include "expression/nodes.hpp"
#include "expression/notation.hpp"

namespace twentyfour::detail {

/// Whether the part of `text` is one decimal, perhaps with a sign, that `exact` comes to when it is
/// rounded or cut short: 2.67 or 2.66 for 8/3. With `whole_too`, 3 counts for it, but 2 does not.
bool is_rounding(std::string_view text, const Node& part, const Number& exact,
                 bool whole_too = false);

/// From now on the one may stand for the other.
void add_rounding(std::vector<Rounding>& roundings, const Number& written, const Number& exact);

/// Adds the decimals of a side that are results of these steps, rounded. False if there is none.
bool add_roundings(std::vector<Rounding>& roundings, std::string_view text, Side side,
                   std::span<const Step> steps);

}  // namespace twentyfour::detail
