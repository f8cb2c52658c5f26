#include "twentyfour/hand.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "twentyfour/error.hpp"
#include "twentyfour/puzzle.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

// Far more than 16 numbers need, and little enough that a row of any length is refused cheaply.
constexpr std::size_t longest_hand = 4096;

void refuse_if_long(std::string_view text) {
  if (text.size() <= longest_hand) return;
  throw InvalidInput("a hand has 1 to " + std::to_string(max_hand_size) +
                     " numbers, and this one is over " + counted(longest_hand, "byte") + " long");
}

void note_spellings(std::string_view text, Spellings& spellings) {
  for (Spelling& typed : spellings_in(text)) spellings.push_back(std::move(typed));
}

bool is_plain(char letter) {
  return (letter >= '0' && letter <= '9') || letter == ' ' || letter == ',';
}

// Blanks out what other programs put around and between the items of a list.
std::string without_wrapping(std::string_view list) {
  constexpr std::array<std::string_view, 5> fillers = {";", "\"", "'", "np.int64", "np.float64"};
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
  // NumPy prints whole floats as "[3.  3.  0.5 8. ]".
  if (trim(text).ends_with(']')) {
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
      if (text[at] == '.' && (text[at + 1] == ' ' || text[at + 1] == ']')) text[at] = ' ';
    }
  }
  return std::string(trim(text, ','));
}

// A hand that is written as one run of digits is easily taken for what it is not.
std::string remark_on(std::string_view list, const std::vector<Number>& cards, const Preset& game) {
  if (game.digit_cards) {
    list = trim(list);
    const bool is_run = list.find_first_not_of("0123456789") == std::string_view::npos;
    if (is_run && !game.equal_cards && cards.size() < game.hand_size && !cards.empty()) {
      return std::string(list) + " has fewer than " + counted(game.hand_size, "digit") +
             ": a spreadsheet or a JSON number may have dropped the zeros in front";
    }
  }
  if (cards.size() != 1 || !cards[0].is_whole() || cards[0] < 100) return "";
  // Two separators of thousands leave no doubt.
  if (std::ranges::count(trim(list, ','), ',') > 1) return "";
  std::string spaced;
  for (const char digit : cards[0].to_string()) spaced += {' ', digit};
  return cards[0].to_string() +
         " is read as one card. For several, put spaces between them:" + spaced;
}

}  // namespace

WrittenPuzzle parse_hand(std::string_view text, const Preset& game,
                         const std::optional<Number>& /*target*/) {
  refuse_if_long(text);
  constexpr std::string_view wide_equals = "\uFF1D";
  const std::size_t equals = std::min(text.find('='), text.find(wide_equals));
  const std::string_view list = text.substr(0, equals);
  const bool bracketed = list.starts_with('[') && list.ends_with(']');
  WrittenPuzzle hand;
  if (std::ranges::all_of(bracketed ? list.substr(1, list.size() - 2) : list, is_plain)) {
    hand.numbers = parse_cards_for(game, list);
  } else {
    const std::string tidied = without_wrapping(list);
    hand.numbers = parse_cards_for(game, tidied);
    hand.spellings = spellings_in(tidied);
  }
  hand.remark = remark_on(list, hand.numbers, game);
  if (equals != std::string_view::npos) {
    hand.read_target(text.substr(equals + (text[equals] == '=' ? 1 : wide_equals.size())));
  }
  return hand;
}

void WrittenPuzzle::read_column(std::string_view text) {
  refuse_if_long(text);
  const std::string tidied = without_wrapping(text);
  if (tidied.starts_with('[')) {
    for (const Number& card : parse_cards(tidied)) numbers.push_back(card);
  } else if (!tidied.empty()) {
    numbers.push_back(parse_card(tidied));
  }
  note_spellings(tidied, spellings);
}

void WrittenPuzzle::set_target(const Number& value) {
  if (target.value_or(value) != value) throw InvalidInput("the row has two different targets");
  target = value;
}

void WrittenPuzzle::read_target(std::string_view text) {
  std::string tidied;
  if (text.size() <= longest_hand && !std::ranges::all_of(text, is_plain)) {
    text = tidied = without_wrapping(text);
  }
  // An accountant's (24) is negative, so it is not guessed at.
  if (text.starts_with('(') && text.ends_with(')') &&
      text.find_first_of("/-") != std::string_view::npos) {
    text = text.substr(1, text.size() - 2);
  }
  Number value;
  try {
    value = parse_number(trim(text, ','));
  } catch (const InvalidInput& error) {
    const bool rounded = text.find("E+") != std::string_view::npos;
    throw InvalidInput(std::string("bad target: ") + error.what() +
                       (rounded ? "; a spreadsheet may have rounded away its last digits" : ""));
  }
  set_target(value);
  if (!value.is_whole()) note_spellings(text, spellings);
}

void WrittenPuzzle::take_last_as_target() {
  if (numbers.size() < 2) throw InvalidInput("--target-last needs a card as well as the target");
  set_target(numbers.back());
  numbers.pop_back();
}

}  // namespace twentyfour
