#pragma once

#include "command.hpp"
#include "twentyfour/contest/problems.hpp"
#include "twentyfour/generate.hpp"

// The flags that choose and change a contest problem, for `judge`, `test` and `generate`.
namespace twentyfour::cli {

/// --problem, --hands and --prints.
Flags layout_flags();
/// Those, the rule flags, --hand-size and --numbers.
Flags problem_flags();

/// Throws InvalidInput.
contest::Problem read_problem(const Arguments& arguments);
/// The problem whose input `generate` writes. One that is named sets what the recipe deals.
contest::Problem fit_to_problem(const Arguments& arguments, Recipe& recipe);

/// `test --write`.
Exit write_test_data(const Arguments& arguments, Output& output);

}  // namespace twentyfour::cli
