// The cards and the files that a program reads.
#include <algorithm>
#include <utility>

#include "base/integer.hpp"
#include "base/numerals.hpp"
#include "rules/card.hpp"
#include "twentyfour/contest/problems.hpp"
#include "twentyfour/error.hpp"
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
  const auto is_card = [&problem](std::uint64_t card) {
    return std::cmp_greater_equal(card, problem.lowest_card) &&
           std::cmp_less_equal(card, problem.highest_card);
  };
  if (const std::optional<std::uint64_t> number = read_count(word)) {
    const bool has_letter = problem.has_faces && (*number == 1 || *number > 10);
    if (is_card(*number) && !has_letter) return static_cast<int>(*number);
  } else if (problem.has_faces || has_whole_suit(problem)) {
    const std::string letter = detail::narrowed(word);
    const int face = letter.size() == 1 ? detail::face_value(letter[0]) : 0;
    if (face != 0 && is_card(static_cast<std::uint64_t>(face))) return face;
  }
  throw InvalidInput(in_quotes(word) + " is not a card: use " + cards_of(problem));
}

bool has_joker(const Cards& hand) { return std::ranges::min(hand) < 0; }

std::string hand_text(const Problem& problem, const Cards& hand) {
  std::string text;
  for (const int card : hand) text.append(text.empty() ? "" : " ").append(card_text(problem, card));
  return text;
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

}  // namespace twentyfour::contest
