#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "twentyfour/columns.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour::cli {

/// Builds one JSON object, field by field:
///   return JsonRecord().exact("target", 24).text("status", "exact").end();
/// The result is valid whatever bytes a text holds. Keys must be plain ASCII. An empty optional is
/// written as null.
class JsonRecord {
 public:
  JsonRecord() { out_.reserve(256); }

  /// An integer where the value is whole and below 2^53 in size, else a string such as "8/3".
  JsonRecord& exact(std::string_view key, const std::optional<Number>& value);
  JsonRecord& text(std::string_view key, std::optional<std::string_view> value);
  JsonRecord& boolean(std::string_view key, bool yes) { return raw(key, yes ? "true" : "false"); }
  /// For a measure such as a difficulty, never for an exact value.
  JsonRecord& real(std::string_view key, std::optional<double> value);
  JsonRecord& null(std::string_view key) { return raw(key, "null"); }
  /// With the type that it had in the file, under a key that may be any text.
  JsonRecord& cell(std::string_view key, const Cell& value);
  /// An expression or a step.
  template <typename Value>
  JsonRecord& printed(std::string_view key, const std::optional<Value>& value) {
    return value ? text(key, value->to_string()) : null(key);
  }

  /// The fields numbers and target.
  JsonRecord& puzzle(const Puzzle& value);
  /// Those, status, value and expression. The last two are null if there is no expression.
  JsonRecord& answer(const Puzzle& asked, Status status, const std::optional<Expression>& way);
  /// Adds max_value if the rules have a largest value, and the result rests on it.
  JsonRecord& max_value(const Rules& rules, bool matters = true);

  /// A list of Numbers or integers, each written as `exact` writes it.
  template <typename Values>
  JsonRecord& exacts(std::string_view key, const Values& values) {
    open_list(key);
    for (const auto& value : values) exact({}, Number(value));
    return close_list();
  }
  /// A list of texts, or of the names of an enumeration's values.
  template <typename Values>
  JsonRecord& texts(std::string_view key, const Values& values) {
    open_list(key);
    for (const auto& value : values) {
      if constexpr (requires { to_string(value); }) {
        text({}, to_string(value));
      } else {
        text({}, value);
      }
    }
    return close_list();
  }

  /// For nested values. The items of a list are written with an empty key.
  JsonRecord& open_object(std::string_view key) { return raw(key, "{"); }
  JsonRecord& close_object() { return close('}'); }
  JsonRecord& open_list(std::string_view key) { return raw(key, "["); }
  JsonRecord& close_list() { return close(']'); }

  /// Hands over the text so far, which must end in a whole value.
  std::string take() { return std::exchange(out_, {}); }
  /// Hands over the rest and a newline, with stopped_by last if a limit stopped the work.
  std::string end(std::optional<Limit> stopped_by = {});

 private:
  JsonRecord& digits(std::string_view key, auto value);
  JsonRecord& raw(std::string_view key, std::string_view json);
  JsonRecord& close(char bracket);

  std::string out_ = "{";
};

}  // namespace twentyfour::cli
