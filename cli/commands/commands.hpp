#pragma once

#include "rows.hpp"
#include "twentyfour/contest/problems.hpp"

namespace twentyfour::cli {

// Each is defined in the file of its name.
Command judge_command();
Command test_command();
Command solve_command();
Command targets_command();
Command census_command();
Command check_command();
Command scan_command();
Command hint_command();
Command rate_command();
Command generate_command();
Command audit_command();
Command evaluate_command();
Command play_command();

// problem_flags.cpp: the flags that choose and change a contest problem.
/// --problem, --hands and --prints.
Flags layout_flags();
/// Those, --hand-size and --numbers.
Flags problem_flags();
/// Throws InvalidInput.
contest::Problem read_problem(const Settings& settings);

/// `check --input`: `grade` leaves a Mark for each answer, from which come the totals and the sheet
/// that --output hands back.
Exit mark_file(const Settings& settings, Output& output, const RowHandler& grade, Answers answers);

}  // namespace twentyfour::cli
