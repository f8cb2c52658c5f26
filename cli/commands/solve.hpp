#pragma once

#include "formats/json_record.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour::cli {

/// Adds numbers, target, status, value and expression. The last two are null if there is none.
void add_answer(JsonRecord& record, const Puzzle& puzzle, const Answer& answer);

}  // namespace twentyfour::cli
