// Nowcoder HJ67: the classic game, with fractions.
#include "contest/problems/parts.hpp"

namespace twentyfour::contest {

Problem hj67() {
  return {
      .name = "hj67",
      .rules = preset("classic").rules,
      .highest_card = 10,
      .answer_form = "true or false",
      .write = [](const Cards&, const auto& way) { return std::string(way ? "true" : "false"); },
      .read = [](const Cards&,
                 std::string_view output) { return read_word(output, "true", "false", 24); }};
}

}  // namespace twentyfour::contest
