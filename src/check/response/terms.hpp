#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check/prose.hpp"

// Finds where the arithmetic in a line of prose starts and ends. The parser says what it is worth.
namespace twentyfour::detail {

/// Arithmetic with no equals sign in it that surely belongs together.
struct Term {
  /// What stands between it and the term before.
  enum class Link : std::uint8_t {
    none,
    /// The two may be one expression, as in "2 (3+9)" and "48:2", or not, as in "With 3 8*3".
    doubtful,
    equals,
    about,
  };

  std::string_view text = {};
  Link link = Link::none;
  std::size_t numerals = 0;
  /// False where it is only a part of something that cannot be read: the 3 of "x + 3".
  bool whole = true;
  /// A word, a comma or a number comes straight before, as in "Round 2" or "3, 3, 8, 8".
  bool after_prose = false;
};

/// Works in linear time, and keeps its memory from line to line.
class TermFinder {
 public:
  /// `faces` are the letters that stand for cards.
  explicit TermFinder(std::string faces) : faces_(std::move(faces)) {}

  /// The result lasts until the next call.
  std::span<const Term> terms_of(std::string_view line);

 private:
  void settle_symbols();
  bool ends_term(std::size_t index) const;
  Term::Link link_before(std::size_t first) const;
  bool spoils(std::size_t neighbour, bool touches) const;
  void add_term(std::size_t first, std::size_t end);

  std::string faces_;
  Prose prose_;
  std::vector<Term> terms_;
  /// The index after the last term's tokens.
  std::size_t last_end_ = 0;
};

}  // namespace twentyfour::detail
