#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "twentyfour/number.hpp"

namespace twentyfour::cli {

/// Appends one JSON object to a string, field by field:
///   JsonRecord(out).exact("target", 24).text("status", "exact").end();
/// The result is valid whatever bytes a text holds. Keys must be plain ASCII.
class JsonRecord {
 public:
  explicit JsonRecord(std::string& out) : out_(out) { out_ += '{'; }

  /// An integer where the value is whole and below 2^53 in size, else a string such as "8/3".
  JsonRecord& exact(std::string_view key, const std::optional<Number>& value);
  JsonRecord& text(std::string_view key, std::string_view value);
  JsonRecord& boolean(std::string_view key, bool value);
  /// For a measure such as a difficulty, never for an exact value.
  JsonRecord& real(std::string_view key, double value);
  JsonRecord& null(std::string_view key);
  /// A value that is JSON already, under a key that may be any text.
  JsonRecord& json(std::string_view key, std::string_view value);

  /// A list of Numbers or integers, each written as `exact` writes it.
  template <typename Values>
  JsonRecord& exacts(std::string_view key, const Values& values) {
    open(key, '[');
    for (const auto& value : values) exact({}, Number(value));
    return close_list();
  }
  template <typename Texts>
  JsonRecord& texts(std::string_view key, const Texts& values) {
    open(key, '[');
    for (const auto& value : values) text({}, value);
    return close_list();
  }

  /// For nested values. The items of a list are written with an empty key.
  JsonRecord& open_object(std::string_view key) { return open(key, '{'); }
  JsonRecord& close_object() { return close('}'); }
  JsonRecord& open_list(std::string_view key) { return open(key, '['); }
  JsonRecord& close_list() { return close(']'); }

  /// Closes the record and its line.
  void end() { out_ += "}\n"; }

 private:
  void start_value(std::string_view key);
  JsonRecord& open(std::string_view key, char bracket);
  JsonRecord& close(char bracket);

  std::string& out_;
};

}  // namespace twentyfour::cli
