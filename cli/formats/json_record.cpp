#include "formats/json_record.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "formats/json.hpp"
#include "formats/text.hpp"

namespace twentyfour::cli {

JsonRecord& JsonRecord::exact(std::string_view key, const std::optional<Number>& value) {
  // Most readers hold a JSON number in a double, which would round anything larger.
  constexpr Int128 limit = Int128{1} << 53;
  if (!value) return null(key);
  if (!value->is_whole() || value->numerator() >= limit || value->numerator() <= -limit) {
    return text(key, value->to_string());
  }
  start_value(key);
  append_number(out_, *value);
  return *this;
}

JsonRecord& JsonRecord::text(std::string_view key, std::string_view value) {
  const auto is_plain = [](char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
  };
  start_value(key);
  if (std::ranges::all_of(value, is_plain)) {
    out_ += '"';
    out_ += value;
    out_ += '"';
  } else {
    out_ += to_json_string(value);
  }
  return *this;
}

JsonRecord& JsonRecord::boolean(std::string_view key, bool value) {
  start_value(key);
  out_ += value ? "true" : "false";
  return *this;
}

JsonRecord& JsonRecord::real(std::string_view key, double value) {
  start_value(key);
  std::array<char, 32> digits;
  out_.append(digits.data(),
              std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
  return *this;
}

JsonRecord& JsonRecord::null(std::string_view key) {
  start_value(key);
  out_ += "null";
  return *this;
}

JsonRecord& JsonRecord::json(std::string_view key, std::string_view value) {
  start_value({});
  out_.append(to_json_string(key)).append(":").append(value);
  return *this;
}

void JsonRecord::start_value(std::string_view key) {
  if (out_.back() != '{' && out_.back() != '[') out_ += ',';
  if (key.empty()) return;
  out_ += '"';
  out_ += key;
  out_ += '"';
  out_ += ':';
}

JsonRecord& JsonRecord::open(std::string_view key, char bracket) {
  start_value(key);
  out_ += bracket;
  return *this;
}

JsonRecord& JsonRecord::close(char bracket) {
  out_ += bracket;
  return *this;
}

}  // namespace twentyfour::cli
