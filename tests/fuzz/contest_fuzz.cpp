#include <algorithm>
#include <string>
#include <vector>

#include "formats/contest_file.hpp"
#include "invariants.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::fuzz {
namespace {

struct Contest {
  std::vector<contest::Cards> hands;
  std::string refusal;

  friend bool operator==(const Contest&, const Contest&) = default;
};

// What the file says, word by word, as exact values.
std::vector<Number> written(std::string_view text, std::size_t count) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  std::vector<Number> values;
  for (const std::string_view word : words_of(text, " \t\r\n\v\f,;\"")) {
    if (values.size() == count) break;
    values.push_back(parse_card(word));
  }
  return values;
}

Contest read(std::string_view text, std::size_t piece) {
  Contest contest;
  try {
    cli::Input input(text, piece);
    cli::ContestFile file(input, contest::problems().front());
    while (const auto* hand = file.next()) {
      for (const int card : *hand) require(card >= 1 && card <= 13, "a card is 1 to 13");
      contest.hands.push_back(*hand);
    }
    std::vector<Number> values = {contest.hands.size()};
    for (const contest::Cards& hand : contest.hands)
      values.insert(values.end(), hand.begin(), hand.end());
    require(values == written(text, values.size()), "what is read is what was written");
  } catch (const InvalidInput& error) {
    contest.refusal = error.what();
    require(!contest.refusal.empty(), "a refusal has a message");
  }
  return contest;
}

// The hands in the problem's own spelling, and then any refusal.
std::string read(std::string_view text, std::size_t piece, const contest::Problem& problem) {
  std::string hands;
  try {
    cli::Input input(text, piece);
    cli::ContestFile file(input, problem);
    std::vector<Number> values;
    while (const auto* hand = file.next()) {
      require(hand->size() == problem.hand_size, "a hand is whole");
      hands.append(hand_text(problem, *hand)).append("\n");
      values.insert(values.end(), hand->begin(), hand->end());
    }
    // Beside a joker any word will do.
    if (std::ranges::any_of(values, [](const Number& card) { return card < 0; })) return hands;
    require(values == written(text, values.size()), "each card is the one that was written");
  } catch (const InvalidInput& error) {
    hands += error.what();
  }
  return hands;
}

}  // namespace

void run(std::string_view text) {
  // A byte at a time never takes the fast path, so each path checks the other.
  require(read(text, text.size() + 1) == read(text, 1), "a file reads the same however it arrives");
  for (const auto& problem : contest::problems()) {
    require(problem.framing == contest::Framing::counted ||
                read(text, text.size() + 1, problem) == read(text, 1, problem),
            "so does a file of lines");
    // The same text as what a program printed.
    const auto claim = read_answer(problem, {1, 2, 3, 7}, std::string(text));
    require(!text.empty() || claim.malformed, "silence is no answer");
    require(answers_in(problem, text).size() <= text.size(), "an answer takes some text");
  }
  contest::Problem classic = contest::problem_named("hj67");
  classic.set_prints("expression");
  if (read_answer(classic, {1, 2, 3, 7}, std::string(text)) == contest::Claim{24} &&
      text.size() < 100) {
    require(check(text, {{1, 2, 3, 7}}).correct(), "the checker takes what a validator takes");
  }
}

}  // namespace twentyfour::fuzz
