#include "twentyfour/internal/problems.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "contest/problems/parts.hpp"
#include "rules/names.hpp"
#include "twentyfour/internal/operators.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour::detail::contest {

std::span<const Problem> problems() {
  static const std::array all = {ccc08s4(), uva10344(), luogu1236(), hj67(), hj89()};
  return all;
}

const Problem& problem_named(std::string_view name) {
  return problems()[index_of_name(name, problems(), "problem", &Problem::name)];
}

bool has_joker(const Cards& hand) { return std::ranges::min(hand) < 0; }

std::optional<Expression> way_for(const Cards& hand, int target, const Rules& rules) {
  if (has_joker(hand)) return std::nullopt;
  // Five cards take little work, and no clock may change a judge's answer.
  const Options options = {.time_limit = std::chrono::hours(1), .threads = 1};
  return solve({{hand.begin(), hand.end()}, target}, rules, options).expression;
}

std::string hand_text(const Problem& problem, const Cards& hand) {
  std::string text;
  for (const int card : hand) {
    if (!text.empty()) text += ' ';
    if (card < 0) {
      text += card == small_joker ? "joker" : "JOKER";
    } else {
      text += problem.has_faces ? std::string(faces[card - 1]) : std::to_string(card);
    }
  }
  return text;
}

std::string input_for(const Problem& problem, std::span<const Cards> hands) {
  std::string text;
  for (const Cards& hand : hands) text.append(hand_text(problem, hand)).append("\n");
  switch (problem.framing) {
    case Framing::counted:
      std::ranges::replace(text, ' ', '\n');
      return std::to_string(hands.size()) + '\n' + text;
    case Framing::until_zeros:
      return text + hand_text(problem, Cards(problem.hand_size, 0)) + '\n';
    case Framing::until_end:
      break;
  }
  return text;
}

std::string output_for(const Problem& problem, std::span<const Cards> hands) {
  std::string text;
  for (const Cards& hand : hands) {
    text.append(problem.write(hand, way_for(hand, problem.target, problem.rules))).append("\n");
  }
  return text;
}

std::optional<int> read_plain(std::string_view text) {
  int value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return std::to_string(value) == text ? std::optional(value) : std::nullopt;
}

std::optional<Number> step_result(const Number& left, char symbol, const Number& right,
                                  const Rules& rules) {
  const Operator op = symbol == '/' ? division_under(rules) : static_cast<Operator>(symbol);
  const std::optional<Number> result = calculate(left, op, right);
  return result && allows(rules.arithmetic, *result) ? result : std::nullopt;
}

}  // namespace twentyfour::detail::contest
