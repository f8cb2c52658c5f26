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
  return std::string(trim(text, ','));
}

}  // namespace

Hand parse_hand(std::string_view text) {
  if (text.size() > longest_hand) {
    throw InvalidInput("a hand has 1 to " + std::to_string(max_hand_size) +
                       " numbers, and this one is over " + counted(longest_hand, "byte") + " long");
  }
  const std::size_t equals = text.find('=');
  const std::string_view list = text.substr(0, equals);
  Hand hand = {std::ranges::all_of(list, is_plain) ? parse_cards(list)
                                                   : parse_cards(without_wrapping(list))};
  if (equals != std::string_view::npos) hand.target = parse_target(text.substr(equals + 1));
  return hand;
}

Number parse_target(std::string_view text) {
  std::string tidied;
  if (!std::ranges::all_of(text, is_plain)) text = tidied = without_wrapping(text);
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
