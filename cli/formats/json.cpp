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
                       std::string(cause.substr(0, 120)));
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
      throw InvalidInput(quote(field_names[*field_]) + " should be " +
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

}  // namespace

Entry parse_json_row(std::string_view text) {
  Fields fields;
  FieldCollector collector(fields);
  Json::sax_parse(text.data(), text.data() + text.size(), &collector);
  return to_entry(fields);
}

std::string to_json_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace twentyfour::cli
