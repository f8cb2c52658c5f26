#include "formats/contest_file.hpp"

#include <algorithm>
#include <utility>

#include "twentyfour/error.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::cli {
namespace {

constexpr std::size_t longest_word = 64;

bool is_separator(char letter) {
  return is_space(letter) || letter == ',' || letter == ';' || letter == '"';
}

}  // namespace

ContestFile::ContestFile(Input& input, const contest::Problem& problem,
                         std::function<void()> before_waiting)
    : input_(input), problem_(problem), before_waiting_(std::move(before_waiting)) {
  if (problem.framing != contest::Framing::counted) return;
  const std::string_view word = next_word();
  if (word.empty()) refuse("the file is empty, but should start with the number of hands");
  const std::optional<std::uint64_t> count = contest::read_count(word);
  if (!count) refuse("the file should start with the number of hands, not " + in_quotes(word));
  promised_ = *count;
}

const contest::Cards* ContestFile::next() {
  const bool found = problem_.framing == contest::Framing::counted ? next_counted() : next_line();
  if (!found) return nullptr;
  // A joker decides the answer, whatever is beside it.
  if (!std::exchange(joker_seen_, false) && !refusal_.empty()) refuse(refusal_);
  refusal_.clear();
  ++hands_read_;
  return &hand_;
}

bool ContestFile::next_counted() {
  if (hands_read_ == promised_) {
    // Someone typing has finished now, and should not have to signal the end as well.
    const std::string_view surplus = input_.is_terminal() ? "" : next_word();
    if (surplus.empty()) return false;
    refuse("the count is " + counted(promised_, "hand") + ", but the file goes on with " +
           in_quotes(surplus));
  }
  for (std::size_t place = 0; int& card : hand_) card = next_card(place++);
  return true;
}

bool ContestFile::next_line() {
  const bool until_zeros = problem_.framing == contest::Framing::until_zeros;
  const auto refuse_size = [this](const std::string& size) {
    refuse("a hand has " + counted(hand_.size(), "card") + " on one line, but this has " + size);
  };
  std::size_t cards = 0;
  std::size_t zeros = 0;
  for (auto word = next_word(); !word.empty(); word = next_word(true)) {
    if (cards == hand_.size()) refuse_size("more");
    const bool is_end_mark = until_zeros && word == "0" && zeros == cards;
    zeros += is_end_mark ? 1 : 0;
    hand_[cards++] = is_end_mark ? 0 : read_card(word);
  }
  if (cards == 0) {
    if (until_zeros)
      refuse("the file ends without its last line, of " + counted(hand_.size(), "zero"));
    if (hands_read_ == 0) refuse("the file is empty, but should have a hand on each line");
    return false;
  }
  if (cards < hand_.size()) refuse_size(std::to_string(cards));
  if (zeros > 0 && zeros < cards) std::fill_n(hand_.begin(), zeros, read_card("0"));
  return zeros < cards;
}

int ContestFile::next_card(std::size_t place) {
  // Nearly every card is a line break and then 1 to 13. Its length is unpredictable, so it is
  // read by arithmetic and not by a loop.
  if (const std::string_view text = input_.window();
      cards_are_1_to_13_ && text.size() >= 4 && text[0] == '\n') {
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
  return read_card(word);
}

int ContestFile::read_card(std::string_view word) {
  try {
    const int card = contest::read_card(problem_, word);
    joker_seen_ = joker_seen_ || card < 0;
    return card;
  } catch (const InvalidInput& error) {
    if (!problem_.has_jokers) refuse(error.what());
    if (refusal_.empty()) refusal_ = error.what();
    return contest::small_joker;
  }
}

std::string_view ContestFile::next_word(bool within_line) {
  while (true) {
    if (input_.window().empty() && !extend()) return {};
    const char letter = input_.window().front();
    if (!is_separator(letter)) break;
    if (within_line && (letter == '\r' || letter == '\n')) return {};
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
