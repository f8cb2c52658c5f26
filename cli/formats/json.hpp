#pragma once

#include <string>
#include <string_view>

#include "formats/fields.hpp"

namespace twentyfour::cli {

/// Fills in the cells that one JSON object has for the fields. Throws InvalidInput.
void read_json_row(std::string_view text, const Fields& fields, Cells& cells);

/// Whether an object that the program wrote has this key at its top level.
bool has_key(std::string_view object, const std::string& key);

/// In quotes and escaped, with U+FFFD for bytes that are not UTF-8.
std::string to_json_string(std::string_view text);

}  // namespace twentyfour::cli
