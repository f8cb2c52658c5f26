#include "number/reading.hpp"

#include <charconv>

#include "twentyfour/error.hpp"
#include "twentyfour/internal/text.hpp"
#include "twentyfour/number.hpp"

namespace twentyfour {
namespace detail {

std::optional<std::int64_t> read_whole(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{}) return std::nullopt;
  const auto rest = text.substr(static_cast<std::size_t>(end - text.data()));
  const bool zero_decimals =
      rest.size() > 1 && rest[0] == '.' && rest.find_first_not_of('0', 1) == std::string_view::npos;
  return rest.empty() || zero_decimals ? std::optional(value) : std::nullopt;
}

}  // namespace detail

using detail::quoted;
using detail::read_whole;
using detail::trim;

Number parse_number(std::string_view text) {
  const auto slash = text.find('/');
  const auto numerator = read_whole(trim(text.substr(0, slash)));
  const auto denominator =
      slash == std::string_view::npos ? 1 : read_whole(trim(text.substr(slash + 1)));
  if (!numerator || !denominator) {
    throw InvalidInput(quoted(text) + " is not a whole number within 64 bits or a fraction p/q");
  }
  return Number::ratio(*numerator, *denominator);
}

Range parse_range(std::string_view text) {
  const auto dots = text.find("..");
  const auto first = read_whole(trim(text.substr(0, dots)));
  const auto last =
      dots == std::string_view::npos ? first : read_whole(trim(text.substr(dots + 2)));
  if (!first || !last) {
    throw InvalidInput(quoted(text) + " is not a range of whole numbers such as 100..999");
  }
  validate(Range{*first, *last});
  return {*first, *last};
}

void validate(Range range) {
  if (range.first <= range.last) return;
  throw InvalidInput("the range " + std::to_string(range.first) + ".." +
                     std::to_string(range.last) + " runs backwards");
}

}  // namespace twentyfour
