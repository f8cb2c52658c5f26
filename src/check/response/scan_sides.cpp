// Only decides where arithmetic starts and ends: the parser says what it is worth. In doubt a side
// is marked as not plain, since a true equation that is called false is worse than one left out.

#include "check/response/scan_sides.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "check/response/parts.hpp"
#include "rules/operators.hpp"

namespace twentyfour::detail {
namespace {

using extract::skip;
using extract::take_while;
using extract::Text;
using Kind = SideFinder::Kind;
using Token = SideFinder::Token;

constexpr auto operator_words =
    std::to_array<Text>({"plus", "minus", "times", "divided", "multiplied", "mod", "remainder",
                         "squared", "cubed", "R"});

template <typename... Kinds>
bool is(const Token& token, Kinds... kinds) {
  return ((token.kind == kinds) || ...);
}

bool starts_operand(const Token& token) {
  return is(token, Kind::number, Kind::open, Kind::prefix);
}
bool ends_operand(const Token& token) {
  return is(token, Kind::number, Kind::close, Kind::postfix);
}
bool is_arithmetic(const Token& token) {
  return starts_operand(token) || ends_operand(token) || is(token, Kind::infix);
}
bool touch(const Token& left, const Token& right) {
  return left.text.data() + left.text.size() == right.text.data();
}

Kind take_number(Text& rest) {
  const auto digit_at = [&rest](std::size_t at) { return at < rest.size() && is_digit(rest[at]); };
  const bool may_group = take_while<is_digit>(rest).size() <= 3;
  while (may_group && rest.starts_with(',') && digit_at(1) && digit_at(2) && digit_at(3) &&
         !digit_at(4)) {
    rest.remove_prefix(4);
  }
  if (digit_at(1) && skip(rest, ".")) take_while<is_digit>(rest);
  return Kind::number;
}

Kind take_word(Text& rest) {
  const Text word = take_while<is_letter>(rest);
  if (word == "sqrt") return Kind::prefix;
  if (!among(operator_words, word)) return word.size() == 1 ? Kind::variable : Kind::word;
  skip(rest, " by");
  return Kind::foreign;
}

/// Empty for what only changes how the rest looks.
std::optional<Kind> take_command(Text& rest) {
  const Text start = rest;
  rest.remove_prefix(1);
  const Text name = take_while<is_letter>(rest);
  if (name.empty()) {
    const bool ends_row = rest.starts_with('\\');
    const bool is_percent = rest.starts_with('%');
    rest.remove_prefix(std::min<std::size_t>(rest.size(), 1));
    if (is_percent) return Kind::foreign;
    return ends_row ? std::optional(Kind::gap) : std::nullopt;
  }
  if (name == "left" && (skip(rest, "(") || skip(rest, "["))) return Kind::open;
  if (name == "right" && (skip(rest, ")") || skip(rest, "]"))) return Kind::close;
  if (name == "approx") return Kind::about;
  const Text command = extract::before(start, rest);
  if (among(fraction_commands, command) || name == "sqrt") return Kind::prefix;
  if (among(extract::wrapping_commands, command) || name == "displaystyle") return std::nullopt;
  if (operator_spelled(command) != nullptr) return Kind::infix;
  return name == "overline" || name == "bar" || name == "dot" ? Kind::foreign : Kind::gap;
}

std::optional<Kind> take_punctuation(char ascii, Text& rest) {
  switch (ascii) {
    case ' ':
    case '\t':
    case '$':
    case '&':
    case '`':
      return std::nullopt;
    case '-':
      return skip(rest, ">") ? Kind::gap : Kind::infix;
    case '*':
      skip(rest, "*");
      return Kind::infix;
    case '+':
    case '/':
    case '^':
      return Kind::infix;
    case '(':
    case '[':
    case '{':
      return Kind::open;
    case ')':
    case ']':
    case '}':
      return Kind::close;
    case '=':
      if (skip(rest, ">") || skip(rest, "/=")) return Kind::gap;
      skip(rest, "=");
      return Kind::equals;
    case '!':
      return skip(rest, "=") ? Kind::gap : Kind::postfix;
    case '~':
      skip(rest, "=");
      return Kind::about;
    case '<':
    case '>':
      skip(rest, "=");
      return Kind::gap;
    case '%':
      return Kind::foreign;
    case ',':
      return Kind::comma;
    default:
      return is_digit(ascii) ? Kind::number : Kind::gap;
  }
}

std::optional<Kind> take_token(Text& rest) {
  const char first = rest[0];
  if (is_digit(first) || (first == '.' && rest.size() > 1 && is_digit(rest[1])))
    return take_number(rest);
  if (is_letter(first)) return take_word(rest);
  if (first == '\\') return take_command(rest);
  if (static_cast<unsigned char>(first) < 0x80) {
    rest.remove_prefix(1);
    return take_punctuation(first, rest);
  }
  const char ascii = ascii_equivalent(rest);
  const auto [code, bytes] = first_character(rest);
  rest.remove_prefix(bytes);
  if (code == U'≈' || code == U'≃') return Kind::about;
  if (code == U'√') return Kind::prefix;
  if (is_digit(lowered(code))) return Kind::postfix;
  if (vulgar_fraction(code)) return Kind::number;
  if (code == U'—') return Kind::gap;
  return take_punctuation(ascii, rest);
}

/// Whether arithmetic next to this token is a part of something larger: "2x", "8 times 3".
bool spoils(const Token& token, bool touches) {
  return is(token, Kind::foreign) || (touches && is(token, Kind::word, Kind::variable));
}

bool is_exclamation(const Token& token, const Token& right, bool after_result, bool factorials) {
  if (token.text != "!" || is(right, Kind::infix, Kind::equals, Kind::about)) return false;
  return after_result || !(factorials || is(right, Kind::close));
}

bool is_emphasis(const Token& left, const Token& token, const Token& right) {
  if (token.text[0] != '*' || is(left, Kind::variable) || is(right, Kind::variable)) return false;
  const bool lopsided = touch(left, token) != touch(token, right);
  const bool between = ends_operand(left) && starts_operand(right);
  if (token.text == "**") return lopsided || !between;
  if (between) return false;
  // One star after a word is "then *2 = 28".
  return touch(left, token) ? lopsided || is(right, Kind::gap, Kind::comma)
                            : lopsided && is(left, Kind::gap);
}

bool is_bullet(const Token& first, const Token& right) {
  return !touch(first, right) && first.text != "+" && first.text != "/";
}

/// Whether one pair of braces holds all the rest.
bool is_braced(std::span<const Token> tokens) {
  if (tokens.size() < 3 || tokens.front().text != "{" || tokens.back().text != "}") return false;
  int depth = 0;
  for (const Token& token : tokens.subspan(1, tokens.size() - 2)) {
    if (is(token, Kind::open)) ++depth;
    if (is(token, Kind::close) && --depth < 0) return false;
  }
  return true;
}

}  // namespace

void SideFinder::cut(std::string_view line) {
  tokens_.assign(1, {Kind::gap, line.substr(0, 0)});
  for (Text rest = line; !rest.empty();) {
    if (skip(rest, " ")) continue;
    const Text start = rest;
    if (const auto kind = take_token(rest))
      tokens_.push_back({*kind, extract::before(start, rest)});
  }
  tokens_.push_back({Kind::gap, line.substr(line.size())});
}

/// Gives their meaning to the tokens that have two: x, **, ! and a dash.
void SideFinder::settle_signs() {
  for (std::size_t at = 1; at + 1 < tokens_.size(); ++at) {
    Token& token = tokens_[at];
    const Token& left = tokens_[at - 1];
    const Token& right = tokens_[at + 1];
    if (is(token, Kind::variable)) {
      const bool is_times =
          lower_case(token.text[0]) == 'x' && ends_operand(left) && starts_operand(right);
      if (is_times) token.kind = Kind::infix;
    } else if (is(token, Kind::postfix)) {
      const bool after_result = at > 1 && is(tokens_[at - 2], Kind::equals);
      if (!ends_operand(left) || is_exclamation(token, right, after_result, factorials_))
        token.kind = Kind::gap;
    } else if (is(token, Kind::infix)) {
      if (is_emphasis(left, token, right) || (at == 1 && is_bullet(token, right)))
        token.kind = Kind::gap;
    }
  }
}

/// A bracket with no partner on its own side belongs to the prose, unless it is worked with.
void SideFinder::drop_unmatched_brackets() {
  open_brackets_.clear();
  for (std::size_t at = 1; at < tokens_.size(); ++at) {
    Token& token = tokens_[at];
    if (is(token, Kind::open)) {
      open_brackets_.push_back(at);
    } else if (is(token, Kind::close) && !open_brackets_.empty()) {
      open_brackets_.pop_back();
    } else if (is(token, Kind::close)) {
      const Token& right = tokens_[at + 1];
      token.kind = is(right, Kind::open) && touch(token, right) ? Kind::foreign : Kind::gap;
    } else if (!is_arithmetic(token)) {
      for (const std::size_t open : open_brackets_) {
        const Token& left = tokens_[open - 1];
        const bool is_worked =
            is(left, Kind::infix, Kind::prefix, Kind::foreign) ||
            (ends_operand(left) && touch(left, tokens_[open]) && tokens_[open].text != "{");
        tokens_[open].kind = is_worked ? Kind::foreign : Kind::gap;
      }
      open_brackets_.clear();
    }
  }
}

void SideFinder::add_side(std::size_t first, std::size_t end) {
  const Token& left = tokens_[first - 1];
  const Token& right = tokens_[end];
  const Token& head = tokens_[first];
  ProseSide side = {
      .plain = !spoils(left, touch(left, head)) && !spoils(right, touch(tokens_[end - 1], right)),
      .after_prose = !is(left, Kind::gap, Kind::equals, Kind::about)};
  if (is(left, Kind::equals, Kind::about) && !sides_.empty() && last_side_end_ + 1 == first) {
    side.link = is(left, Kind::equals) ? ProseSide::Link::equals : ProseSide::Link::about;
  }
  // Two numbers side by side may be a mixed number, such as 2 2/3.
  const auto is_fraction = [this](std::size_t at) {
    return is(tokens_[at], Kind::number) && tokens_[at + 1].text == "/" &&
           touch(tokens_[at], tokens_[at + 1]);
  };
  if ((is(left, Kind::number) && is_fraction(first)) || is_fraction(end)) side.plain = false;
  last_side_end_ = end;

  const bool is_sign = is(head, Kind::infix) && ascii_equivalent(head.text) == '-' &&
                       touch(head, tokens_[first + 1]) && !is(left, Kind::variable) &&
                       !(first > 1 && Text(")]}").find(left.text.back()) != extract::nowhere);
  for (; !is_sign && first < end && is(tokens_[first], Kind::infix); ++first) side.plain = false;
  for (; first < end && is(tokens_[end - 1], Kind::infix); --end) {
    // In "= 24 - too high" it is a dash.
    side.plain =
        side.plain && is(right, Kind::word) && ascii_equivalent(tokens_[end - 1].text) == '-';
  }
  // What is left of \boxed{...}, unless that is needed to show the equation.
  if (side.link == ProseSide::Link::none &&
      is_braced(std::span(tokens_).subspan(first, end - first))) {
    ++first, --end;
  }
  for (std::size_t at = first; at < end; ++at)
    side.numerals += is(tokens_[at], Kind::number) ? 1U : 0U;
  if (side.numerals == 0) {
    last_side_end_ = 0;
    return;
  }
  const Text last = tokens_[end - 1].text;
  side.text = {tokens_[first].text.data(), last.data() + last.size()};
  sides_.push_back(side);
}

std::span<const ProseSide> SideFinder::sides_of(std::string_view line) {
  cut(line);
  settle_signs();
  drop_unmatched_brackets();
  sides_.clear();
  const auto goes_on = [](const Token& left, const Token& right) {
    return is_arithmetic(right) &&
           !(ends_operand(left) && starts_operand(right) && !touch(left, right));
  };
  for (std::size_t first = 1, end = 2; first < tokens_.size(); first = end++) {
    if (!is_arithmetic(tokens_[first])) continue;
    while (goes_on(tokens_[end - 1], tokens_[end])) ++end;
    add_side(first, end);
  }
  return sides_;
}

}  // namespace twentyfour::detail
