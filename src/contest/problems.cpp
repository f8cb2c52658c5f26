#include "twentyfour/contest/problems.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "base/numerals.hpp"
#include "contest/problems/parts.hpp"
#include "rules/card.hpp"
#include "rules/names.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour::contest {

std::span<const Problem> problems() {
  static const std::array all = {ccc08s4(), uva10344(), luogu1236(), hj67(), hj89()};
  return all;
}

const Problem& problem_named(std::string_view name) {
  return problems()[detail::index_of_name(name, problems(), "problem", &Problem::name)];
}

std::optional<std::uint64_t> read_count(std::string_view word) {
  const std::optional<Number> number = detail::read_number(word);
  // 8/2 has a whole value, but nobody means it as one.
  if (!number || !number->is_whole() || word.find('/') != std::string_view::npos) return {};
  if (*number < 0 || !detail::fits_64_bits(number->numerator())) return {};
  return static_cast<std::uint64_t>(number->numerator());
}

int read_card(const Problem& problem, std::string_view word) {
  if (problem.has_faces && equal_ignoring_case(word, "joker")) {
    return word == "JOKER" ? big_joker : small_joker;
  }
  const bool playing_cards = problem.highest_card == std::ssize(faces);
  const std::string letter = detail::narrowed(word);
  if (playing_cards && letter.size() == 1 && detail::face_value(letter[0]) != 0) {
    return detail::face_value(letter[0]);
  }
  const std::uint64_t card = read_count(word).value_or(0);
  const auto [lowest, highest] =
      problem.has_faces ? std::pair(2, 10) : std::pair(1, problem.highest_card);
  if (std::cmp_greater_equal(card, lowest) && std::cmp_less_equal(card, highest))
    return static_cast<int>(card);

  const std::string cards = problem.has_faces ? "A, 2 to 10, J, Q, K, joker or JOKER"
                            : playing_cards   ? "1 to 13, or A, J, Q or K"
                                              : "1 to " + std::to_string(problem.highest_card);
  throw InvalidInput(in_quotes(word) + " is not a card: use " + cards);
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
  const Operator op = parse_operator({&symbol, 1}, rules);
  const std::optional<Number> result = calculate(left, op, right);
  return result && allows(rules.arithmetic, *result) ? result : std::nullopt;
}

}  // namespace twentyfour::contest
