#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace twentyfour::detail {

/// A stretch of arithmetic in prose, with no equals sign in it. It has not been parsed yet.
struct ProseSide {
  enum class Link : std::uint8_t { none, equals, about };

  std::string_view text = {};
  /// What ties it to the side before.
  Link link = Link::none;
  std::size_t numerals = 0;
  /// False where it is only a part of something that cannot be read: the 3 of "x + 3".
  bool plain = true;
  /// A word, a comma or a number comes straight before, as in "Step 2" or "3, 3, 8, 8".
  bool after_prose = false;
};

/// Finds the arithmetic in lines of prose, in linear time. It keeps its memory from line to line.
class SideFinder {
 public:
  /// With `factorials`, a ! that ends an expression is one, and not an exclamation.
  explicit SideFinder(bool factorials) : factorials_(factorials) {}

  /// The result lasts until the next call.
  std::span<const ProseSide> sides_of(std::string_view line);

  enum class Kind : std::uint8_t {
    number,
    infix,
    prefix,
    postfix,
    open,
    close,
    equals,
    about,
    word,
    variable,
    /// What makes any arithmetic beside it unreadable: "times", "%".
    foreign,
    comma,
    gap,
  };

  struct Token {
    Kind kind = Kind::gap;
    std::string_view text = {};
  };

 private:
  void cut(std::string_view line);
  void settle_signs();
  void drop_unmatched_brackets();
  void add_side(std::size_t first, std::size_t end);

  bool factorials_;
  /// With a gap at each end, so that every other token has two neighbours.
  std::vector<Token> tokens_;
  std::vector<std::size_t> open_brackets_;
  std::vector<ProseSide> sides_;
  std::size_t last_side_end_ = 0;
};

}  // namespace twentyfour::detail
