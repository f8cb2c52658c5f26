// Words around the steps are skipped, in any language. But "4 x 6 over 2 = 12" must not be read as
// 4 x 6, so a word is skipped only if no number, operator or result goes with it.

#include "check/working/statements.hpp"

namespace twentyfour::detail {
namespace {

/// These may stand between a word and its number: "root of the 4", "6 to the power".
constexpr std::string_view linking_words[] = {"of", "the",  "a",  "and", "to", "is", "does",
                                              "by", "away", "的", "开",  "一", "于", "等"};
/// These may describe a step that follows: "Subtract 4 from 8: 8-4=4".
constexpr std::string_view verbs[] = {"add", "subtract", "take", "multiply", "divide",
                                      "加",  "减",       "乘",   "除"};
constexpr std::string_view number_words[] = {
    "zero", "one", "two",    "three",  "four",   "five",   "six",   "seven", "eight",
    "nine", "ten", "eleven", "twelve", "twenty", "thirty", "forty", "fifty", "hundred"};
/// These stand for the result: "then halve it".
constexpr std::string_view pronouns[] = {"it", "that", "this"};

bool is_word_or_symbol(const Token& token) {
  return token.role == Role::word || token.role == Role::symbol;
}

/// "half of 8", "plus two".
bool is_before_number(const Prose& prose, std::size_t index) {
  while (!prose.at(++index).starts_line) {
    const Token& next = prose.at(index);
    if (prose.is_among(linking_words, next)) continue;
    return next.starts_operand() || next.is_used() || prose.is_among(number_words, next);
  }
  return false;
}

/// "6 squared", "24 and a half".
bool is_after_number(const Prose& prose, std::size_t index) {
  while (!prose.at(index).starts_line) {
    const Token& last = prose.at(--index);
    if (!prose.is_among(linking_words, last)) return last.ends_operand();
  }
  return false;
}

/// The y of "y * 4 * 6", the k of "= 24k" and the f of "f(4) * 6".
bool is_operand_or_function(const Prose& prose, std::size_t index) {
  const Token& next = prose.at(index + 1);
  const Token& word = prose.at(index);
  if (!is_letter(word.ascii)) return false;
  if (word.place.length == 1 && !word.after_space && prose.at(index - 1).is_used()) return true;
  if (next.starts_line) return false;
  if (next.role == Role::open) {
    return next.ascii == '(' && !next.after_space && next.is_used();
  }
  // A dash and a colon are punctuation too, and a star may open Markdown's emphasis.
  const bool is_punctuation =
      next.ascii == '-' || next.ascii == ':' ||
      (next.ascii == '*' && next.after_space && !prose.at(index + 2).after_space);
  return next.role == Role::infix && !is_punctuation && !next.is_used() &&
         prose.at(index + 2).starts_operand();
}

/// The first of the words that stand where an equals sign or an operator should: those of
/// "8 - 4 comes to 5", "4*6 < 24" and "4*6 thrice = 24".
bool leads_to_result(const Prose& prose, std::size_t index) {
  if (prose.at(index).starts_line || !prose.at(index - 1).ends_operand()) return false;
  const bool after_bare = prose.at(index - 1).usage == Usage::bare_expression;
  std::size_t after = index + 1;
  for (; is_word_or_symbol(prose.at(after)) && !prose.at(after).starts_line; ++after) {
    if (after_bare && prose.is_among(number_words, prose.at(after))) return true;
  }
  const Token& next = prose.at(after);
  if (next.starts_line || next.is_used()) return false;
  const bool is_number =
      next.starts_operand() || (next.ascii == '-' && prose.at(after + 1).starts_operand());
  return next.role == Role::equals || (is_number && after_bare && !prose.at(after + 1).is_used());
}

/// The "halved" or the "halve it" that follows the last step.
bool carries_on_result(const Prose& prose, std::size_t index) {
  const Token& token = prose.at(index);
  if (!prose.alters_arithmetic(token) && !prose.is_among(verbs, token)) return false;
  const std::string_view word = prose.spelling(token);
  return word.ends_with("ed") || (prose.is_among(pronouns, prose.at(index + 1)) && word != "not") ||
         is_before_number(prose, index);
}

}  // namespace

std::optional<Place> first_unread(const Prose& prose) {
  std::size_t last_used = 0;
  for (std::size_t index = 0; index < prose.tokens.size(); ++index) {
    if (prose.at(index).is_used()) last_used = index;
  }
  bool has_begun = false;
  for (std::size_t index = 0; index < prose.tokens.size(); ++index) {
    const Token& token = prose.at(index);
    has_begun = has_begun || token.is_used();
    if (!is_word_or_symbol(token)) continue;
    const bool alters_number = prose.alters_arithmetic(token) &&
                               (is_before_number(prose, index) || is_after_number(prose, index));
    if (alters_number || is_operand_or_function(prose, index) ||
        (has_begun && leads_to_result(prose, index)) ||
        (index > last_used && carries_on_result(prose, index))) {
      return token.place;
    }
  }
  return std::nullopt;
}

}  // namespace twentyfour::detail
