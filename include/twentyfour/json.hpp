#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// JSON as Python writes it. Logs of a model's answers have NaN, Infinity, 1e400 and half of a
// surrogate pair, each of which RapidJSON or nlohmann-json refuses. So this finds where values
// start and end, decodes only those that are asked for, and leaves every number as its digits.
namespace twentyfour {

struct Cell {
  /// Empty for JSON's null too.
  std::string text = {};
  /// Whether `text` is JSON of another type than a string.
  bool is_json = false;
  bool present = false;

  bool is_list() const { return is_json && text.starts_with('['); }
  bool is_nested() const { return is_list() || (is_json && text.starts_with('{')); }
};

/// One row: gives the cell under a name in any letter case, or under a path such as "doc.nums.0".
/// The empty name stands for a column that has no heading.
using Record = std::function<Cell(std::string_view name)>;

struct JsonMember {
  /// For an item of a list, its index.
  std::string name;
  /// As it is written.
  std::string_view json;
};

using JsonMembers = std::vector<JsonMember>;

/// Adds the members of an object or a list. Throws InvalidInput, after those before the fault.
void read_members(std::string_view json, JsonMembers& members);

Cell cell_of(std::string_view json);

/// The members must outlive it. In a path, -1 is the last item of a list, and * gives a list of
/// what every item has. A path also goes on into a string that holds JSON.
Record record_of(const JsonMembers& members);

/// The cell under a path in a text, which has none unless it is JSON.
Cell find_inside(std::string_view text, std::string_view path);

/// Strict JSON on one line, in which a space keeps [25, 100] from being read as one number.
Cell on_one_line(Cell cell);

/// In quotes, and with whatever a terminal would obey escaped.
void append_json_string(std::string& out, std::string_view text);

}  // namespace twentyfour
