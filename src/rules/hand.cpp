#include "twentyfour/hand.hpp"

#include <algorithm>
#include <string>

#include "base/numerals.hpp"
#include "rules/card.hpp"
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

bool is_plain(char letter) { return is_digit(letter) || letter == ' ' || letter == ','; }

// Blanks out what other programs put around and between the items of a list.
std::string without_wrapping(std::string_view list) {
  constexpr std::string_view fillers[] = {";", "\"", "'", " and ", "和", "np.int64", "np.float64"};
  std::string text = detail::narrowed(list);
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

/// Whether the text is digits and face letters with nothing between them, such as 3388 or A5JK.
bool is_run(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char letter) {
    return is_digit(letter) || detail::face_value(letter) != 0;
  });
}

/// Whether each character of a run is a card. If not, the run is one card.
bool is_a_card_each(std::string_view run, const Preset& game, const std::optional<Number>& target,
                    HandSource source) {
  const bool is_target = target && detail::read_number(run) == target;
  if (game.digit_cards && is_digits(run)) {
    const bool deals_zero = std::ranges::count(game.deck, 0) > 0;
    if (source == HandSource::stored && deals_zero && run.size() < game.hand_size) {
      throw InvalidInput(std::string(run) + " has fewer than " + counted(game.hand_size, "digit") +
                         ", so it may have lost a zero in front: keep such hands as text, or put "
                         "spaces between the cards");
    }
    if (run.size() >= 3 || game.equal_cards) return true;
  }
  if (is_target) return false;
  if (run.size() == game.hand_size) return true;
  if (run.size() < 3) return false;
  throw InvalidInput(in_quotes(run) +
                         " could be several hands: put spaces between the cards, or write " +
                         in_quotes('[' + std::string(run) + ']') + " for one card",
                     Flaw::doubtful_hand, {printable(run, 40)});
}

/// Under Countdown, the 25,100 of "3 6 25,100" is as likely two tiles as one number.
void refuse_doubtful_thousands(std::string_view list, const Preset& game) {
  const auto in_deck = [&game](std::string_view group) {
    return group[0] != '0' && std::ranges::count(game.deck, detail::read_number(group)) > 0;
  };
  const std::vector<std::string_view> words = words_of(list, " \t[]()");
  if (words.size() == 1) return;
  for (const std::string_view word : words) {
    if (!detail::has_thousands(word) || !std::ranges::all_of(words_of(word, ","), in_deck))
      continue;
    throw InvalidInput(
        "the comma in " + in_quotes(word) +
            " may mark thousands or part two cards: leave it out, or put a space there",
        Flaw::doubtful_hand, {printable(word, 40)});
  }
}

}  // namespace

WrittenPuzzle parse_hand(std::string_view text, const Preset& game,
                         const std::optional<Number>& target, HandSource source) {
  refuse_if_long(text);
  constexpr std::string_view wide_equals = "\uFF1D";
  const std::size_t equals = std::min(text.find('='), text.find(wide_equals));
  WrittenPuzzle hand;
  if (equals != std::string_view::npos) {
    hand.read_target(text.substr(equals + (text[equals] == '=' ? 1 : wide_equals.size())));
  }
  std::string_view list = trim(text.substr(0, equals), ',');
  const bool bracketed = list.starts_with('[') && list.ends_with(']');
  std::string tidied;
  if (!std::ranges::all_of(bracketed ? list.substr(1, list.size() - 2) : list, is_plain)) {
    list = tidied = without_wrapping(list);
    note_spellings(list, hand.spellings);
  }
  if (is_run(list) && is_a_card_each(list, game, hand.target ? hand.target : target, source)) {
    for (const char letter : list) hand.numbers.push_back(parse_card({&letter, 1}));
    hand.open_ended = game.equal_cards && list.size() == 1 && game.rules.use == Use::any;
    if (hand.open_ended) hand.numbers.resize(max_hand_size, Number(hand.numbers.front()));
    return hand;
  }
  hand.numbers = parse_cards(list);
  // A comma that marks thousands leaves a large card.
  const auto is_large = [](const Number& card) { return card.numerator() > 999; };
  if (std::ranges::any_of(hand.numbers, is_large)) refuse_doubtful_thousands(list, game);
  return hand;
}

Number target_for(const Preset& game, const std::optional<Number>& given) {
  if (given) return *given;
  if (game.target) return *game.target;
  throw InvalidInput(std::string(game.name) + " has no fixed target: give one with the puzzle",
                     Flaw::no_target);
}

Range targets_to_list(const Preset& game) { return game.dealt_targets.value_or(Range{1, 100}); }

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
  if (numbers.size() < 2) throw InvalidInput("a card must come before the target");
  set_target(numbers.back());
  numbers.pop_back();
}

}  // namespace twentyfour
