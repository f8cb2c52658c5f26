// Nowcoder HJ89: playing cards, worked from left to right with whole division. Any way is right.
#include <algorithm>

#include "contest/problems/parts.hpp"

namespace twentyfour::contest {
namespace {

constexpr Rules hj89_rules = {.arithmetic = Arithmetic::truncating, .shape = Shape::left_to_right};

std::string face_of(const Number& card) { return std::string(faces[card.numerator() - 1]); }

std::string write_hj89(const Cards& hand, const std::optional<Expression>& way) {
  if (!way) return has_joker(hand) ? "ERROR" : "NONE";
  std::string text;
  for (const Step& step : way->steps()) {
    if (text.empty()) text = face_of(step.left);
    text.append(info_of(step.op).symbol).append(face_of(step.right));
  }
  return text;
}

Claim read_hj89(const Cards& hand, std::string_view output) {
  if (output == "NONE" || output == "ERROR") return {.refuses = output == "ERROR"};
  Cards used;
  std::optional<Number> value = 0;
  char symbol = '+';
  for (std::size_t start = 0, end = 0; start <= output.size(); start = end + 1) {
    end = std::min(output.find_first_of("+-*/", start), output.size());
    const auto* face = std::ranges::find(faces, output.substr(start, end - start));
    if (face == std::end(faces)) return malformed;
    used.push_back(static_cast<int>(face - std::begin(faces)) + 1);
    if (value) value = step_result(*value, symbol, used.back(), hj89_rules);
    if (end < output.size()) symbol = output[end];
  }
  if (!std::ranges::is_permutation(used, hand)) return {.value = 24, .flaw = Flaw::other_cards};
  return {.value = 24, .flaw = value == Number(24) ? Flaw::none : Flaw::misses_target};
}

}  // namespace

Problem hj89() {
  return {.name = "hj89",
          .rules = hj89_rules,
          .has_faces = true,
          .answer_form = "a line such as K-A*4/2, with no brackets or spaces, or NONE, or ERROR",
          .write = write_hj89,
          .read = read_hj89};
}

}  // namespace twentyfour::contest
