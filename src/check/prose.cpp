#include "check/prose.hpp"

#include <algorithm>

namespace twentyfour::detail {
namespace {

constexpr std::string_view altering_words[] = {
    "plus",      "minus",     "times",      "divided", "multiplied", "over",  "less",   "negative",
    "remainder", "percent",   "square",     "squared", "cube",       "cubed", "root",   "power",
    "half",      "halve",     "halved",     "double",  "doubled",    "twice", "triple", "tripled",
    "quarter",   "factorial", "reciprocal", "inverse", "sin",        "cos",   "tan",    "log",
    "ln",        "mod",       "not",        "isn",     "doesn",      "\\neq", "\\ne",   "!=",
    "≠",         "≤",         "≥",          "±",       "不",         "负",    "余",     "半",
    "倍",        "平",        "立",         "方",      "根",         "阶"};

/// A letter of any script, as opposed to a sign, an arrow or an emoji.
bool is_word(std::string_view text) {
  const char32_t code = first_character(text).code;
  return is_letter(text[0]) || (code >= 0xC0 && code < 0x2000) || (code >= 0x3040 && code < 0xD800);
}

Role role_of(const Lexeme& lexeme, std::string_view text) {
  const Symbol symbol = lexeme.symbol;
  if (symbol == Symbol::number || symbol == Symbol::oversized_number ||
      symbol == Symbol::vulgar_fraction) {
    return is_letter(lexeme.ascii) ? Role::word : Role::value;
  }
  if (symbol == Symbol::operation) {
    if (lexeme.row->arity() == 2) return Role::infix;
    return lexeme.row->fixity == Fixity::prefix ? Role::prefix : Role::postfix;
  }
  if (symbol == Symbol::open) return Role::open;
  if (symbol == Symbol::close) return Role::close;
  if (symbol == Symbol::equals) return Role::equals;
  if (symbol == Symbol::superscript) return Role::postfix;
  if (symbol == Symbol::fraction) return Role::prefix;
  if (symbol == Symbol::double_star || text == "%" || text == "//") return Role::infix;
  if (symbol == Symbol::other_operator) return is_letter(text[0]) ? Role::word : Role::prefix;
  if (is_digit(lexeme.ascii)) return Role::value;
  if (is_one_of(",;.?", lexeme.ascii)) return Role::pause;
  return is_word(text) ? Role::word : Role::symbol;
}

/// Tells the letters that are cards, and the x that is a times sign, from words.
void settle_letter(Prose& prose, std::size_t index, std::string_view faces) {
  Token& token = prose.tokens[index];
  const auto is_card = [&](std::size_t at) {
    const Token& letter = prose.at(at);
    const Token& next = prose.at(at + 1);
    return letter.role == Role::word && is_one_of(faces, letter.ascii) &&
           first_character(prose.spelling(letter)).bytes == letter.place.length &&
           ((prose.at(at - 1).is_operator() && !letter.starts_line) ||
            (next.is_operator() && next.ascii != ':' && !next.starts_line));
  };
  if (is_card(index)) token.role = Role::value;
  if (token.role != Role::infix || lower_case(token.ascii) != 'x') return;
  const Token& next = prose.at(index + 1);
  // "8 x -3" is a product, and "2x - 3" and "x -3" are algebra.
  const bool before_sign = next.ascii == '-' && prose.at(index - 1).ends_operand() &&
                           token.after_space == next.after_space;
  if (!next.starts_operand() && !is_card(index + 1) && !before_sign) token.role = Role::word;
}

/// Markdown's stars, unless they are an operator, LaTeX's alignment, and the 1 of "Step 1".
bool is_layout(const Prose& prose, const Token& last, const Token& token, const Token& next) {
  const std::string_view text = prose.spelling(token);
  if (token.role == Role::value) return !token.starts_line && prose.is_among({"step"}, last);
  const bool before_operand = !next.starts_line && (next.starts_operand() || next.ascii == '-');
  if (text == "*") return !token.after_space && !before_operand;
  if (text != "**") return text == "&" || text == "\\\\";
  const bool after_operand = !token.starts_line && last.ends_operand();
  return !after_operand || !before_operand || token.after_space != next.after_space;
}

/// The bracket of "1)" and "a)".
bool closes_marker(const Prose& prose, std::size_t index) {
  const Token& last = prose.at(index - 1);
  if (last.role != Role::value) return !last.ends_operand();
  return last.starts_line || prose.at(index - 2).is_break() || prose.at(index - 2).ends_operand();
}

}  // namespace

Tokens Prose::run_from(std::size_t index) const {
  const Tokens rest = between(index, std::min(index + most_tokens, tokens.size()));
  const auto ends = [](const Token& token) { return token.is_break() || token.starts_line; };
  return {rest.begin(), std::ranges::find_if(rest, ends)};
}

void Prose::cut(std::string_view from, std::string_view faces) {
  text = from;
  tokens.clear();
  Lexer lexer(text);
  for (lexer.advance(); !lexer.at(Symbol::end); lexer.advance()) {
    const Lexeme& lexeme = lexer.current();
    const auto [offset, length] = lexeme.place;
    const std::string_view gap = text.substr(0, offset).substr(at(tokens.size() - 1).end());
    const auto ends_line = [](char letter) { return letter == '\n' || letter == '\r'; };
    tokens.push_back({.role = role_of(lexeme, text.substr(offset, length)),
                      .ascii = lexeme.ascii,
                      .after_space = !gap.empty(),
                      .starts_line = tokens.empty() || std::ranges::any_of(gap, ends_line),
                      .place = lexeme.place});
  }
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (is_letter(tokens[index].ascii)) settle_letter(*this, index, faces);
  }
  std::size_t kept = 0;
  Token last;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const Token token = tokens[index];
    if (!is_layout(*this, last, token, at(index + 1))) {
      tokens[kept++] = token;
    } else if (index + 1 < tokens.size()) {
      tokens[index + 1].after_space |= token.after_space;
      tokens[index + 1].starts_line |= token.starts_line || token.ascii == '\\';
    }
    last = token;
  }
  tokens.resize(kept);
}

void Prose::settle_brackets() {
  std::vector<std::size_t> open;
  std::size_t last_break = 0;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    Token& token = tokens[index];
    if (token.starts_line && at(index - 1).role != Role::infix) open.clear();
    if (token.is_break() || token.role == Role::equals) last_break = index;
    if (token.role == Role::open) open.push_back(index);
    if (token.role == Role::open && at(index + 1).role == Role::word) token.role = Role::pause;
    if (token.role != Role::close) continue;
    if (open.empty()) {
      if (token.ascii == '}' || closes_marker(*this, index)) token.role = Role::pause;
      continue;
    }
    if (last_break > open.back()) token.role = tokens[open.back()].role = Role::pause;
    open.pop_back();
  }
}

bool has(Tokens tokens, Role role) {
  return std::ranges::find(tokens, role, &Token::role) != tokens.end();
}

bool has_operator(Tokens tokens) {
  const auto operates = [](const Token& before, const Token& token) {
    return before.ends_operand() &&
           (token.role == Role::infix || token.role == Role::postfix || token.role == Role::open ||
            (before.role == Role::close && token.role == Role::value));
  };
  return has(tokens, Role::prefix) || std::ranges::adjacent_find(tokens, operates) != tokens.end();
}

bool Prose::alters_arithmetic(const Token& token) const { return is_among(altering_words, token); }

}  // namespace twentyfour::detail
