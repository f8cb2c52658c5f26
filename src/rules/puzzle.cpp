#include "twentyfour/puzzle.hpp"

#include <algorithm>
#include <string>

#include "number/integer.hpp"
#include "number/reading.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/internal/text.hpp"

namespace twentyfour {
namespace {

[[noreturn]] void refuse_card(std::string_view text) {
  throw InvalidInput(detail::quoted(text) + " is not a card: use a whole number from 0 to " +
                     std::to_string(max_card) + ", or A, J, Q or K");
}

bool is_separator(char letter) { return letter == ',' || detail::is_space(letter); }

}  // namespace

Number parse_card(std::string_view text) {
  if (const auto value = detail::read_whole(text); value && *value >= 0 && *value <= max_card) {
    return *value;
  }
  switch (text.size() == 1 ? detail::lower_case(text[0]) : '\0') {
    case 'a':
      return 1;
    case 'j':
      return 11;
    case 'q':
      return 12;
    case 'k':
      return 13;
    default:
      refuse_card(text);
  }
}

std::vector<Number> parse_cards(std::string_view text) {
  text = detail::trim(text);
  if ((text.starts_with('[') && text.ends_with(']')) ||
      (text.starts_with('(') && text.ends_with(')'))) {
    text = text.substr(1, text.size() - 2);
  }
  std::vector<Number> cards;
  cards.reserve(std::min(text.size() / 2 + 1, max_hand_size));
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    for (end = start; end < text.size() && !is_separator(text[end]);) ++end;
    if (end > start) cards.push_back(parse_card(text.substr(start, end - start)));
  }
  return cards;
}

void validate(std::span<const Number> numbers, const Rules& rules) {
  if (numbers.empty() || numbers.size() > max_hand_size) {
    throw InvalidInput("a hand has 1 to " + std::to_string(max_hand_size) + " numbers, not " +
                       std::to_string(numbers.size()));
  }
  for (const Number& number : numbers) {
    if (!number.is_whole() || number.numerator() < 0 || number.numerator() > max_card) {
      refuse_card(number.to_string());
    }
    if (number == 0 && rules.arithmetic == Arithmetic::positive) {
      throw InvalidInput("a 0 cannot be dealt under positive arithmetic");
    }
  }
}

void validate(const Puzzle& puzzle, const Rules& rules) {
  validate(puzzle.numbers, rules);
  if (!detail::fits_64_bits(puzzle.target.numerator()) ||
      !detail::fits_64_bits(puzzle.target.denominator())) {
    throw InvalidInput("the target " + puzzle.target.to_string() + " does not fit 64 bits");
  }
}

}  // namespace twentyfour
