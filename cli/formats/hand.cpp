#include "formats/hand.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "formats/text.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour::cli {
namespace {

// Far more than 16 numbers need, and little enough that a row of any length is refused cheaply.
constexpr std::size_t longest_hand = 4096;

bool is_plain(char letter) {
  return (letter >= '0' && letter <= '9') || letter == ' ' || letter == ',';
}

// "2.4E+01" as 24. Anything else stays as it is, and so does a large value with digits missing,
// such as 1.23457E+11, which a spreadsheet has rounded.
std::string without_exponent(const std::string& word) {
  constexpr std::size_t most_implied = 9;
  const std::size_t mark = word.find_first_of("eE");
  if (mark == std::string::npos || word.substr(mark + 1, 1) != "+") return word;
  const std::size_t point = std::min(word.find('.'), mark);
  const std::size_t shift = read_all<std::size_t>(word.substr(mark + 2)).value_or(SIZE_MAX);
  std::string decimals = point < mark ? word.substr(point + 1, mark - point - 1) : "";
  if (point == 0 || shift > std::max(decimals.size(), most_implied)) return word;
  decimals.resize(std::max(decimals.size(), shift) + 1, '0');
  return word.substr(0, point) + decimals.insert(shift, 1, '.');
}

std::string without_exponents(const std::string& text) {
  std::string plain;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_of(" \t,[]", start), text.size());
    plain += without_exponent(text.substr(start, end - start)) + text.substr(end, 1);
  }
  return plain;
}

// Blanks out what other programs put around and between the items of a list.
std::string without_wrapping(std::string_view list) {
  // The last four are no-break and ideographic spaces, and the two Chinese commas.
  constexpr std::array<std::string_view, 9> fillers = {
      ";", "\"", "'", "np.int64", "np.float64", "\u00A0", "\u3000", "\uFF0C", "\u3001"};
  std::string text(list);
  if (text.find("np.") != std::string::npos) {
    std::ranges::replace(text, '(', ' ');
    std::ranges::replace(text, ')', ' ');
  }
  for (const std::string_view filler : fillers) {
    for (auto at = text.find(filler); at != std::string::npos; at = text.find(filler, at)) {
      text.replace(at, filler.size(), filler.size(), ' ');
    }
  }
  // NumPy prints whole floats as "[3. 3. 8. 8.]".
  if (trim(text).ends_with(".]")) {
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
      if (text[at] == '.' && (text[at + 1] == ' ' || text[at + 1] == ']')) text[at] = ' ';
    }
  }
  if (text.find('+') != std::string::npos) text = without_exponents(text);
  return std::string(trim(text, ','));
}

}  // namespace

WrittenPuzzle parse_hand(std::string_view text) {
  if (text.size() > longest_hand) {
    throw InvalidInput("a hand has 1 to " + std::to_string(max_hand_size) +
                       " numbers, and this one is over " + counted(longest_hand, "byte") + " long");
  }
  const std::size_t equals = text.find('=');
  const std::string_view list = text.substr(0, equals);
  const bool bracketed = list.starts_with('[') && list.ends_with(']');
  const bool plain =
      std::ranges::all_of(bracketed ? list.substr(1, list.size() - 2) : list, is_plain);
  WrittenPuzzle hand = {plain ? parse_cards(list) : parse_cards(without_wrapping(list))};
  if (equals != std::string_view::npos) hand.target = parse_target(text.substr(equals + 1));
  return hand;
}

Number parse_target(std::string_view text) {
  std::string tidied;
  if (text.size() <= longest_hand && !std::ranges::all_of(text, is_plain))
    text = tidied = without_wrapping(text);
  if (text.starts_with('(') && text.ends_with(')') && text.find('/') != std::string_view::npos) {
    text = text.substr(1, text.size() - 2);
  }
  try {
    return parse_number(trim(text, ','));
  } catch (const InvalidInput& error) {
    throw InvalidInput(std::string("bad target: ") + error.what());
  }
}

}  // namespace twentyfour::cli
