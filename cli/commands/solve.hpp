#pragma once

#include "formats/json_record.hpp"
#include "settings.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour::cli {

Exit exit_for(Status status);

/// Adds numbers, target, status, value and expression. The last two are null if there is none. If a
/// limit stopped the search, stopped_by follows.
void add_answer(JsonRecord& record, const Puzzle& puzzle, const Answer& answer);

/// `solve --all`.
Exit solve_all(const Arguments& arguments, const Settings& settings, Output& output);

}  // namespace twentyfour::cli
