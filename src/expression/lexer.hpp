#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "twentyfour/fault.hpp"
#include "twentyfour/internal/operators.hpp"

namespace twentyfour::detail {

enum class Symbol : std::uint8_t {
  number,
  oversized_number,  ///< Past 128 bits.
  operation,
  open,
  close,
  equals,
  fraction,     ///< \frac and its kin.
  double_star,  ///< A power, unless it is Markdown's bold around a whole side.
  other_operator,
  full_stop,
  unknown,
  end,
};

struct Lexeme {
  Symbol symbol = Symbol::end;
  /// The bracket, in ASCII.
  char ascii = 0;
  const OperatorRow* row = nullptr;
  Place place = {};
  Number number = {};
};

/// Cuts text into symbols, skipping spaces and the LaTeX that only changes how they look.
class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) {}

  const Lexeme& current() const { return current_; }
  /// With `one_digit` a number ends after its first digit, as the 8 does in \frac83.
  void advance(bool one_digit = false);

  /// How many brackets are open, the current one included.
  std::size_t depth() const { return depth_; }
  std::size_t deepest() const { return deepest_; }

 private:
  struct Peeked {
    char ascii;
    std::size_t next;
  };

  Peeked peek(std::size_t offset) const;
  bool skip(char ascii);
  std::string_view take_letters(std::size_t start);
  bool at_thousands_group() const;
  bool read_short_number();

  // Each of these returns Symbol::end for something that is to be skipped.
  Symbol read_symbol(bool one_digit);
  Symbol read_number(bool one_digit);
  Symbol read_letter(std::size_t start);
  Symbol read_command();
  Symbol read_punctuation();
  Symbol operation(const OperatorRow* row, Symbol otherwise = Symbol::unknown);

  std::string_view text_;
  std::size_t offset_ = 0;
  std::size_t depth_ = 0;
  std::size_t deepest_ = 0;
  Lexeme current_;
};

}  // namespace twentyfour::detail
