#pragma once

#include <cstdint>
#include <span>

#include "twentyfour/expression.hpp"

namespace twentyfour::detail {

/// Equal for two expressions of the same value when they are the same solution. The tokens must be
/// one tree that has a value, with at most `max_hand_size` numbers.
std::uint64_t signature(std::span<const Expression::Token> postfix);

}  // namespace twentyfour::detail
