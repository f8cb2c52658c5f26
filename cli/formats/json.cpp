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
  explicit FieldCollector(Fields& fields) : fields_(fields) {}

  bool null() { return depth_ == 1 || keep("null"); }
  bool boolean(bool value) { return keep(value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return keep(std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return keep(std::to_string(value)); }
  bool number_float(double /*rounded*/, const std::string& digits) { return keep(digits); }
  bool string(std::string_view value) { return keep(value.empty() && depth_ > 1 ? "?" : value); }
  static bool binary(const Json::binary_t& /*value*/) { return false; }

  bool key(const std::string& name) {
    if (depth_ > 1) return true;
    field_ = find_field(name);
    if (field_) fields_[*field_].clear();
    return true;
  }

  bool start_object(std::size_t /*size*/) { return descend(depth_ == 0); }
  bool start_array(std::size_t /*size*/) {
    if (depth_ == 0) refuse_row();
    return descend(depth_ == 1 && field_ < target_field);
  }
  bool end_object() { return ascend(); }
  bool end_array() { return ascend(); }

  [[noreturn]] static bool parse_error(std::size_t byte, const std::string& /*token*/,
                                       const Json::exception& error) {
    // The library's message is "[id] where: what; last read: text", and the text may be huge.
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    if (const auto dash = cause.find(" - "); dash != std::string_view::npos) {
      cause.remove_prefix(dash + 3);
    }
    throw InvalidInput("not one JSON object on one line: at byte " + std::to_string(byte) + ", " +
                       detail::printable(cause, 120));
  }

 private:
  [[noreturn]] static void refuse_row() {
    throw InvalidInput("not a JSON object: JSON Lines has one {...} on each line");
  }

  bool keep(std::string_view text) {
    if (depth_ == 0) refuse_row();
    if (!field_) return true;
    std::string& kept = fields_[*field_];
    if (!kept.empty()) kept += ' ';
    kept += text;
    return true;
  }

  bool descend(bool expected) {
    if (field_ && !expected) {
      throw InvalidInput(detail::quoted(field_names[*field_]) + " should be " +
                         (*field_ < target_field ? "a flat list or a text" : "a text or a number"));
    }
    ++depth_;
    return true;
  }

  bool ascend() {
    --depth_;
    return true;
  }

  Fields& fields_;
  std::size_t depth_ = 0;
  std::optional<std::size_t> field_;
};

Fields collect_fields(std::string_view text) {
  Fields fields;
  FieldCollector collector(fields);
  Json::sax_parse(text.data(), text.data() + text.size(), &collector);
  return fields;
}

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

Entry parse_json_row(std::string_view text) {
  Fields fields = [text] {
    try {
      return collect_fields(text);
    } catch (const InvalidInput&) {
      return collect_fields(without_python_extensions(text));
    }
  }();
  return to_entry(fields);
}

std::string to_json_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace twentyfour::cli
