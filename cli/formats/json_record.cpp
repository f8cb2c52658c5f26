#include "formats/json_record.hpp"

#include <array>
#include <charconv>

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

JsonRecord& JsonRecord::text(std::string_view key, std::optional<std::string_view> value) {
  if (!value) return null(key);
  start_value(key);
  append_json_string(out_, *value);
  return *this;
}

JsonRecord& JsonRecord::real(std::string_view key, std::optional<double> value) {
  if (!value) return null(key);
  std::array<char, 32> digits;
  char* end = std::to_chars(digits.data(), digits.data() + digits.size(), *value).ptr;
  return raw(key, {digits.data(), end});
}

JsonRecord& JsonRecord::cell(std::string_view key, const Cell& value) {
  text({}, key);
  out_ += ':';
  if (value.present && !value.is_json) return text({}, value.text);
  return raw({}, value.text.empty() ? "null" : value.text);
}

JsonRecord& JsonRecord::puzzle(const Puzzle& value) {
  return exacts("numbers", value.numbers).exact("target", value.target);
}

JsonRecord& JsonRecord::answer(const Puzzle& asked, Status status,
                               const std::optional<Expression>& way) {
  puzzle(asked).text("status", to_string(status));
  return exact("value", way ? std::optional(way->value()) : std::nullopt)
      .printed("expression", way);
}

JsonRecord& JsonRecord::max_value(const Rules& rules, bool matters) {
  const auto largest = matters ? largest_value(rules) : std::nullopt;
  return largest ? exact("max_value", Number::ratio(*largest)) : *this;
}

void JsonRecord::end(std::optional<Limit> stopped_by) {
  if (stopped_by) text("stopped_by", to_string(*stopped_by));
  out_ += "}\n";
}

void JsonRecord::start_value(std::string_view key) {
  if (out_.back() != '{' && out_.back() != '[' && out_.back() != ':') out_ += ',';
  if (key.empty()) return;
  out_ += '"';
  out_ += key;
  out_ += '"';
  out_ += ':';
}

JsonRecord& JsonRecord::raw(std::string_view key, std::string_view json) {
  start_value(key);
  out_ += json;
  return *this;
}

JsonRecord& JsonRecord::close(char bracket) {
  out_ += bracket;
  return *this;
}

}  // namespace twentyfour::cli
