#include <algorithm>
#include <array>
#include <utility>

#include "check/working/passes.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::detail {
namespace {

struct SignWord {
  std::string_view text;
  char sign;
  /// It is the sign only in a step that could mean nothing else: "8-4 is 4", "then add 6 = 18".
  bool weak = false;
};

/// A longer phrase comes before one that starts it.
constexpr auto sign_words = std::to_array<SignWord>({
    {"plus", '+'},
    {"加", '+'},
    {"minus", '-'},
    {"take away", '-'},
    {"减", '-'},
    {"times", '*'},
    {"multiplied by", '*'},
    {"乘以", '*'},
    {"乘", '*'},
    {"divided by", '/'},
    {"除以", '/'},
    {"add", '+', true},
    {"subtract", '-', true},
    {"multiply by", '*', true},
    {"divide by", '/', true},
    {"equals", '='},
    {"is equal to", '='},
    {"等于", '='},
    {"≈", '='},
    {"\\approx", '='},
    {"is", '=', true},
    {"makes", '=', true},
    {"gives", '=', true},
    {"leaves", '=', true},
    {"results in", '=', true},
    {"to get", '=', true},
    {"得到", '=', true},
    {"得", '=', true},
    {"->", '=', true},
    {"=>", '=', true},
    {"→", '=', true},
    {"⇒", '=', true},
    {"\\rightarrow", '=', true},
    {"\\to", '=', true},
});

const SignWord* sign_word_at(std::string_view text) {
  const auto* found = std::ranges::find_if(sign_words, [text](const SignWord& word) {
    const std::size_t size = word.text.size();
    return equal_ignoring_case(text.substr(0, size), word.text) &&
           !(size < text.size() && is_letter(text[size]) && is_letter(text[size - 1]));
  });
  return found == sign_words.end() ? nullptr : found;
}

/// The arithmetic that leads up to this point on its line.
Tokens step_so_far(Tokens before) {
  std::size_t count = 0;
  bool after_value = false;
  for (const Token& token : before.last(std::min(before.size(), most_tokens))) {
    const bool is_value = token.role == Token::Role::value;
    const bool starts_step =
        (std::exchange(after_value, is_value) && is_value) || token.starts_line;
    count = token.is_break() ? 0 : (starts_step ? 1 : count + 1);
  }
  return before.last(count);
}

/// Whether the word stands where its sign could. `after` is the index of the token that follows it.
bool stands_for_sign(const SignWord& word, Tokens step, const Prose& prose, std::size_t after) {
  const Token& next = prose.at(after);
  const bool between = !step.empty() && step.back().ends_operand() && !next.starts_line &&
                       (next.starts_operand() || next.ascii == '-');
  if (between && !word.weak) return true;
  if (word.sign == '=') return between && has_operator(step) && !has(step, Token::Role::equals);
  return next.role == Token::Role::value && prose.at(after + 1).role == Token::Role::equals;
}

/// Makes the token stand for the whole word, as this sign or, for a semicolon, as a pause.
void rewrite(Token& token, std::size_t length, char sign, std::string& text) {
  const auto role = sign == '=' ? Token::Role::equals : Token::Role::infix;
  token.role = sign == ';' ? Token::Role::pause : role;
  token.ascii = sign;
  token.place.length = length;
  text.replace(token.place.offset, length, length, ' ');
  text[token.place.offset] = sign;
}

}  // namespace

void read_sign_words(Prose& prose, std::string& text) {
  std::vector<Token> kept;
  for (std::size_t index = 0; index < prose.tokens.size();) {
    Token token = prose.tokens[index++];
    if (const SignWord* word = sign_word_at(prose.text.substr(token.place.offset))) {
      const std::size_t end = token.place.offset + word->text.size();
      std::size_t after = index;
      while (after < prose.tokens.size() && prose.at(after).end() <= end) ++after;
      const Tokens step = token.starts_line ? Tokens() : step_so_far(kept);
      const bool is_sign = stands_for_sign(*word, step, prose, after);
      // An arrow that is no equals sign sets steps apart.
      if (is_sign || token.role != Token::Role::word) {
        rewrite(token, word->text.size(), is_sign ? word->sign : ';', text);
        index = after;
      }
    }
    kept.push_back(token);
  }
  prose.tokens = std::move(kept);
}

}  // namespace twentyfour::detail
