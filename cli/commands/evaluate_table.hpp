#pragma once

#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "twentyfour/evaluate.hpp"

namespace twentyfour::cli {

/// The commonest first.
std::vector<std::pair<Reason, std::uint64_t>> by_frequency(
    const std::map<Reason, std::uint64_t>& reasons);

/// A table with a row for each group, and then the totals by reason.
std::string as_table(std::span<const Evaluation> groups, std::span<const std::string> by,
                     bool scored);

}  // namespace twentyfour::cli
