// Words around the steps are skipped, in any language. But "4 x 6 over 2 = 12" must not be read as
// 4 x 6, so a word is skipped only if no number, operator or result goes with it.

#include <algorithm>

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

class SkippedWords {
 public:
  SkippedWords(const Prose& prose, std::span<const Usage> usage) : prose_(prose), usage_(usage) {
    for (std::size_t index = 0; index < usage.size(); ++index) {
      if (usage[index] == Usage::skipped) continue;
      first_used_ = std::min(first_used_, index);
      last_used_ = index;
    }
  }

  bool goes_with_arithmetic(std::size_t index) const {
    const Token& token = prose_.at(index);
    if (!is_word_or_symbol(token)) return false;
    const std::string_view word = prose_.spelling(token);
    const bool alters = prose_.alters_arithmetic(token);
    if (index > last_used_ && (alters || prose_.is_among(verbs, token))) {
      const bool is_done_to_result =
          word.ends_with("ed") ||
          (prose_.is_among(pronouns, prose_.at(index + 1)) && word != "not");
      if (is_done_to_result || is_before_number(index)) return true;
    }
    return (alters && (is_before_number(index) || is_after_number(index))) ||
           is_operand_or_function(index) || leads_to_result(index);
  }

 private:
  static bool is_word_or_symbol(const Token& token) {
    return token.role == Role::word || token.role == Role::symbol;
  }

  Usage usage_of(std::size_t index) const {
    return index < usage_.size() ? usage_[index] : Usage::skipped;
  }

  /// "half of 8", "plus two".
  bool is_before_number(std::size_t index) const {
    while (!prose_.at(++index).starts_line) {
      const Token& next = prose_.at(index);
      if (prose_.is_among(linking_words, next)) continue;
      return next.starts_operand() || usage_of(index) != Usage::skipped ||
             prose_.is_among(number_words, next);
    }
    return false;
  }

  /// "6 squared", "24 and a half".
  bool is_after_number(std::size_t index) const {
    while (!prose_.at(index).starts_line) {
      const Token& last = prose_.at(--index);
      if (!prose_.is_among(linking_words, last)) return last.ends_operand();
    }
    return false;
  }

  /// The y of "y * 4 * 6", the k of "= 24k" and the f of "f(4) * 6".
  bool is_operand_or_function(std::size_t index) const {
    const Token& next = prose_.at(index + 1);
    const Token& word = prose_.at(index);
    if (!is_letter(word.ascii)) return false;
    if (word.place.length == 1 && !word.after_space && usage_of(index - 1) != Usage::skipped)
      return true;
    if (next.starts_line) return false;
    if (next.role == Role::open) {
      return next.ascii == '(' && !next.after_space && usage_of(index + 1) != Usage::skipped;
    }
    // A dash and a colon are punctuation too, and a star may open Markdown's emphasis.
    const bool is_punctuation =
        next.ascii == '-' || next.ascii == ':' ||
        (next.ascii == '*' && next.after_space && !prose_.at(index + 2).after_space);
    return next.role == Role::infix && !is_punctuation && usage_of(index + 1) == Usage::skipped &&
           prose_.at(index + 2).starts_operand();
  }

  /// The first of the words that stand where an equals sign or an operator should: those of
  /// "8 - 4 comes to 5", "4*6 < 24" and "4*6 thrice = 24".
  bool leads_to_result(std::size_t index) const {
    if (index < first_used_ || prose_.at(index).starts_line || !prose_.at(index - 1).ends_operand())
      return false;
    const bool after_bare = usage_of(index - 1) == Usage::bare_expression;
    std::size_t after = index + 1;
    for (; is_word_or_symbol(prose_.at(after)) && !prose_.at(after).starts_line; ++after) {
      if (after_bare && prose_.is_among(number_words, prose_.at(after))) return true;
    }
    const Token& next = prose_.at(after);
    if (next.starts_line || usage_of(after) != Usage::skipped) return false;
    const bool is_number =
        next.starts_operand() || (next.ascii == '-' && prose_.at(after + 1).starts_operand());
    return next.role == Role::equals ||
           (is_number && after_bare && usage_of(after + 1) == Usage::skipped);
  }

  const Prose& prose_;
  std::span<const Usage> usage_;
  std::size_t first_used_ = SIZE_MAX;
  std::size_t last_used_ = 0;
};

}  // namespace

std::optional<Place> first_unread(const Prose& prose, std::span<const Usage> usage) {
  const SkippedWords words(prose, usage);
  for (std::size_t index = 0; index < prose.tokens.size(); ++index) {
    if (words.goes_with_arithmetic(index)) return prose.tokens[index].place;
  }
  return std::nullopt;
}

}  // namespace twentyfour::detail
