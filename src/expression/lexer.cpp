#include "expression/lexer.hpp"

#include <algorithm>
#include <array>

#include "expression/characters.hpp"
#include "number/integer.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour::detail {
namespace {

template <typename... Words>
constexpr auto words(Words... each) {
  return std::array<std::string_view, sizeof...(each)>{each...};
}

constexpr auto fraction_commands = words("frac", "dfrac", "tfrac", "cfrac");
constexpr auto styling_commands =
    words("left", "right", "big", "bigl", "bigr", "Big", "Bigl", "Bigr", "bigg", "biggl", "biggr",
          "Bigg", "Biggl", "Biggr", "quad", "qquad", "displaystyle", "boxed", "text", "textbf",
          "mathbf", "mathrm");
constexpr auto function_names = words("sqrt", "factorial", "pow", "mod", "bmod", "log", "ln", "exp",
                                      "abs", "floor", "lfloor", "ceil", "lceil", "round", "binom");

/// The operators whose symbol is one character, by that character.
constexpr auto operators_by_symbol = [] {
  std::array<const OperatorRow*, 128> rows = {};
  for (const OperatorRow& row : operator_table) {
    if (Operators().allows(row.op)) rows[static_cast<std::size_t>(row.symbol[0])] = &row;
  }
  return rows;
}();

template <typename Words>
bool among(const Words& list, std::string_view word) {
  return std::find(list.begin(), list.end(), word) != list.end();
}

/// The letters that mean something alone: the cards, and x for times.
bool stands_alone(char letter) {
  return std::string_view("ajqkx").find(lower_case(letter)) != std::string_view::npos;
}

/// Appends a decimal digit. False if the result might not fit.
bool push_digit(Int128& value, char digit) {
  if (value >= int128_max / 10) return false;
  value = value * 10 + (digit - '0');
  return true;
}

}  // namespace

inline Lexer::Peeked Lexer::peek(std::size_t offset) const {
  if (offset >= text_.size()) return {0, offset};
  if (static_cast<unsigned char>(text_[offset]) < 0x80) return {text_[offset], offset + 1};
  const std::string_view rest = text_.substr(offset);
  return {ascii_equivalent(rest), offset + first_character(rest).bytes};
}

bool Lexer::skip(char ascii) {
  const Peeked next = peek(offset_);
  if (next.ascii == ascii) offset_ = next.next;
  return next.ascii == ascii;
}

std::string_view Lexer::take_letters(std::size_t start) {
  while (offset_ < text_.size() && is_letter(text_[offset_])) ++offset_;
  return text_.substr(start, offset_ - start);
}

bool Lexer::at_thousands_group() const {
  const auto digit = [this](std::size_t ahead) { return is_digit(peek(offset_ + ahead).ascii); };
  return offset_ < text_.size() && text_[offset_] == ',' && digit(1) && digit(2) && digit(3) &&
         !digit(4);
}

void Lexer::advance(bool one_digit) {
  std::size_t start = 0;
  do {
    while (offset_ < text_.size() && text_[offset_] == ' ') ++offset_;
    start = offset_;
    current_.symbol = offset_ < text_.size() ? read_symbol(one_digit) : Symbol::end;
  } while (current_.symbol == Symbol::end && start < text_.size());
  current_.place = {start, offset_ - start};
}

inline Symbol Lexer::read_symbol(bool one_digit) {
  const std::size_t start = offset_;
  const Peeked first = peek(start);
  current_.ascii = first.ascii;
  if (is_digit(first.ascii) || (first.ascii == '.' && is_digit(peek(first.next).ascii))) {
    return !one_digit && read_short_number() ? Symbol::number : read_number(one_digit);
  }
  offset_ = first.next;
  if (is_letter(first.ascii)) return read_letter(start);
  return first.ascii == '\\' ? read_command() : read_punctuation();
}

/// Nearly every number is a few ASCII digits, which need no 128-bit arithmetic.
inline bool Lexer::read_short_number() {
  constexpr std::size_t most_digits = 18;
  const std::size_t limit = std::min(text_.size(), offset_ + most_digits);
  std::int64_t value = 0;
  std::size_t end = offset_;
  for (; end < limit && is_digit(text_[end]); ++end) value = value * 10 + (text_[end] - '0');
  const char next = peek(end).ascii;
  if (text_[offset_] == '0' || is_digit(next) || next == '.' || next == ',') return false;
  offset_ = end;
  current_.number = value;
  return true;
}

Symbol Lexer::read_number(bool one_digit) {
  Int128 digits = 0;
  Int128 scale = 1;
  bool fits = true;
  bool after_point = false;
  std::size_t whole_digits = 0;
  while (true) {
    const Peeked next = peek(offset_);
    if (is_digit(next.ascii)) {
      fits = fits && push_digit(digits, next.ascii) && (!after_point || push_digit(scale, '0'));
      whole_digits += after_point ? 0 : 1;
    } else if (next.ascii == '.' && !after_point && is_digit(peek(next.next).ascii)) {
      after_point = true;
    } else if (after_point || !at_thousands_group()) {
      break;
    }
    offset_ = next.next;
    if (one_digit && whole_digits == 1) break;
  }
  // 08 would join two digits.
  if (current_.ascii == '0' && whole_digits > 1) return Symbol::unknown;
  if (!fits) return Symbol::oversized_number;
  current_.number = Number::ratio(digits, scale);
  return Symbol::number;
}

Symbol Lexer::read_letter(std::size_t start) {
  const char next = peek(offset_).ascii;
  if (!stands_alone(current_.ascii) || (is_letter(next) && !stands_alone(next))) {
    return among(function_names, take_letters(start)) ? Symbol::other_operator : Symbol::unknown;
  }
  if (lower_case(current_.ascii) == 'x') return operation(&row_of(Operator::multiply));
  current_.number = parse_card({&current_.ascii, 1});
  return Symbol::number;
}

Symbol Lexer::read_command() {
  const std::string_view name = take_letters(offset_);
  if (name.empty()) {
    const Peeked escaped = peek(offset_);
    offset_ = escaped.next;
    current_.ascii = escaped.ascii;
    const auto one_of = [&escaped](std::string_view list) {
      return list.find(escaped.ascii) != std::string_view::npos;
    };
    if (one_of("()[],;:! ")) return Symbol::end;
    return one_of("{}*%") ? read_punctuation() : Symbol::unknown;
  }
  if (among(fraction_commands, name)) return Symbol::fraction;
  if (among(styling_commands, name)) return Symbol::end;
  if (among(function_names, name)) return Symbol::other_operator;
  return operation(operator_spelled('\\' + std::string(name)));
}

inline Symbol Lexer::operation(const OperatorRow* row, Symbol otherwise) {
  current_.row = row;
  return row != nullptr ? Symbol::operation : otherwise;
}

inline Symbol Lexer::read_punctuation() {
  if (current_.ascii == '*' && skip('*')) return Symbol::double_star;
  if (current_.ascii == '/' && skip('/')) return Symbol::other_operator;
  switch (current_.ascii) {
    case '(':
    case '[':
    case '{':
      deepest_ = std::max(deepest_, ++depth_);
      return Symbol::open;
    case ')':
    case ']':
    case '}':
      depth_ -= depth_ > 0 ? 1 : 0;
      return Symbol::close;
    case '=':
      skip('=');
      return Symbol::equals;
    case '^':
    case '%':
    case '!':
      return Symbol::other_operator;
    case '.':
      return Symbol::full_stop;
    case ' ':
    case '$':
    case '`':
      return Symbol::end;
    default:
      return operation(operators_by_symbol[static_cast<std::size_t>(current_.ascii)],
                       is_space(current_.ascii) ? Symbol::end : Symbol::unknown);
  }
}

}  // namespace twentyfour::detail
