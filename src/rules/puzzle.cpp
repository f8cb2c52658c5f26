#include "twentyfour/puzzle.hpp"

#include <algorithm>
#include <string>

#include "base/integer.hpp"
#include "base/numerals.hpp"
#include "rules/card.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

using detail::is_card;
using Words = std::vector<std::string_view>;

[[noreturn]] void refuse_card(std::string_view text) {
  throw InvalidInput(in_quotes(text) + " is not a card: use a number such as 8, -3, 3/4 or 0.25, " +
                     "with each part up to " + std::to_string(max_card) +
                     ", or A, T, J, Q or K, and put spaces between cards");
}

std::string_view without_brackets(std::string_view list) {
  list = trim(list);
  const bool round = list.starts_with('(') && list.find(')') == list.size() - 1;
  const bool square = list.starts_with('[') && list.ends_with(']');
  return round || square ? list.substr(1, list.size() - 2) : list;
}

/// Such as the 000 of 1,000, which nobody writes for a card.
bool is_padded_group(std::string_view part) {
  return part.size() >= 3 && part[0] == '0' && is_digits(part.substr(0, 3));
}

/// Commas are thousands separators where spaces set the cards apart and every comma could be one,
/// or where no group after one could be a card. So 25,100 alone is two cards.
bool commas_mark_thousands(const Words& words) {
  if (words.size() > 1) {
    return std::ranges::all_of(words, [](std::string_view word) {
      return word.find(',') == std::string_view::npos || detail::has_thousands(word);
    });
  }
  if (words.empty() || !detail::has_thousands(words[0])) return false;
  const Words groups = words_of(words[0], ",");
  return std::all_of(groups.begin() + 1, groups.end(), is_padded_group);
}

/// In "1,5 2,5 6" spaces set the cards apart, so each comma may be a decimal point.
void refuse_decimal_commas(const Words& words) {
  const auto parted_by_space = [](std::string_view left, std::string_view right) {
    return !left.ends_with(',') && !right.starts_with(',');
  };
  if (std::ranges::adjacent_find(words, parted_by_space) == words.end()) return;
  for (const std::string_view word : words) {
    const Words parts = words_of(word, ",");
    if (parts.size() != 2 || !is_digit(parts[0].back()) || !is_digits(parts[1])) continue;
    throw InvalidInput(
        "the comma in " + in_quotes(word) +
            " may be a decimal point or part two cards: write a point or a space there",
        Flaw::doubtful_hand, {printable(word, 40)});
  }
}

/// Reads the usual list, of plain digits with no leading zero, in one pass. False for any other.
bool read_plain_list(std::string_view list, std::vector<Number>& cards) {
  const bool mixed = list.find(' ') != std::string_view::npos;
  for (std::size_t start = 0, end = 0; start < list.size(); start = end + 1) {
    std::int64_t card = 0;
    for (end = start; end < list.size() && list[end] != ' ' && list[end] != ','; ++end) {
      if (!is_digit(list[end]) || (card == 0 && end > start)) return false;
      card = 10 * card + (list[end] - '0');
      if (card > max_card) return false;
    }
    if (mixed && end > start && start > 0 && list[start - 1] == ',') return false;
    if (end > start) cards.emplace_back(card);
  }
  return true;
}

}  // namespace

Number parse_card(std::string_view text) {
  if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
  if (const auto number = detail::read_number(text); number && is_card(*number)) return *number;
  const std::string letter = detail::narrowed(text);
  const int face = letter.size() == 1 ? detail::face_value(letter[0]) : 0;
  if (face == 0) refuse_card(text);
  return face;
}

std::vector<Number> parse_cards(std::string_view text) {
  std::vector<Number> cards;
  cards.reserve(std::min(text.size() / 2 + 1, max_hand_size));
  if (read_plain_list(without_brackets(text), cards)) return cards;
  cards.clear();

  const std::string ascii = detail::narrowed(text);
  const Words written = words_of(without_brackets(ascii), white_space);
  Words words = written;
  for (std::string_view& word : words) word = trim(word, ',');
  const bool thousands = commas_mark_thousands(words);
  if (!thousands) refuse_decimal_commas(written);
  for (const std::string_view word : words) {
    for (const std::string_view part : words_of(word, thousands ? "" : ",")) {
      if (!cards.empty() && is_padded_group(part)) {
        throw InvalidInput(in_quotes(part) +
                           " may be a card, or the end of the number before it: write 1000 for "
                           "1,000 or 1 000, and 0.025 for 0,025");
      }
      cards.push_back(parse_card(part));
    }
  }
  return cards;
}

void validate(std::span<const Number> numbers, const Rules& rules) {
  validate(rules);
  if (numbers.empty() || numbers.size() > max_hand_size) {
    throw InvalidInput("a hand has 1 to " + std::to_string(max_hand_size) + " numbers, not " +
                       std::to_string(numbers.size()));
  }
  for (const Number& number : numbers) {
    if (!is_card(number)) refuse_card(number.to_string());
    if (!allows(rules.arithmetic, number)) {
      const char* whole_kind = number == 0 ? "zero" : "negative numbers";
      const std::string kind = number.is_whole() ? whole_kind : "fractions";
      throw InvalidInput(
          number.to_string() + " cannot be a card, since these rules allow no " + kind,
          Flaw::forbidden_card, {number.to_string(), kind});
    }
  }
}

void validate(const Puzzle& puzzle, const Rules& rules) {
  validate(puzzle.numbers, rules);
  const Number& target = puzzle.target;
  if (!target.is_rational()) throw InvalidInput("a target cannot be irrational");
  if (!detail::fits_64_bits(target.numerator()) || !detail::fits_64_bits(target.denominator())) {
    throw InvalidInput("the target " + target.to_string() + " is too long: keep to 18 digits");
  }
}

void detail::validate_large(std::span<const Number> deck, std::size_t hand_size,
                            std::size_t large) {
  const auto in_deck = static_cast<std::size_t>(std::ranges::count_if(deck, is_large_tile));
  const std::size_t most = std::min(in_deck, hand_size);
  const std::size_t least = hand_size - std::min(hand_size, deck.size() - in_deck);
  if (large >= least && large <= most) return;
  if (in_deck == 0) throw InvalidInput("this deck has no large tiles: 25, 50, 75 or 100");
  throw InvalidInput("a hand of this deck has " + std::to_string(least) + " to " +
                     std::to_string(most) + " large tiles, not " + std::to_string(large));
}

}  // namespace twentyfour
