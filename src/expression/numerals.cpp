// The lexer's numbers. However one is written, it is copied into the one form that `numeral_value`
// reads.

#include "expression/lexer.hpp"

namespace twentyfour::detail {

std::string Lexer::numeral() const {
  if (!numeral_.empty() || !is_digit(current_.ascii)) return numeral_;
  return std::string(text_.substr(current_.place.offset, current_.place.length));
}

Symbol Lexer::evaluate_numeral() {
  const Calculated read = numeral_value(numeral_);
  current_.number = read.value;
  return read ? Symbol::number : Symbol::oversized_number;
}

bool Lexer::at_thousands_group() const {
  const auto digit = [this](std::size_t ahead) { return is_digit(peek(offset_ + ahead).ascii); };
  return text_.substr(offset_).starts_with(',') && digit(1) && digit(2) && digit(3) && !digit(4);
}

bool Lexer::take_digits() {
  const std::size_t before = numeral_.size();
  for (Peeked next = peek(offset_); is_digit(next.ascii); next = peek(offset_)) {
    numeral_ += next.ascii;
    offset_ = next.next;
  }
  return numeral_.size() > before;
}

bool Lexer::take_bracketed_digits() {
  numeral_ += '(';
  const bool found = skip('(') && take_digits() && skip(')');
  numeral_ += ')';
  return found;
}

/// \overline{45}, \dot{4} or \bar4.
bool Lexer::take_marked_digits() {
  Lexer ahead = *this;
  if (!ahead.skip("\\overline") && !ahead.skip("\\dot") && !ahead.skip("\\bar")) return false;
  ahead.skip(' ');
  const bool braced = ahead.skip('{');
  if (!ahead.take_digits() || (braced && !ahead.skip('}'))) return false;
  *this = std::move(ahead);
  return true;
}

/// What follows a point. The digits repeat from the first that has a dot or a bar.
bool Lexer::take_decimals() {
  const std::size_t first = numeral_.size();
  std::size_t cycle = std::string::npos;
  for (bool more = true; more;) {
    const std::size_t size = numeral_.size();
    if (take_marked_digits()) cycle = std::min(cycle, size);
    more = take_digits() || numeral_.size() > size;
    if (more && (skip("\u0307") || skip("\u0305") || skip("\u0304") || skip('~'))) {
      cycle = std::min(cycle, numeral_.size() - 1);
    }
  }
  if (numeral_.size() == first) return take_bracketed_digits();
  // Dots show which digit repeats in .4... and 2.1666..., but not in 0.1428...
  const std::size_t run = numeral_.find_last_not_of(numeral_.back()) + 1;
  if (cycle == std::string::npos && (run == first || run + 1 < numeral_.size()) &&
      (skip("...") || skip("…"))) {
    numeral_.resize(run + 1);
    cycle = run;
  }
  if (cycle != std::string::npos) numeral_.insert(cycle, 1, '(').push_back(')');
  return true;
}

Symbol Lexer::read_number(bool one_digit) {
  const Peeked first = peek(offset_);
  if (one_digit && is_digit(first.ascii)) {
    numeral_ = first.ascii;
    offset_ = first.next;
    return evaluate_numeral();
  }
  while (take_digits() && at_thousands_group()) ++offset_;
  // 08 would join two digits.
  const bool padded = first.ascii == '0' && numeral_.size() > 1;
  if (Lexer ahead = *this; ahead.skip('.')) {
    ahead.numeral_ += '.';
    if (ahead.take_decimals()) *this = std::move(ahead);
  }
  if (numeral_.empty()) {
    offset_ = first.next;
    return Symbol::full_stop;
  }
  return padded ? Symbol::unknown : evaluate_numeral();
}

bool Lexer::take_cycle() {
  if (numeral_.find('.') == std::string::npos || numeral_.back() == ')') return false;
  if (!take_bracketed_digits() || evaluate_numeral() != Symbol::number) return false;
  current_.place.length = offset_ - current_.place.offset;
  return true;
}

Symbol Lexer::read_superscript() {
  current_.ascii = skip("⁻") ? '-' : '+';
  while (offset_ < text_.size()) {
    const Character next = first_character(text_.substr(offset_));
    if (!is_digit(lowered(next.code))) break;
    numeral_ += lowered(next.code);
    offset_ += next.bytes;
  }
  if (numeral_.empty() || (numeral_[0] == '0' && numeral_.size() > 1)) return Symbol::unknown;
  return evaluate_numeral() == Symbol::number ? Symbol::superscript : Symbol::oversized_number;
}

}  // namespace twentyfour::detail
