#include "formats/contest_file.hpp"

#include <algorithm>
#include <array>

#include "formats/text.hpp"
#include "twentyfour/contest/problems.hpp"
#include "twentyfour/error.hpp"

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

}  // namespace

ContestFile::ContestFile(Input& input, std::function<void()> before_waiting)
    : input_(input), before_waiting_(std::move(before_waiting)) {
  begin_text(input_);
  const std::string_view word = next_word();
  if (word.empty()) refuse("the file is empty, but should start with the number of hands");
  const std::optional<std::uint64_t> count = contest::read_count(word);
  if (!count) refuse("the file should start with the number of hands, not " + in_quotes(word));
  promised_ = *count;
}

std::optional<ContestHand> ContestFile::next() {
  if (hands_read_ == promised_) {
    // Someone typing has finished now, and should not have to signal the end as well.
    const std::string_view surplus = input_.is_terminal() ? "" : next_word();
    if (surplus.empty()) return std::nullopt;
    refuse("the count is " + counted(promised_, "hand") + ", but the file goes on with " +
           in_quotes(surplus));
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
  try {
    return contest::read_card(contest::problems().front(), word);
  } catch (const InvalidInput& error) {
    refuse(error.what());
  }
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
  if (length > longest_word) refuse(in_quotes(word) + " is not a card or a count");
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
