// UVa 10344, "23 out of 5".
#include "contest/problems/parts.hpp"

namespace twentyfour::contest {

Problem uva10344() {
  static constexpr int target = 23;
  return {.name = "uva10344",
          .rules = {.arithmetic = Arithmetic::integers,
                    .operators = {.divide = false},
                    .shape = Shape::left_to_right},
          .target = target,
          .hand_size = 5,
          .highest_card = 50,
          .framing = Framing::until_zeros,
          .hands_per_file = 24,
          .answer_form = "Possible or Impossible",
          .write = [](const Cards&,
                      const auto& way) { return std::string(way ? "Possible" : "Impossible"); },
          .read =
              [](const Cards&, std::string_view output) {
                return read_word(output, "Possible", "Impossible", target);
              }};
}

}  // namespace twentyfour::contest
