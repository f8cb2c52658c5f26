#pragma once

#include <vector>

#include "engine/solutions/ways.hpp"
#include "rating/fixed_point.hpp"
#include "rating/plan.hpp"
#include "twentyfour/difficulty.hpp"

// The parts of a Rating, in the order in which `rate` works them out. Those that read the ways need
// at least one, and throw LimitReached.
namespace twentyfour::detail {

/// In bits, what it costs to find any one of the ways.
Fixed cost_of_race(const Ways& ways, const Puzzle& puzzle, const Rules& rules, Arena& arena);

/// That cost from 0 to 1 in steps of 0.0001, among puzzles of about this size.
double difficulty_of(Fixed cost, const Puzzle& puzzle, Use use);

/// That cost on one scale for all puzzles, in steps of 0.001.
double effort_of(Fixed cost, const Puzzle& puzzle);

/// Only what the ways prove: of a sample, nothing is said about every solution.
std::vector<Trait> traits_of(const Ways& ways, const Puzzle& puzzle, Arena& arena, Meter& meter);

/// `Rating::reasons`, for a rating with its level and traits. `plan` is that of the hinted answer,
/// and `whole` says whether the traits come from all the ways.
std::vector<Trait> reasons_for(const Rating& rating, const Plan& plan, bool whole);

}  // namespace twentyfour::detail
