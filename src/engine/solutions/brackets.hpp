#pragma once

#include <cstddef>

#include "engine/solutions/ways.hpp"

namespace twentyfour::detail {

/// The ways that are written with at most `most` pairs of brackets. Throws LimitReached.
Ways within_brackets(const Ways& ways, std::size_t most, Arena& arena, Meter& meter);

}  // namespace twentyfour::detail
