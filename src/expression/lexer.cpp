#include "expression/lexer.hpp"

#include "rules/card.hpp"

namespace twentyfour::detail {
namespace {

constexpr std::string_view styling_commands[] = {
    "left",         "right", "big",   "bigl",   "bigr",   "Big",   "Bigl", "Bigr",
    "bigg",         "biggl", "biggr", "Bigg",   "Biggl",  "Biggr", "quad", "qquad",
    "displaystyle", "boxed", "text",  "textbf", "mathbf", "mathrm"};
constexpr std::string_view function_names[] = {"factorial", "pow",   "mod",   "bmod",  "log",
                                               "ln",        "exp",   "abs",   "floor", "lfloor",
                                               "ceil",      "lceil", "round", "binom"};

inline const OperatorRow* operator_spelled(std::string_view text) {
  for (const OperatorRow& row : operator_table) {
    if (row.symbol == text || std::ranges::count(row.spellings, text) > 0) return &row;
  }
  return nullptr;
}

/// The first byte of every full-width form.
constexpr char wide_form = '\xEF';

/// The last is the first byte of a Chinese full stop.
constexpr bool may_continue_number(char next) {
  return next == '.' || next == ',' || next == wide_form || next == '\xE3';
}

}  // namespace

bool Lexer::skip(char ascii) {
  const Peeked next = peek(offset_);
  if (next.ascii == ascii) offset_ = next.next;
  return next.ascii == ascii;
}

bool Lexer::skip(std::string_view text) {
  const bool found = text_.substr(offset_).starts_with(text);
  if (found) offset_ += text.size();
  return found;
}

std::string_view Lexer::take_letters(std::size_t start) {
  while (offset_ < text_.size() && is_letter(text_[offset_])) ++offset_;
  return text_.substr(start, offset_ - start);
}

/// Nearly every symbol is a few ASCII digits, a round bracket or one of + - * /, with more ASCII
/// after it. Those are read here with no call.
void Lexer::advance(bool one_digit) {
  constexpr std::size_t most_digits = 18;
  const std::string_view text = text_;
  std::size_t start = offset_;
  while (start < text.size() && text[start] == ' ') ++start;
  if (start == text.size()) return take(Symbol::end, 0, start, start);
  const char first = text[start];
  std::size_t end = start + 1;
  if (first == '(' || first == ')') return take(bracket(first == '('), first, start, end);
  if (is_digit(first)) {
    auto value = static_cast<std::uint64_t>(first - '0');
    for (; end < text.size() && is_digit(text[end]); ++end) {
      value = value * 10 + static_cast<std::uint64_t>(text[end] - '0');
    }
    const bool goes_on = end < text.size() && may_continue_number(text[end]);
    if (one_digit || first == '0' || end - start > most_digits || goes_on)
      return advance_slowly(one_digit);
    current_.number = value;
    numeral_.clear();
    return take(Symbol::number, first, start, end);
  }
  const bool doubles = end < text.size() && (text[end] == first || text[end] == wide_form);
  if (doubles || (first != '+' && first != '-' && first != '*' && first != '/'))
    return advance_slowly(one_digit);
  current_.row = &row_of(static_cast<Operator>(first));
  take(Symbol::operation, first, start, end);
}

inline void Lexer::take(Symbol symbol, char ascii, std::size_t start, std::size_t end) {
  current_.symbol = symbol;
  current_.ascii = ascii;
  current_.place = {start, end - start};
  offset_ = end;
}

inline Symbol Lexer::bracket(bool opens) {
  if (opens) deepest_ = std::max(deepest_, ++depth_);
  if (!opens && depth_ > 0) --depth_;
  return opens ? Symbol::open : Symbol::close;
}

[[gnu::noinline]] void Lexer::advance_slowly(bool one_digit) {
  numeral_.clear();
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
  if (is_digit(first.ascii) || first.ascii == '.') return read_number(one_digit);
  offset_ = first.next;
  if (is_letter(first.ascii)) return read_letter(start);
  if (first.ascii == '\\') return read_command(start);
  if (first.next > start + 1 && (first.ascii == 0 || first.ascii == '^')) return read_wide(start);
  return read_punctuation();
}

/// Letters are cards and times signs only while they take turns, as in AxK.
Symbol Lexer::read_letter(std::size_t start) {
  const char next = lower_case(peek(offset_).ascii);
  if (lower_case(current_.ascii) == 'x' && (!is_letter(next) || face_value(next) != 0)) {
    return operation(&row_of(Operator::multiply));
  }
  const int face = face_value(current_.ascii);
  if (face == 0 || (is_letter(next) && next != 'x')) return read_name(take_letters(start));
  current_.number = face;
  return Symbol::number;
}

Symbol Lexer::read_name(std::string_view name) {
  const bool command = name.starts_with('\\');
  // Prose is mostly words, of which only this one is an operator.
  const bool may_operate = command || name == row_of(Operator::sqrt).symbol;
  const OperatorRow* row = may_operate ? operator_spelled(name) : nullptr;
  // \sqrt[3] is another root.
  if (row != nullptr && row->is_function() && command && skip('[')) return Symbol::other_operator;
  const bool known = among(function_names, name.substr(command ? 1 : 0));
  return operation(row, known ? Symbol::other_operator : Symbol::unknown);
}

Symbol Lexer::read_wide(std::size_t start) {
  const std::string_view written = text_.substr(start, offset_ - start);
  const char32_t code = first_character(written).code;
  if (lowered(code) != 0) {
    offset_ = start;
    return read_superscript();
  }
  if (const std::optional<Number> value = vulgar_fraction(code)) {
    current_.number = *value;
    return Symbol::vulgar_fraction;
  }
  if (code == U'＾') return read_punctuation();
  return operation(operator_spelled(written),
                   current_.ascii == 0 ? Symbol::unknown : Symbol::other_operator);
}

Symbol Lexer::read_command(std::size_t start) {
  const std::string_view name = take_letters(offset_);
  if (name.empty()) {
    const Peeked escaped = peek(offset_);
    offset_ = escaped.next;
    current_.ascii = escaped.ascii;
    if (is_one_of("()[],;:! ", escaped.ascii)) return Symbol::end;
    return is_one_of("{}*%", escaped.ascii) ? read_punctuation() : Symbol::unknown;
  }
  if (among(styling_commands, name)) return Symbol::end;
  // The backslash may be a full-width one.
  if (among(fraction_commands, '\\' + std::string(name))) return Symbol::fraction;
  return read_name(text_.substr(start, offset_ - start));
}

inline Symbol Lexer::operation(const OperatorRow* row, Symbol otherwise) {
  current_.row = row;
  return row != nullptr ? Symbol::operation : otherwise;
}

inline Symbol Lexer::read_punctuation() {
  const char mark = current_.ascii;
  if (is_space(mark) || mark == '$' || mark == '`') return Symbol::end;
  if (mark == '(' || mark == '[' || mark == '{') return bracket(true);
  if (mark == ')' || mark == ']' || mark == '}') return bracket(false);
  if (mark == '*' && skip('*')) return Symbol::double_star;
  if (mark == '%' || (mark == '/' && skip('/'))) return Symbol::other_operator;
  if (mark == ':') return operation(&row_of(Operator::divide));
  // "22 != 24" has no factorial in it.
  if (mark == '!' && offset_ > 1 && text_[offset_ - 2] == ' ' && skip('=')) return Symbol::unknown;
  if (mark == '!' && pairs_factorials_ && skip('!')) {
    return operation(&row_of(Operator::double_factorial));
  }
  if (mark != '=') return operation(operator_spelled({&mark, 1}));
  skip('=');
  return Symbol::equals;
}

}  // namespace twentyfour::detail
