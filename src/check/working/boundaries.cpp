// Where a statement ends: mostly at a word, a pause or a new line, but a space alone may do.

#include <algorithm>
#include <utility>

#include "check/working/statements.hpp"

namespace twentyfour::detail {
namespace {

Tokens first_side(Tokens tokens) {
  return {tokens.begin(), std::ranges::find(tokens, Role::equals, &Token::role)};
}

/// The last side of an equation, if it is a result such as 4, -5 or 8/3.
Tokens result_of(Tokens statement) {
  const auto equals =
      std::ranges::find(statement.rbegin(), statement.rend(), Role::equals, &Token::role);
  const Tokens side = {equals.base(), statement.end()};
  if (equals == statement.rend() || side.empty()) return {};
  const Tokens number = side.subspan(side.front().ascii == '-' ? 1 : 0);
  return number.size() == 1 || (number.size() == 3 && number[1].ascii == '/') ? side : Tokens();
}

bool is_proper_fraction(const Prose& prose, std::size_t at) {
  const std::string_view top = prose.spelling(prose.at(at));
  const std::string_view bottom = prose.spelling(prose.at(at + 2));
  return prose.spelling(prose.at(at + 1)) == "/" && !prose.at(at + 1).after_space &&
         !prose.at(at + 2).after_space &&
         std::pair(top.size(), top) < std::pair(bottom.size(), bottom);
}

/// The second part of 1½ or 2 2/3, unless it is the next step, as in "8-4=4 2/3=2/3".
bool completes_mixed_number(const Prose& prose, Tokens statement, std::size_t at) {
  if (!is_digit(prose.at(at).ascii) && !is_letter(prose.at(at).ascii)) return true;
  const char after_equals = prose.at(at + 4).ascii;
  const bool is_own_step =
      has(statement, Role::equals) && prose.at(at + 3).role == Role::equals &&
      (is_proper_fraction(prose, at + 4) || after_equals == '0' || after_equals == '.');
  return is_proper_fraction(prose, at) && result_of(statement).size() < 3 && !is_own_step;
}

/// Whether the next step starts after a number and a space, as in "8-4=4 (7-1)*4=24".
bool starts_step(const Prose& prose, Tokens statement, std::size_t at) {
  const Token& next = prose.at(at);
  const Tokens rest = prose.run_from(at);
  if (next.role == Role::value) {
    const bool after_line_number = is_digit(statement.back().ascii) && !has_operator(statement) &&
                                   has_operator(first_side(rest));
    return !completes_mixed_number(prose, statement, at) &&
           (has(statement, Role::equals) || after_line_number);
  }
  const Tokens result = result_of(statement);
  if (result.empty() || !has(rest, Role::equals)) return false;
  if (next.ascii != '-') return next.starts_operand() && next.ascii != '\\';
  // "3-5=-2 -2*12=-24".
  return result.front().ascii == '-' && !prose.at(at + 1).after_space &&
         has_operator(first_side(rest));
}

bool ends_before(const Prose& prose, Tokens statement, std::size_t at, bool factorials) {
  const Token& next = prose.at(at);
  if (next.is_break() || is_label(prose, at)) return true;
  if (!statement.back().ends_operand()) return false;
  if (next.starts_line) return next.role != Role::close;
  if (next.ascii == '!') {
    return !factorials && has(statement, Role::equals) && !has(prose.run_from(at), Role::equals);
  }
  return next.after_space && statement.back().role == Role::value &&
         starts_step(prose, statement, at);
}

}  // namespace

bool is_label(const Prose& prose, std::size_t index) {
  const Token& colon = prose.at(index);
  const Token& next = prose.at(index + 1);
  if (colon.ascii != ':') return false;
  if (next.starts_line || !(next.starts_operand() || next.ascii == '-')) return true;
  if (!prose.at(index - 1).ends_operand()) return true;
  const bool set_off = !colon.after_space && (next.after_space || colon.place.length > 1);
  return set_off && has_operator(first_side(prose.run_from(index + 1)));
}

bool starts_list(const Prose& prose, std::size_t index) {
  return prose.at(index + 1).ascii == ':' && prose.is_among({"left"}, prose.at(index));
}

Tokens statement_from(const Prose& prose, std::size_t first, bool factorials) {
  for (std::size_t end = first + 1;; ++end) {
    const Tokens so_far = prose.between(first, end);
    if (ends_before(prose, so_far.last(std::min(so_far.size(), most_tokens)), end, factorials))
      return so_far;
  }
}

}  // namespace twentyfour::detail
