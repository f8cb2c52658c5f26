#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "twentyfour/number.hpp"

namespace twentyfour::cli {

/// What a person or a file gave, before any rules: it may lack a target.
struct WrittenPuzzle {
  std::vector<Number> numbers = {};
  std::optional<Number> target = {};
};

using Hand = WrittenPuzzle;

/// Cards with an optional "= TARGET", as people type them or as a spreadsheet or pandas saves a
/// list: "3 3 8 8 = 24", "[3 3 8 8]", "['3', '3', '8', '8']". Throws InvalidInput.
WrittenPuzzle parse_hand(std::string_view text);

/// A number, or a fraction in brackets, which keep a spreadsheet from taking it for a date.
Number parse_target(std::string_view text);

}  // namespace twentyfour::cli
