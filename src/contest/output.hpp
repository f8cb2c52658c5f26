#pragma once

#include "contest/portable.hpp"
#include "twentyfour/contest/problems.hpp"

namespace twentyfour::contest {

portable::Terms terms_of(const Problem& problem);

}  // namespace twentyfour::contest
