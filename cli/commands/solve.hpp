#pragma once

#include "formats/json_record.hpp"
#include "settings.hpp"

namespace twentyfour::cli {

/// Adds numbers, target, status, value and expression. The last two are null if there is none.
JsonRecord& add_answer(JsonRecord& record, const Puzzle& puzzle, const Answer& answer);

/// One row of `solve --all`.
Exit solve_all(const Row& row, const Settings& settings, const Options& options, std::string& out);

}  // namespace twentyfour::cli
