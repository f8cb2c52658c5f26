#pragma once

#include <cstdint>

#include "engine/solutions/forms.hpp"
#include "twentyfour/expression.hpp"

namespace twentyfour::detail {

/// Equal for two expressions of the same value when they are the same solution. The expression must
/// have at most `max_hand_size` numbers.
std::uint64_t signature(const Expression& expression);
std::uint64_t signature(const Form& form);

}  // namespace twentyfour::detail
