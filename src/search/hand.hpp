#pragma once

#include "tables/hand.hpp"

namespace twentyfour::detail {

using Split = Cut;

}  // namespace twentyfour::detail
