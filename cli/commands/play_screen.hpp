#pragma once

#include <string>
#include <string_view>

#include "twentyfour/game.hpp"
#include "twentyfour/spelling.hpp"

namespace twentyfour::cli {

/// What `play` shows. The person at the keyboard is always in the first seat.
class PlayScreen {
 public:
  static constexpr std::string_view help =
      "Type an answer, or a step such as 4 + 8 = 12. Or type: hint, undo, pass, cards, quit.\n";

  /// Keeps a reference to the game, and shows it as it is at each call.
  PlayScreen(const Game& game, Spellings spellings, bool colour)
      : game_(game), spellings_(std::move(spellings)), colour_(colour) {}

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

 private:
  std::string paint(std::string_view style, const std::string& text) const;
  std::string cards() const;
  std::string piles() const;
  std::string other_ways() const;
  bool is_practice() const { return game_.players().size() == 1; }

  const Game& game_;
  Spellings spellings_;
  bool colour_;
};

}  // namespace twentyfour::cli
