#pragma once

#include "command.hpp"
#include "twentyfour/contest/problems.hpp"

// What `judge` and `test` share.
namespace twentyfour::cli {

Flag problem_flag();
/// Throws InvalidInput.
const contest::Problem& read_problem(const Arguments& arguments);

/// `test --write`.
Exit write_test_data(const Arguments& arguments, Output& output);

}  // namespace twentyfour::cli
