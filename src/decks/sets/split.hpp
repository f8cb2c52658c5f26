#pragma once

#include <cstdint>
#include <span>

#include "twentyfour/number.hpp"

namespace twentyfour::detail {

/// The same for the same numbers in any order.
std::uint64_t hash_of_hand(std::span<const Number> numbers);

}  // namespace twentyfour::detail
