#pragma once

#include <string>

#include "twentyfour/rules.hpp"

namespace twentyfour::detail {

/// The limits that an "impossible" rests on, to follow "cannot make 24": " from left to right, with
/// no step past 10^15". Empty if the rules set none.
std::string limits_that_matter(const Rules& rules);

}  // namespace twentyfour::detail
