#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "base/numerals.hpp"
#include "rules/operators.hpp"
#include "twentyfour/fault.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::detail {

/// An array of words, or a list that is written in the call.
struct Phrases : std::span<const std::string_view> {
  using span::span;
  constexpr Phrases(std::initializer_list<std::string_view> list)
      : span(list.begin(), list.end()) {}
};

inline bool among(Phrases words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

constexpr bool is_one_of(std::string_view letters, char letter) {
  return letters.find(letter) != std::string_view::npos;
}

inline constexpr std::string_view fraction_commands[] = {"\\frac", "\\dfrac", "\\tfrac", "\\cfrac"};

enum class Symbol : std::uint8_t {
  number,
  oversized_number,  ///< Past 128 bits.
  vulgar_fraction,   ///< Such as ¾.
  superscript,       ///< A whole exponent, such as ⁴ or ⁻¹.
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
  /// The first character, in ASCII.
  char ascii = 0;
  /// Of an operation. A minus sign is given as a subtraction.
  const OperatorRow* row = nullptr;
  Place place = {};
  Number number = {};
};

/// Cuts text into symbols, skipping spaces and the LaTeX that only changes how they look. A copy
/// serves to look ahead.
class Lexer {
 public:
  /// Unless `pairs_factorials`, !! is two symbols.
  explicit Lexer(std::string_view text, std::size_t offset = 0, bool pairs_factorials = true)
      : text_(text), offset_(offset), pairs_factorials_(pairs_factorials) {}

  const Lexeme& current() const { return current_; }
  bool at(Symbol symbol) const { return current_.symbol == symbol; }
  /// With `one_digit` a number ends after its first digit, as the 8 does in \frac83.
  void advance(bool one_digit = false);

  /// The current number as an Expression would write it: "44", ".4", ".(4)". Empty for a letter.
  std::string numeral() const;
  /// Takes the (6) of .1(6) into the current number. Call it on a copy, which a failure spoils.
  bool take_cycle();

  /// The most brackets that have been open at once.
  std::size_t deepest() const { return deepest_; }

 private:
  struct Peeked {
    char ascii;
    std::size_t next;
  };

  Peeked peek(std::size_t offset) const {
    if (offset >= text_.size()) return {0, offset};
    if (static_cast<unsigned char>(text_[offset]) < 0x80) return {text_[offset], offset + 1};
    const Character character = first_character(text_.substr(offset));
    return {ascii_equivalent(character.code), offset + character.bytes};
  }
  bool skip(char ascii);
  bool skip(std::string_view text);
  std::string_view take_letters(std::size_t start);
  void take(Symbol symbol, char ascii, std::size_t start, std::size_t end);
  void advance_slowly(bool one_digit);

  // Each of these returns Symbol::end for something that is to be skipped.
  Symbol read_symbol(bool one_digit);
  Symbol read_letter(std::size_t start);
  Symbol read_name(std::string_view name);
  Symbol read_command(std::size_t start);
  Symbol read_wide(std::size_t start);
  Symbol read_punctuation();
  Symbol bracket(bool opens);
  Symbol operation(const OperatorRow* row, Symbol otherwise = Symbol::unknown);

  // In numerals.cpp.
  Symbol read_number(bool one_digit);
  Symbol read_superscript();
  Symbol evaluate_numeral();
  bool at_thousands_group() const;
  bool take_digits();
  bool take_decimals();
  bool take_marked_digits();
  bool take_bracketed_digits();

  std::string_view text_;
  std::size_t offset_ = 0;
  bool pairs_factorials_ = true;
  std::size_t depth_ = 0;
  std::size_t deepest_ = 0;
  Lexeme current_;
  /// Empty for a run of ASCII digits, which is its own numeral.
  std::string numeral_;
};

}  // namespace twentyfour::detail
