#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "twentyfour/expression.hpp"
#include "twentyfour/rules.hpp"

// The problems of online judges. Each is one file of src/contest/problems/.
namespace twentyfour::contest {

using Cards = std::vector<int>;

/// How a problem with faces writes each card from 1 up.
inline constexpr std::string_view faces[] = {"A", "2", "3",  "4", "5", "6", "7",
                                             "8", "9", "10", "J", "Q", "K"};
/// Such a problem also has these, written joker and JOKER.
inline constexpr int small_joker = -1;
inline constexpr int big_joker = -2;

/// How an input file says where its hands end.
enum class Framing : std::uint8_t {
  counted,      ///< A count, and then a card a line.
  until_zeros,  ///< A hand a line, and then a line of zeros.
  until_end,    ///< A hand a line.
};

/// What can be wrong with an answer in itself, whatever the right one is.
enum class Flaw : std::uint8_t {
  none,
  malformed,
  other_cards,
  bad_step,
  smaller_first,
  misses_target
};

/// What the output for one hand says.
struct Claim {
  /// The value that it says can be made.
  std::optional<int> value = {};
  /// Whether it says that the hand has a joker.
  bool refuses = false;
  Flaw flaw = Flaw::none;

  friend bool operator==(const Claim&, const Claim&) = default;
};

struct Problem {
  std::string_view name = {};
  Rules rules = {};
  int target = 24;
  std::size_t hand_size = 4;
  int highest_card = 13;
  bool has_faces = false;
  Framing framing = Framing::until_end;
  /// The most that a test gives a program at once. Above 1, each answer is one line.
  std::size_t hands_per_file = 25;
  /// What an answer looks like, for a message.
  std::string_view answer_form = {};
  /// The output for a hand, without the last line break. `way` is empty if there is none.
  std::string (*write)(const Cards& hand, const std::optional<Expression>& way) = nullptr;
  /// Takes any right answer, where there are several.
  Claim (*read)(const Cards& hand, std::string_view output) = nullptr;
};

/// The first is the default.
std::span<const Problem> problems();
/// Throws InvalidInput, listing the real names, for any other.
const Problem& problem_named(std::string_view name);

/// Reads one card of an input file. Throws InvalidInput, saying what the problem's cards are, for
/// any other word.
int read_card(const Problem& problem, std::string_view word);
/// The number of hands at the top of a file, if the word is one.
std::optional<std::uint64_t> read_count(std::string_view word);

bool has_joker(const Cards& hand);
/// The best that the hand can do under the rules, if anything meets their goal.
std::optional<Expression> way_for(const Cards& hand, int target, const Rules& rules);

/// "1 5 5 13", or with faces "A 5 5 K".
std::string hand_text(const Problem& problem, const Cards& hand);
std::string input_for(const Problem& problem, std::span<const Cards> hands);
std::string output_for(const Problem& problem, std::span<const Cards> hands);

}  // namespace twentyfour::contest
