#include "formats/contest_file.hpp"

#include <algorithm>
#include <array>

#include "formats/text.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour::cli {
namespace {

constexpr std::size_t longest_word = 64;

constexpr std::array<bool, 256> separators = [] {
  std::array<bool, 256> table = {};
  for (const char letter : std::string_view(" \t\r\n\v\f,;\"")) {
    table[static_cast<unsigned char>(letter)] = true;
  }
  return table;
}();

bool is_separator(char letter) { return separators[static_cast<unsigned char>(letter)]; }

// The whole number that `parse` reads from the word, or -1.
std::int64_t whole_or_negative(std::string_view word, Number (*parse)(std::string_view)) {
  if (word.size() > longest_word || word.find('/') != std::string_view::npos) return -1;
  try {
    return static_cast<std::int64_t>(parse(word).numerator());
  } catch (const InvalidInput&) {
    return -1;
  }
}

}  // namespace

ContestFile::ContestFile(Input& input, std::function<void()> before_waiting)
    : input_(input), before_waiting_(std::move(before_waiting)) {
  begin_text(input_);
  const std::string_view word = next_word();
  if (word.empty()) refuse("the file is empty, but should start with the number of hands");
  const std::int64_t count = whole_or_negative(word, parse_number);
  if (count < 0)
    refuse("the file should start with the number of hands, not " + detail::quoted(word));
  promised_ = static_cast<std::uint64_t>(count);
}

std::optional<ContestHand> ContestFile::next() {
  if (hands_read_ == promised_) {
    // Someone typing has finished now, and should not have to signal the end as well.
    const std::string_view surplus = input_.is_terminal() ? "" : next_word();
    if (surplus.empty()) return std::nullopt;
    refuse("the count is " + counted(promised_, "hand") + ", but the file goes on with " +
           detail::quoted(surplus));
  }
  ContestHand hand;
  for (std::size_t place = 0; place < hand.size(); ++place) hand[place] = next_card(place);
  ++hands_read_;
  return hand;
}

int ContestFile::next_card(std::size_t place) {
  // Nearly every card is a line break and then 1 to 13. Its length is unpredictable, so it is
  // read by arithmetic and not by a loop.
  if (const std::string_view text = input_.window(); text.size() >= 4 && text[0] == '\n') {
    const int tens = text[1] - '0';
    const int units = text[2] - '0';
    const int two_digits =
        static_cast<int>(tens == 1) & static_cast<int>(units >= 0) & static_cast<int>(units <= 3);
    const auto length = static_cast<std::size_t>(two_digits) + 2;
    if (tens >= 1 && tens <= 9 && text[length] == '\n') {
      line_of_word_ = ++line_;
      input_.consume(length);
      return tens + two_digits * (9 + units);
    }
  }
  const std::string_view word = next_word();
  if (word.empty()) {
    refuse("the count is " + counted(promised_, "hand") + ", but the file ends after " +
           counted(hands_read_, "hand") + (place == 0 ? "" : " and " + counted(place, "card")));
  }
  const std::int64_t card = whole_or_negative(word, parse_card);
  if (card < 1 || card > 13)
    refuse(detail::quoted(word) + " is not a card: use 1 to 13, or A, J, Q or K");
  return static_cast<int>(card);
}

std::string_view ContestFile::next_word() {
  while (true) {
    if (input_.window().empty() && !extend()) return {};
    const char letter = input_.window().front();
    if (!is_separator(letter)) break;
    if (letter == '\r' || (letter == '\n' && previous_ != '\r')) ++line_;
    previous_ = letter;
    input_.consume(1);
  }
  line_of_word_ = line_;
  previous_ = '\0';
  std::size_t length = 1;
  while (length <= longest_word && (length < input_.window().size() || extend()) &&
         !is_separator(input_.window()[length])) {
    ++length;
  }
  const std::string_view word = input_.window().substr(0, length);
  input_.consume(length);
  return word;
}

bool ContestFile::extend() {
  if (!input_.ready(std::chrono::milliseconds(50))) before_waiting_();
  return input_.extend();
}

void ContestFile::refuse(const std::string& problem) const {
  throw InvalidInput(input_.name() + ", line " + std::to_string(line_of_word_) + ": " + problem);
}

}  // namespace twentyfour::cli
