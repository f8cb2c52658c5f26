#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace twentyfour {

/// What is wrong with a request, for a front that words it in its own way. Each lists its facts.
enum class Flaw : std::uint8_t {
  other,            ///< Only the message says.
  forbidden_card,   ///< The card, and "zero", "negative numbers" or "fractions".
  doubtful_hand,    ///< The digits, or the word with a comma, that could be read in two ways.
  no_target,        ///< None.
  small_deck,       ///< How many cards are needed, and how many the deck has.
  largest_value,    ///< None.
  extra_needs,      ///< The extra, and the extras or the kind of number that it needs.
  unrated,          ///< None: rules with extras have no levels.
  too_few_puzzles,  ///< How many were asked for, and how many exist, at least roughly.
  no_hand,          ///< None: the game found no hand that has an answer.
};

/// A malformed puzzle, rule or request: the only exception that the library throws on purpose.
/// A wrong answer, an impossible puzzle and a limit reached are results, not errors.
class InvalidInput : public std::invalid_argument {
 public:
  explicit InvalidInput(const std::string& message, Flaw kind = Flaw::other,
                        std::vector<std::string> details = {})
      : std::invalid_argument(message), flaw(kind), facts(std::move(details)) {}

  Flaw flaw;
  std::vector<std::string> facts;
};

inline void require(bool holds, std::string_view message) {
  if (!holds) throw InvalidInput(std::string(message));
}

}  // namespace twentyfour
