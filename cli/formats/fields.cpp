#include "formats/fields.hpp"

#include "formats/text.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::cli {
namespace {

std::string* first_filled(Fields& fields, std::size_t first, std::size_t end) {
  for (std::size_t field = first; field < end; ++field) {
    if (!fields[field].empty() && !trim(fields[field]).empty()) return &fields[field];
  }
  return nullptr;
}

}  // namespace

std::optional<std::size_t> find_field(std::string_view name) {
  name = trim(name);
  for (std::size_t field = 0; field < field_names.size(); ++field) {
    if (equal_ignoring_case(name, field_names[field])) return field;
  }
  return std::nullopt;
}

Entry to_entry(Fields& fields) {
  const std::string* numbers = first_filled(fields, 0, target_field);
  if (numbers == nullptr) {
    throw InvalidInput("the row has nothing under " + std::string(names_for_numbers));
  }
  Entry entry = {parse_hand(*numbers)};
  if (const std::string* text = first_filled(fields, target_field, target_field + 1)) {
    const Number target = parse_target(*text);
    if (entry.hand.target.value_or(target) != target) {
      throw InvalidInput("the row has two different targets");
    }
    entry.hand.target = target;
  }
  if (std::string* answer = first_filled(fields, target_field + 1, fields.size())) {
    entry.answer = std::move(*answer);
  }
  return entry;
}

}  // namespace twentyfour::cli
