#pragma once

#include "twentyfour/puzzle.hpp"

namespace twentyfour::detail {

/// A quick test for three or four numbers that must all be used. True proves the target out of
/// reach under any such rules. False proves nothing.
bool is_out_of_reach(const Puzzle& puzzle);

}  // namespace twentyfour::detail
