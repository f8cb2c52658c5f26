#pragma once

#include <string>
#include <string_view>

#include "twentyfour/game.hpp"
#include "twentyfour/spelling.hpp"

namespace twentyfour::cli {

/// What `play` shows of a game, as it is at each call. The person typing is in the first seat.
struct PlayScreen {
  static constexpr std::string_view help =
      "Type an answer, or a step such as 4 + 8 = 12. Or type: hint, undo, pass, cards, quit.\n";

  const Game& game;
  Spellings spellings;

  std::string introduction() const;
  /// The round's heading and its cards.
  std::string table() const;
  /// The values on the table part-way through.
  std::string left(const std::vector<Number>& values) const;
  std::string hint(const Hint& hint) const;
  std::string refusal(const Claim& claim, std::string_view answer) const;
  /// Who won the round and how, and the other ways.
  std::string result() const;
  std::string ending() const;
};

}  // namespace twentyfour::cli
