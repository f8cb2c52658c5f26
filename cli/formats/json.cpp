// The only file that includes nlohmann-json, which is slow to compile.
#include "formats/json.hpp"

#include <nlohmann/json.hpp>

#include "formats/text.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::cli {
namespace {

using Json = nlohmann::json;

// Keeps the wanted fields as text while the parser goes by. No tree is built, and a number keeps
// its digits as written, so nothing is rounded through a double.
class FieldCollector {
 public:
  FieldCollector(const Fields& fields, Cells& cells) : fields_(fields), cells_(cells) {}

  bool null() { return literal("null", ""); }
  bool boolean(bool value) { return literal(value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return literal(std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return literal(std::to_string(value)); }
  bool number_float(double /*rounded*/, const std::string& digits) { return literal(digits); }
  static bool binary(const Json::binary_t& /*value*/) { return false; }

  bool string(const std::string& value) {
    if (!copies_.empty()) copy_item(to_json_string(value));
    if (Cell* cell = start_value()) *cell = {value, false, true};
    return true;
  }

  bool key(const std::string& name) {
    if (!copies_.empty()) copy_item(to_json_string(name) + ':');
    if (is_followed()) step_to(trim(name));
    return true;
  }

  bool start_object(std::size_t /*size*/) { return open("{"); }
  bool start_array(std::size_t /*size*/) { return open("["); }
  bool end_object() { return close('}'); }
  bool end_array() { return close(']'); }

  [[noreturn]] static bool parse_error(std::size_t byte, const std::string& /*token*/,
                                       const Json::exception& error) {
    // The library's message is "[id] where: what; last read: text", and the text may be huge.
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    if (const auto dash = cause.find(" - "); dash != std::string_view::npos) {
      cause.remove_prefix(dash + 3);
    }
    throw InvalidInput("not one JSON object: at byte " + std::to_string(byte) + ", " +
                       printable(cause, 120));
  }

 private:
  // A list or an object that may have a wanted field inside.
  struct Level {
    std::size_t path_size;
    // Empty for an object.
    std::optional<std::size_t> next_index;
  };

  // A list or an object that is wanted itself, and is being copied into its cell.
  struct Copy {
    Cell* cell;
    std::size_t depth;
  };

  bool is_followed() const { return depth_ == levels_.size(); }

  void step_to(std::string_view name) {
    path_.resize(levels_.back().path_size);
    path_ += name;
  }

  // The cell for the value that starts here, or null if it is not wanted.
  Cell* start_value() {
    if (depth_ == 0) throw InvalidInput("not a JSON object: each row is one {...}");
    if (!is_followed()) return nullptr;
    if (auto& index = levels_.back().next_index) step_to(std::to_string((*index)++));
    const auto field = fields_.find(path_);
    return field ? &cells_[*field] : nullptr;
  }

  bool literal(const std::string& json) { return literal(json, json); }

  bool literal(std::string_view json, std::string_view text) {
    copy_item(json);
    if (Cell* cell = start_value()) *cell = {std::string(text), true, true};
    return true;
  }

  bool open(std::string_view bracket) {
    copy_item(bracket);
    const bool is_list = bracket == "[";
    if (Cell* cell = depth_ > 0 || is_list ? start_value() : nullptr) {
      *cell = {std::string(bracket), true, true};
      copies_.push_back({cell, depth_});
    }
    if (depth_ == 0 || (is_followed() && fields_.leads_to_field(path_ += '.'))) {
      levels_.push_back({path_.size(), is_list ? std::optional<std::size_t>(0) : std::nullopt});
    }
    ++depth_;
    return true;
  }

  bool close(char bracket) {
    if (is_followed()) levels_.pop_back();
    --depth_;
    for (const Copy& copy : copies_) copy.cell->text += bracket;
    if (!copies_.empty() && copies_.back().depth == depth_) copies_.pop_back();
    return true;
  }

  // The space keeps [25, 100] from being read as one number.
  void copy_item(std::string_view json) {
    for (const Copy& copy : copies_) {
      std::string& text = copy.cell->text;
      if (text.back() != '[' && text.back() != '{' && text.back() != ':') text += ", ";
      text += json;
    }
  }

  const Fields& fields_;
  Cells& cells_;
  std::size_t depth_ = 0;
  std::string path_;
  std::vector<Level> levels_;
  std::vector<Copy> copies_;
};

bool starts_with_surrogate(std::string_view text, std::string_view second_digits) {
  return text.size() >= 6 && (text.starts_with("\\ud") || text.starts_with("\\uD")) &&
         second_digits.find(text[3]) != std::string_view::npos;
}

// Python writes two things that JSON forbids, and logs of a model's answers have both: half of a
// surrogate pair, which becomes U+FFFD, and NaN or Infinity, which become texts.
std::string without_python_extensions(std::string_view text) {
  std::string strict;
  const auto replace = [&](std::size_t bytes, std::string_view with) {
    strict += with;
    text.remove_prefix(std::min(bytes, text.size()));
  };
  for (bool in_text = false; !text.empty();) {
    if (starts_with_surrogate(text, "89abAB") &&
        starts_with_surrogate(text.substr(6), "cdefCDEF")) {
      replace(12, text.substr(0, 12));
    } else if (starts_with_surrogate(text, "89abcdefABCDEF")) {
      replace(6, "\\ufffd");
    } else if (!in_text && text.starts_with("NaN")) {
      replace(3, "\"NaN\"");
    } else if (!in_text && (text.starts_with("Infinity") || text.starts_with("-Infinity"))) {
      replace(text.find('y') + 1, "\"Infinity\"");
    } else {
      in_text = in_text != (text.front() == '"');
      const std::size_t bytes = text.front() == '\\' ? 2 : 1;
      replace(bytes, text.substr(0, bytes));
    }
  }
  return strict;
}

}  // namespace

void read_json_row(std::string_view text, const Fields& fields, Cells& cells) {
  const auto collect = [&](std::string_view json) {
    FieldCollector collector(fields, cells);
    Json::sax_parse(json.data(), json.data() + json.size(), &collector);
  };
  try {
    collect(text);
  } catch (const InvalidInput&) {
    try {
      collect(without_python_extensions(text));
    } catch (const InvalidInput&) {
      // A list that was cut short is no JSON.
      for (Cell& cell : cells) {
        if (cell.is_json) cell = {};
      }
      throw;
    }
  }
}

bool has_key(std::string_view object, const std::string& key) {
  return object.find('"' + key + "\":") != std::string_view::npos &&
         Json::parse(object, nullptr, false).contains(key);
}

std::string to_json_string(std::string_view text) {
  // JSON itself lets some characters through that a terminal would obey.
  bool ascii_only = false;
  for (std::string_view rest = text; !rest.empty() && !ascii_only;) {
    const auto [code, bytes] = first_character(rest);
    ascii_only = code >= ' ' && !is_printable(code);
    rest.remove_prefix(bytes);
  }
  return Json(text).dump(-1, ' ', ascii_only, Json::error_handler_t::replace);
}

}  // namespace twentyfour::cli
