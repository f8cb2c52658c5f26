#pragma once

#include <optional>
#include <string_view>

#include "base/characters.hpp"

// Numbers as people type them.
namespace twentyfour::detail {

/// Whether these are digits in groups of three after the first, as in -1,250,000.5.
bool has_thousands(std::string_view word);

/// What `parse_number` reads, of any size.
std::optional<Number> read_number(std::string_view text);

/// A whole number from 0, also as "1e15" or "10^15".
std::optional<Int128> read_magnitude(std::string_view text);

}  // namespace twentyfour::detail
