#pragma once

#include <string>

#include "twentyfour/position.hpp"

namespace twentyfour::detail {

/// `Trace::text`, from the other fields.
std::string text_of(const Trace& trace, const Puzzle& puzzle);

}  // namespace twentyfour::detail
