// Luogu P1236: three steps, each with a positive whole result. Any way is right.
#include <algorithm>

#include "contest/problems/parts.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::contest {
namespace {

constexpr Rules luogu1236_rules = {.arithmetic = Arithmetic::positive};
constexpr std::string_view no_answer = "No answer!";

std::string write_luogu1236(const Cards& /*hand*/, const std::optional<Expression>& way) {
  if (!way) return std::string(no_answer);
  std::string text;
  for (const Step& step : way->steps()) {
    const auto [smaller, larger] = std::minmax(step.left, step.right);
    text.append(text.empty() ? "" : "\n")
        .append(larger.to_string())
        .append(info_of(step.op).symbol);
    text.append(smaller.to_string()).append("=").append(step.result.to_string());
  }
  return text;
}

/// Plays a line such as 7*3=21 on the numbers that are left.
Flaw play(std::string_view line, Cards& numbers) {
  const std::size_t symbol = line.find_first_of("+-*/");
  const std::size_t equals = line.find('=');
  if (equals == std::string_view::npos || symbol > equals) return Flaw::malformed;
  const auto left = read_plain(line.substr(0, symbol));
  const auto right = read_plain(line.substr(symbol + 1, equals - symbol - 1));
  const auto result = read_plain(line.substr(equals + 1));
  if (!left || !right || !result) return Flaw::malformed;
  for (const int operand : {*left, *right}) {
    const auto place = std::ranges::find(numbers, operand);
    if (place == numbers.end()) return Flaw::other_cards;
    numbers.erase(place);
  }
  numbers.push_back(*result);
  if (step_result(*left, line[symbol], *right, luogu1236_rules) != Number(*result))
    return Flaw::bad_step;
  return *left < *right ? Flaw::smaller_first : Flaw::none;
}

Claim read_luogu1236(const Cards& hand, std::string_view output) {
  if (output == no_answer) return {};
  if (std::ranges::count(output, '\n') != 2) return malformed;
  Cards numbers = hand;
  for (const std::string_view line : words_of(output, "\n")) {
    if (const Flaw flaw = play(line, numbers); flaw != Flaw::none)
      return {.value = 24, .flaw = flaw};
  }
  return {.value = 24, .flaw = numbers == Cards{24} ? Flaw::none : Flaw::misses_target};
}

}  // namespace

Problem luogu1236() {
  return {.name = "luogu1236",
          .rules = luogu1236_rules,
          .highest_card = 9,
          .hands_per_file = 1,
          .answer_form = "three lines such as 7*3=21, with no spaces, or No answer!",
          .write = write_luogu1236,
          .read = read_luogu1236};
}

}  // namespace twentyfour::contest
