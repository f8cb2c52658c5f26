// Canadian Computing Competition 2008, Senior 4: the largest value up to 24.
#include "contest/problems/parts.hpp"

namespace twentyfour::contest {

Problem ccc08s4() {
  return {.name = "ccc08s4",
          .rules = preset("ccc").rules,
          .framing = Framing::counted,
          .hands_per_file = 5,
          .answer_form = "one whole number",
          .write = [](const Cards&, const auto& way) { return way->value().to_string(); },
          .read =
              [](const Cards&, std::string_view output) {
                const std::optional<int> value = read_plain(output);
                return value ? Claim{value} : malformed;
              }};
}

}  // namespace twentyfour::contest
