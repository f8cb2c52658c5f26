// The text of a problem's files: its cards, its input and a right output.
#include <algorithm>
#include <utility>

#include "base/integer.hpp"
#include "base/numerals.hpp"
#include "rules/card.hpp"
#include "twentyfour/contest/problems.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/solve.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::contest {
namespace {

std::string card_text(const Problem& problem, int card) {
  if (card < 0) return card == small_joker ? "joker" : "JOKER";
  return problem.has_faces && card > 0 ? std::string(faces[card - 1]) : std::to_string(card);
}

bool has_whole_suit(const Problem& problem) {
  return problem.lowest_card == 1 && problem.highest_card == std::ssize(faces);
}

std::string cards_of(const Problem& problem) {
  const std::string range =
      card_text(problem, problem.lowest_card) + " to " + card_text(problem, problem.highest_card);
  if (!has_whole_suit(problem)) return range;
  if (!problem.has_faces) return range + ", or A, J, Q or K";
  return problem.has_jokers ? "A, 2 to 10, J, Q, K, joker or JOKER" : "A, 2 to 10, J, Q or K";
}

std::string chain_text(const Problem& problem, const Expression& way) {
  const auto card = [&problem](const Number& number) {
    return card_text(problem, static_cast<int>(number.numerator()));
  };
  std::string text = card(way.numbers().front());
  for (const Step& step : way.steps())
    text.append(info_of(step.op).symbol).append(card(step.right));
  return text;
}

std::string step_text(Step step) {
  const bool commutes = step.op == Operator::add || step.op == Operator::multiply;
  if (commutes && step.left < step.right) std::swap(step.left, step.right);
  return step.left.to_string().append(info_of(step.op).symbol) + step.right.to_string() + '=' +
         step.result.to_string();
}

}  // namespace

std::optional<std::uint64_t> read_count(std::string_view word) {
  const std::optional<Number> number = detail::read_number(word);
  // 8/2 has a whole value, but nobody means it as one.
  if (!number || !number->is_whole() || word.find('/') != std::string_view::npos) return {};
  if (*number < 0 || !detail::fits_64_bits(number->numerator())) return {};
  return static_cast<std::uint64_t>(number->numerator());
}

int read_card(const Problem& problem, std::string_view word) {
  if (problem.has_jokers && equal_ignoring_case(word, "joker")) {
    return word == "JOKER" ? big_joker : small_joker;
  }
  std::int64_t card = -1;
  if (const std::optional<std::uint64_t> number = read_count(word)) {
    const bool has_letter = problem.has_faces && (*number == 1 || *number > 10);
    if (!has_letter) card = static_cast<std::int64_t>(*number);
  } else if (problem.has_faces || has_whole_suit(problem)) {
    const std::string letter = detail::narrowed(word);
    if (letter.size() == 1 && detail::face_value(letter[0]) != 0)
      card = detail::face_value(letter[0]);
  }
  if (card >= problem.lowest_card && card <= problem.highest_card) return static_cast<int>(card);
  throw InvalidInput(in_quotes(word) + " is not a card: use " + cards_of(problem));
}

bool has_joker(const Cards& hand) { return std::ranges::min(hand) < 0; }

std::string hand_text(const Problem& problem, const Cards& hand) {
  return joined(hand, " ", std::bind_front(card_text, std::cref(problem)));
}

std::string input_for(const Problem& problem, std::span<const Cards> hands) {
  std::string text;
  for (const Cards& hand : hands) text.append(hand_text(problem, hand)).append("\n");
  if (problem.framing == Framing::until_zeros) {
    return text + hand_text(problem, Cards(problem.hand_size, 0)) + '\n';
  }
  if (problem.framing != Framing::counted) return text;
  std::ranges::replace(text, ' ', '\n');
  return std::to_string(hands.size()) + '\n' + text;
}

std::optional<Expression> way_for(const Problem& problem, const Cards& hand,
                                  const Options& options) {
  if (has_joker(hand)) return std::nullopt;
  Answer answer = solve({{hand.begin(), hand.end()}, problem.target}, problem.rules, options);
  if (answer.stopped_by) {
    throw Unanswered("the answer for " + hand_text(problem, hand) +
                     " is unknown: " + std::string(why_stopped(*answer.stopped_by)));
  }
  return std::move(answer.expression);
}

std::string answer_text(const Problem& problem, const Cards& hand,
                        const std::optional<Expression>& way) {
  if (!way) return has_joker(hand) ? std::string(joker_answer) : problem.no;
  if (problem.prints == Prints::value) return way->value().to_string();
  if (problem.prints == Prints::word) return problem.yes;
  if (problem.prints == Prints::chain) return chain_text(problem, *way);
  if (problem.prints == Prints::steps) return joined(way->steps(), "\n", step_text);
  return way->to_string();
}

std::string output_for(const Problem& problem, std::span<const Cards> hands) {
  std::string text;
  for (const Cards& hand : hands) text += answer_text(problem, hand, way_for(problem, hand)) + '\n';
  return text;
}

}  // namespace twentyfour::contest
