#include "formats/json_record.hpp"

#include <array>
#include <charconv>

namespace twentyfour::cli {

JsonRecord& JsonRecord::digits(std::string_view key, auto value) {
  std::array<char, 32> text;
  return raw(key, {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr});
}

JsonRecord& JsonRecord::exact(std::string_view key, const std::optional<Number>& value) {
  // Most readers hold a JSON number in a double, which would round anything larger.
  constexpr Int128 limit = Int128{1} << 53;
  if (!value) return null(key);
  if (!value->is_whole() || value->numerator() >= limit || value->numerator() <= -limit) {
    return text(key, value->to_string());
  }
  return digits(key, static_cast<std::int64_t>(value->numerator()));
}

JsonRecord& JsonRecord::text(std::string_view key, std::optional<std::string_view> value) {
  if (!value) return null(key);
  append_json_string(raw(key, "").out_, *value);
  return *this;
}

JsonRecord& JsonRecord::real(std::string_view key, std::optional<double> value) {
  return value ? digits(key, *value) : null(key);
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

std::string JsonRecord::end(std::optional<Limit> stopped_by) {
  if (stopped_by) text("stopped_by", to_string(*stopped_by));
  return std::move(out_ += "}\n");
}

JsonRecord& JsonRecord::raw(std::string_view key, std::string_view json) {
  if (!out_.ends_with('{') && !out_.ends_with('[') && !out_.ends_with(':')) out_ += ',';
  if (!key.empty()) (out_ += '"').append(key).append("\":", 2);
  if (!json.empty()) out_ += json;
  return *this;
}

JsonRecord& JsonRecord::close(char bracket) {
  out_ += bracket;
  return *this;
}

}  // namespace twentyfour::cli
