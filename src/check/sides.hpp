#pragma once

#include <vector>

#include "expression/nodes.hpp"

// What is asked of a side of an equation, and of the steps in it.
namespace twentyfour::detail {

/// 24, -5 or 8/3, as opposed to a sum that is still to be done.
bool is_value(Side side);

/// The number that a side starts with, and its sign.
const Node& head_of(Side side);

std::vector<Step> steps_of(Side side);

/// Removes from `steps` one with the result of each of `done`. False if one had none.
bool strike_out(std::vector<Step>& steps, std::span<const Step> done);

/// Whether each step has been done, as in "(8-4)*(7-1) = 24, because 8-4 = 4".
bool explains(std::span<const Step> steps, std::span<const Step> done);

}  // namespace twentyfour::detail
