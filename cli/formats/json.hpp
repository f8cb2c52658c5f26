#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "twentyfour/columns.hpp"

// JSON as Python writes it. Logs of a model's answers have NaN, Infinity, 1e400 and half of a
// surrogate pair, each of which RapidJSON or nlohmann-json refuses. So this finds where values
// start and end, decodes only those that are asked for, and leaves every number as its digits.
namespace twentyfour::cli {

struct JsonMember {
  /// For an item of a list, its index.
  std::string name;
  /// As it is written.
  std::string_view json;
};

using JsonMembers = std::vector<JsonMember>;

/// Adds the members of an object or a list. Throws InvalidInput, after those before the fault.
void read_members(std::string_view json, JsonMembers& members);

/// The cell under a name in any letter case, or a path such as "doc.nums.0".
Cell find_cell(const JsonMembers& members, std::string_view path);

/// In quotes, and with whatever a terminal would obey escaped.
void append_json_string(std::string& out, std::string_view text);

}  // namespace twentyfour::cli
