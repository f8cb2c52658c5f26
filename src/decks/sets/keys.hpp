#pragma once

#include <span>
#include <string>

#include "twentyfour/puzzle.hpp"

namespace twentyfour::detail {

/// Equal exactly for the same target and the same numbers, whose order counts only if it is given.
std::string puzzle_key(std::span<const Number> hand, const Number& target, Order order);

}  // namespace twentyfour::detail
