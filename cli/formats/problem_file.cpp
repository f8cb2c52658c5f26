#include "formats/problem_file.hpp"

#include <algorithm>
#include <utility>

#include "formats/text.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::cli {

ProblemFile::ProblemFile(Input& input, const contest::Problem& problem,
                         std::function<void()> before_waiting)
    : input_(input), problem_(problem), before_waiting_(std::move(before_waiting)) {
  begin_text(input_);
}

std::optional<contest::Cards> ProblemFile::next() {
  const bool until_zeros = problem_.framing == contest::Framing::until_zeros;
  while (const auto line = next_line()) {
    const std::vector<std::string_view> words = words_of(*line, " \t\v\f,;\"");
    if (words.empty()) continue;
    if (words.size() != problem_.hand_size) {
      refuse("a hand has " + counted(problem_.hand_size, "card") + " on one line, but " +
             in_quotes(*line) + " has " + std::to_string(words.size()));
    }
    if (until_zeros && std::ranges::all_of(words, [](auto word) { return word == "0"; }))
      return std::nullopt;
    contest::Cards hand;
    for (const std::string_view word : words) hand.push_back(read_card(word));
    has_hands_ = true;
    return hand;
  }
  if (until_zeros)
    refuse("the file ends without its last line, of " + counted(problem_.hand_size, "zero"));
  if (!has_hands_) refuse("the file is empty, but should have a hand on each line");
  return std::nullopt;
}

std::optional<std::string_view> ProblemFile::next_line() {
  constexpr std::size_t longest_line = 4096;
  std::size_t end = 0;
  for (;; ++end) {
    if (end == input_.window().size()) {
      if (!input_.ready(std::chrono::milliseconds(50))) before_waiting_();
      if (!input_.extend()) break;
    }
    if (input_.window()[end] == '\n' || input_.window()[end] == '\r') break;
    if (end < longest_line) continue;
    ++line_;
    refuse("the line is far too long for one hand");
  }
  const std::string_view text = input_.window().substr(0, end + 1);
  if (text.empty()) return std::nullopt;
  input_.consume(text.size());
  if (!std::exchange(after_return_, text.ends_with('\r')) || text != "\n") ++line_;
  return text.substr(0, end);
}

int ProblemFile::read_card(std::string_view word) const {
  try {
    return contest::read_card(problem_, word);
  } catch (const InvalidInput& error) {
    refuse(error.what());
  }
}

void ProblemFile::refuse(const std::string& cause) const {
  throw InvalidInput(input_.name() + ", line " + std::to_string(std::max<std::uint64_t>(line_, 1)) +
                     ": " + cause);
}

}  // namespace twentyfour::cli
