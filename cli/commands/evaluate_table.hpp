#pragma once

#include <span>
#include <string>

#include "twentyfour/evaluate.hpp"

namespace twentyfour::cli {

/// A table with a row for each group, and then the totals by reason.
std::string as_table(std::span<const Evaluation> groups, std::span<const std::string> by,
                     bool scored);

}  // namespace twentyfour::cli
