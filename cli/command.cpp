#include "command.hpp"

#include <charconv>

#include "formats/text.hpp"

namespace twentyfour::cli {

Flags join(std::initializer_list<Flags> groups) {
  Flags all;
  for (const Flags& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

std::optional<std::string> Arguments::get(std::string_view flag) const {
  return get(flag, [](std::string_view text) { return std::string(text); });
}

std::optional<std::uint64_t> Arguments::get_whole(std::string_view flag, std::uint64_t least,
                                                  std::uint64_t most) const {
  return get(flag, [=](std::string_view text) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || value < least || value > most) {
      throw InvalidInput(quote(text) + " is not a whole number from " + with_commas(least) +
                         " to " + with_commas(most));
    }
    return value;
  });
}

}  // namespace twentyfour::cli
