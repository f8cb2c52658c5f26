#pragma once

#include <cstdint>
#include <vector>

#include "twentyfour/position.hpp"

// The order in which Strategy::nearest tries moves. It looks only at the numbers that a move
// leaves.
namespace twentyfour::detail {

/// What a step makes, in the order in which people try them. A step to the target is `plain`.
enum class Oddness : std::uint8_t { plain, negative, fraction };

Oddness oddness_of(const Step& step, const Number& target);

/// Puts the most promising move last. Of two that tie, the earlier is the more promising.
void sort_by_promise(std::vector<PlacedStep>& moves, const Position& position);

}  // namespace twentyfour::detail
