#pragma once

#include <string>
#include <string_view>

#include "twentyfour/options.hpp"

namespace twentyfour::detail {

/// A clause, such as "the time limit was reached".
std::string_view why_stopped(Limit limit);

/// The same with the flag that allows more, if one does: "the time limit was reached (--time-limit
/// allows more)".
std::string why_stopped_with_advice(Limit limit);

}  // namespace twentyfour::detail
