#pragma once

#include <string_view>
#include <vector>

#include "twentyfour/columns.hpp"

namespace twentyfour::detail {

/// The different hands and targets that a prompt states. It stops at two of each.
struct Statement {
  std::vector<std::vector<Number>> hands = {};
  std::vector<Number> targets = {};
};

/// Throws InvalidInput for a list that is no hand.
Statement statement_in(std::string_view prompt, const ColumnSetup& setup);

/// Whether it has two words or more, which a hand with a slip in it has not.
bool is_prose(std::string_view text);

}  // namespace twentyfour::detail
