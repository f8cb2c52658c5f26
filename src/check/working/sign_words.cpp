#include <algorithm>
#include <array>
#include <utility>

#include "check/working/statements.hpp"

namespace twentyfour::detail {
namespace {

/// The words for one sign.
struct SignWords {
  char sign;
  std::array<std::string_view, 8> words;
  /// They are the sign only in a step that could mean nothing else: "8-4 is 4", "then add 6 = 18".
  bool weak = false;
};

/// A longer phrase comes before one that starts it.
constexpr SignWords sign_words[] = {
    {'+', {"plus", "加"}},
    {'-', {"minus", "take away", "减"}},
    {'*', {"times", "multiplied by", "乘以", "乘"}},
    {'/', {"divided by", "除以"}},
    {'=', {"equals", "is equal to", "等于", "≈", "\\approx"}},
    {'+', {"add"}, true},
    {'-', {"subtract"}, true},
    {'*', {"multiply by"}, true},
    {'/', {"divide by"}, true},
    {'=', {"is", "makes", "gives", "leaves", "results in", "to get", "得到", "得"}, true},
    {'=', {"->", "=>", "→", "⇒", "\\rightarrow", "\\to"}, true},
};

/// The row of the word that the text opens with, or null, and the word's size.
std::pair<const SignWords*, std::size_t> sign_word_at(std::string_view text) {
  for (const SignWords& row : sign_words) {
    for (const std::string_view word : row.words) {
      const std::size_t size = word.size();
      if (size == 0) break;
      if (lower_case(text[0]) != word[0] || !equal_ignoring_case(text.substr(0, size), word))
        continue;
      if (size == text.size() || !is_letter(text[size]) || !is_letter(word.back()))
        return {&row, size};
    }
  }
  return {};
}

/// The arithmetic that leads up to this point on its line.
Tokens step_so_far(Tokens before) {
  std::size_t count = 0;
  bool after_value = false;
  for (const Token& token : before.last(std::min(before.size(), most_tokens))) {
    const bool is_value = token.role == Role::value;
    const bool starts_step =
        (std::exchange(after_value, is_value) && is_value) || token.starts_line;
    count = token.is_break() ? 0 : (starts_step ? 1 : count + 1);
  }
  return before.last(count);
}

/// Whether the word stands where its sign could. `after` is the index of the token that follows it.
bool stands_for_sign(const SignWords& word, Tokens step, const Prose& prose, std::size_t after) {
  const Token& next = prose.at(after);
  const bool between = !step.empty() && step.back().ends_operand() && !next.starts_line &&
                       (next.starts_operand() || next.ascii == '-');
  if (between && !word.weak) return true;
  if (word.sign == '=') return between && has_operator(step) && !has(step, Role::equals);
  return next.role == Role::value && prose.at(after + 1).role == Role::equals;
}

}  // namespace

void read_sign_words(Prose& prose, std::string& text) {
  std::vector<Token> kept;
  for (std::size_t index = 0; index < prose.tokens.size();) {
    Token& token = kept.emplace_back(prose.tokens[index++]);
    const std::size_t offset = token.place.offset;
    const auto [word, size] = sign_word_at(prose.text.substr(offset));
    if (size == 0) continue;
    std::size_t after = index;
    while (after < prose.tokens.size() && prose.at(after).end() <= offset + size) ++after;
    const Tokens step = step_so_far(Tokens(kept).first(token.starts_line ? 0 : kept.size() - 1));
    const bool is_sign = stands_for_sign(*word, step, prose, after);
    if (!is_sign && token.role == Role::word) continue;
    // The token now stands for the whole word. An arrow that is no equals sign sets steps apart.
    const Role role = word->sign == '=' ? Role::equals : Role::infix;
    token.role = is_sign ? role : Role::pause;
    token.place.length = size;
    text.replace(offset, size, size, ' ');
    text[offset] = token.ascii = is_sign ? word->sign : ';';
    index = after;
  }
  prose.tokens = std::move(kept);
}

}  // namespace twentyfour::detail
