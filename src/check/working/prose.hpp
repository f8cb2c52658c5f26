#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "expression/notation.hpp"
#include "twentyfour/fault.hpp"

// Tells the arithmetic in a piece of working from the words and punctuation around it.
namespace twentyfour::detail {

struct Piece {
  /// From `comma` on, a piece is no part of any arithmetic.
  enum class Role : std::uint8_t {
    value,
    prefix,
    open,
    close,
    infix,
    postfix,
    equals,
    comma,
    word,
    pause
  };

  Role role = Role::pause;
  /// The first character, in ASCII.
  char ascii = 0;
  bool after_space = false;
  bool starts_line = false;
  Place place = {};

  std::size_t end() const { return place.offset + place.length; }
  bool is_break() const { return role >= Role::comma; }
  bool starts_operand() const { return role <= Role::open; }
  bool ends_operand() const {
    return role == Role::value || role == Role::close || role == Role::postfix;
  }
};

/// How many pieces are looked ahead at, which keeps the reading linear: a long line's worth.
inline constexpr std::size_t most_pieces = 128;

struct Prose {
  /// The working, byte for byte, but with "times" as * and a decimal comma as a point.
  std::string text = {};
  /// Without Markdown, LaTeX's layout and the numbers of steps.
  std::vector<Piece> pieces = {};

  std::string_view spelling(const Piece& piece) const {
    return std::string_view(text).substr(piece.place.offset, piece.place.length);
  }
  /// Whether the piece is the word "left" before a colon.
  bool starts_list(std::size_t index) const;
  /// The pieces from `index` to the next break or line, up to `most_pieces`.
  std::span<const Piece> run_from(std::size_t index) const;
};

Prose read_prose(std::string_view working, const Notation& notation);

/// Makes one piece of each number that has a comma in it. What else could be part of a step, but is
/// not, becomes a break.
void settle_punctuation(Prose& prose, const Notation& notation);

}  // namespace twentyfour::detail
