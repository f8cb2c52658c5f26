#pragma once

#include <functional>
#include <string>

#include "engine/general/cost.hpp"

namespace twentyfour::detail::general {

/// Calls `visit` with each numeral that has just these digits, other than a lone digit, until it
/// returns true. The digits are ascending, unless their order is given.
void for_each_numeral(std::string digits, const Rules& rules,
                      const std::function<bool(const std::string& numeral, Cost cost)>& visit);

}  // namespace twentyfour::detail::general
