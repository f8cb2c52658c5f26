#pragma once

#include <vector>

#include "coach/plan.hpp"
#include "twentyfour/difficulty.hpp"

namespace twentyfour::detail {

/// `Rating::reasons`, for a rating with its level and traits. `plan` is that of the hinted answer,
/// and `whole` says whether the traits come from all the ways.
std::vector<Trait> reasons_for(const Rating& rating, const Plan& plan, bool whole);

}  // namespace twentyfour::detail
