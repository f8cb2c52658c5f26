#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "twentyfour/expression.hpp"
#include "twentyfour/options.hpp"
#include "twentyfour/rules.hpp"

// The problems of online judges. Each is a row of data, which may be copied and changed.
namespace twentyfour::contest {

using Cards = std::vector<int>;

/// How a problem with faces writes each card from 1 up.
inline constexpr std::string_view faces[] = {"A", "2", "3",  "4", "5", "6", "7",
                                             "8", "9", "10", "J", "Q", "K"};
/// Written joker and JOKER. A hand with either has the answer below.
inline constexpr int small_joker = -1;
inline constexpr int big_joker = -2;
inline constexpr std::string_view joker_answer = "ERROR";

/// How an input file says where its hands end.
enum class Framing : std::uint8_t {
  one,          ///< One hand, on one line.
  counted,      ///< A count, and then a card a line.
  until_end,    ///< A hand a line.
  until_zeros,  ///< A hand a line, and then a line of zeros.
};

/// In the order of Framing.
inline constexpr std::array<std::string_view, 4> framing_names = {"one", "counted", "until-end",
                                                                  "until-zeros"};

/// What is printed for a hand that meets the goal. For the last three, any way is right.
enum class Prints : std::uint8_t {
  value,
  word,        ///< `Problem::yes`.
  expression,  ///< 8/(3-8/3)
  chain,       ///< K-A*4/2, which is worked from left to right.
  steps,       ///< Lines such as 7*3=21. A sum or a product has its larger number first.
};

struct Problem {
  std::string_view name = {};
  Rules rules = {};
  std::int64_t target = 24;
  std::size_t hand_size = 4;
  int lowest_card = 1;
  int highest_card = 13;
  bool has_faces = false;
  bool has_jokers = false;
  Framing framing = Framing::one;
  Prints prints = Prints::value;
  std::string yes = {};
  /// For a hand that cannot meet the goal.
  std::string no = "NONE";

  /// These throw InvalidInput.
  void set_target(const Number& value);
  /// Cards that have no faces are then written as numbers.
  void set_cards(Range cards);
  void set_framing(std::string_view word);
  /// "value", "expression", or two words such as "YES,NO", which make the goal exact.
  void set_prints(std::string_view words);

  /// The most that a test gives a program at once.
  std::size_t hands_per_file() const;
  bool has_many_answers() const { return prints >= Prints::expression; }

  friend bool operator==(const Problem&, const Problem&) = default;
};

/// The first is the default.
std::span<const Problem> problems();
/// Throws InvalidInput, listing the real names, for any other.
const Problem& problem_named(std::string_view name);
/// Throws InvalidInput unless a hand is 2 to 6 cards from 0 to 1,000, and the problem's input and
/// output can hold what its rules allow. All that follows takes only a valid problem.
void validate(const Problem& problem);

/// Reads one card of an input file. Throws InvalidInput, saying what the problem's cards are, for
/// any other word.
int read_card(const Problem& problem, std::string_view word);
/// The number of hands at the top of a file, if the word is one.
std::optional<std::uint64_t> read_count(std::string_view word);
bool has_joker(const Cards& hand);

/// "1 5 5 13", or with faces "A 5 5 K".
std::string hand_text(const Problem& problem, const Cards& hand);
std::string input_for(const Problem& problem, std::span<const Cards> hands);

/// A limit stopped the search of a hand, and a judge's output has no way to say so.
struct Unanswered : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The best that the hand can do, if anything meets the goal. Throws Unanswered.
std::optional<Expression> way_for(const Problem& problem, const Cards& hand,
                                  const Options& options = {.threads = 1});
/// The output for a hand, without the last line break.
std::string answer_text(const Problem& problem, const Cards& hand,
                        const std::optional<Expression>& way);
std::string output_for(const Problem& problem, std::span<const Cards> hands);

/// What the output for one hand says.
struct Claim {
  /// The value that it says can be made.
  std::optional<std::int64_t> value = {};
  /// Whether it says that the hand has a joker.
  bool refuses = false;
  /// Whether it is not in the problem's format.
  bool malformed = false;
  /// A sentence on what else is wrong with it, whatever the right answer is.
  std::string flaw = {};

  friend bool operator==(const Claim&, const Claim&) = default;
};

/// A program's output, cut into one answer for each hand.
std::vector<std::string> answers_in(const Problem& problem, std::string_view output);
/// Takes any right answer, where there are several.
Claim read_answer(const Problem& problem, const Cards& hand, const std::string& answer);

/// The C++11 source of an output validator for Kattis or DOMjudge, for a problem that has many
/// answers. Throws InvalidInput if the rules have extras.
std::string validator_for(const Problem& problem);

}  // namespace twentyfour::contest
