#include "command.hpp"

#include "formats/text.hpp"

namespace twentyfour::cli {

Flags join(std::initializer_list<Flags> groups) {
  Flags all;
  for (const Flags& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

void Arguments::refuse_both(const std::string& one, const std::string& other) const {
  if (has(one) && has(other)) throw InvalidInput("give " + one + " or " + other + ", not both");
}

std::optional<std::string> Arguments::get(std::string_view flag) const {
  return get(flag, [](std::string_view text) { return std::string(text); });
}

std::optional<std::uint64_t> Arguments::get_whole(std::string_view flag, std::uint64_t least,
                                                  std::uint64_t most) const {
  return get(flag, [=](std::string_view text) {
    const auto value = read_all<std::uint64_t>(text);
    if (!value || value < least || value > most) {
      throw InvalidInput(in_quotes(text) + " is not a whole number from " + with_commas(least) +
                         " to " + with_commas(most));
    }
    return *value;
  });
}

}  // namespace twentyfour::cli
