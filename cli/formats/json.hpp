#pragma once

#include <string>
#include <string_view>

#include "formats/fields.hpp"

namespace twentyfour::cli {

/// Reads one line of JSON Lines. Throws InvalidInput.
Entry parse_json_row(std::string_view text);

/// In quotes and escaped, with U+FFFD for bytes that are not UTF-8.
std::string to_json_string(std::string_view text);

}  // namespace twentyfour::cli
