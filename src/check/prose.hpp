#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "expression/lexer.hpp"

// Text that has arithmetic among words, as the lexer cuts it. Working and a chain of thought are
// both read from this.
namespace twentyfour::detail {

enum class Role : std::uint8_t {
  value,
  prefix,
  open,
  close,
  infix,
  postfix,
  equals,
  // These are no part of any arithmetic.
  word,
  symbol,  ///< Such as ≠ or #.
  pause,   ///< Punctuation that ends a clause.
};

/// What working has taken a token for.
enum class Usage : std::uint8_t { skipped, bare_expression, equation };

struct Token {
  Role role = Role::pause;
  /// The first character, in ASCII.
  char ascii = 0;
  bool after_space = false;
  bool starts_line = false;
  Usage usage = Usage::skipped;
  Place place = {};

  std::size_t end() const { return place.end(); }
  bool is_used() const { return usage != Usage::skipped; }
  bool is_break() const { return role >= Role::word; }
  bool is_operator() const { return role == Role::infix || role == Role::equals; }
  bool starts_operand() const { return role <= Role::open; }
  bool ends_operand() const {
    return role == Role::value || role == Role::close || role == Role::postfix;
  }
};

using Tokens = std::span<const Token>;

/// How many tokens are looked ahead at, which keeps the reading linear: a long line's worth.
inline constexpr std::size_t most_tokens = 128;

struct Prose {
  std::string_view text = {};
  /// Without Markdown's emphasis, LaTeX's layout and the number of "Step 2".
  std::vector<Token> tokens = {};

  /// Past either end, this is a pause on a line of its own.
  const Token& at(std::size_t index) const {
    static constexpr Token outside = {.after_space = true, .starts_line = true};
    return index < tokens.size() ? tokens[index] : outside;
  }
  std::string_view spelling(const Token& token) const {
    return text.substr(token.place.offset, token.place.length);
  }
  bool is_among(Phrases words, const Token& token) const {
    return std::ranges::any_of(words, [&](std::string_view word) {
      return word.size() == token.place.length && equal_ignoring_case(spelling(token), word);
    });
  }
  /// Whether a word or a symbol would change the meaning of arithmetic beside it: "squared", "≠".
  bool alters_arithmetic(const Token& token) const;

  std::string_view text_of(Tokens run) const {
    return text.substr(run.front().place.offset, run.back().end() - run.front().place.offset);
  }
  Tokens between(std::size_t first, std::size_t end) const {
    return Tokens(tokens).subspan(first, end - first);
  }
  /// The tokens from `index` to the next break or line, up to `most_tokens`.
  Tokens run_from(std::size_t index) const;

  /// Replaces the tokens with those of `from`. A letter is a card only if it is among `faces` and
  /// stands beside an operator, so the a of "that is a start" is a word.
  void cut(std::string_view from, std::string_view faces);

  /// Turns the brackets around words or an equation, and that of "1)", into pauses.
  void settle_brackets();
};

bool has(Tokens tokens, Role role);
/// A sign is no operator, but an implied product is one.
bool has_operator(Tokens tokens);

}  // namespace twentyfour::detail
