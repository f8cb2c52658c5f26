// In doubt a term is marked as not whole, since a true equation that is called false is worse than
// one that is left out.

#include "check/response/terms.hpp"

#include <algorithm>

#include "twentyfour/text.hpp"

namespace twentyfour::detail {

using Role = Token::Role;

/// Gives their meaning to the signs that prose uses in more ways than arithmetic does.
void TermFinder::settle_symbols() {
  for (std::size_t index = 0; index < prose_.tokens.size(); ++index) {
    Token& token = prose_.tokens[index];
    if (token.role == Role::value || token.role == Role::word) continue;
    const Token& last = prose_.at(index - 1);
    const Token& next = prose_.at(index + 1);
    const std::string_view text = prose_.spelling(token);
    const bool between = last.ends_operand() && next.starts_operand();
    const bool is_arrow = (token.ascii == '-' || token.ascii == '=') && next.ascii == '>';
    const bool starts_item = index == 0 || (last.role == Role::pause && last.ascii == ':');
    const bool is_bullet = token.role == Role::infix && starts_item &&
                           (token.ascii == '*' || (token.ascii == '-' && next.after_space));
    const bool is_label =
        token.ascii == ':' && (!between || text != ":" || token.after_space != next.after_space);
    // In "= 24 - too high" it is a dash.
    const bool is_dash = token.ascii == '-' && next.role == Role::word && next.place.length > 1;
    if (text == "≈" || text == "≃" || text == "~" || text == "\\approx") {
      token.role = Role::equals;
    } else if (is_arrow || is_bullet || is_label || is_dash || (text == "—" && !between)) {
      token.role = Role::pause;
    }
  }
}

/// Whether the token is no sure part of the term that comes before it.
bool TermFinder::ends_term(std::size_t index) const {
  const Token& last = prose_.at(index - 1);
  const Token& token = prose_.at(index);
  const Token& next = prose_.at(index + 1);
  if (token.is_break() || token.role == Role::equals) return true;
  if (token.ascii == '!') return !next.is_operator() && next.role != Role::close;
  if (token.role == Role::infix) {
    return (token.ascii == ':' && !token.after_space) || prose_.spelling(token) == "—";
  }
  if (!last.ends_operand() || !token.starts_operand() || !token.after_space) return false;
  // "(1+3) (2+4)" is a product, but "(1) (2+4)" may be numbered.
  return last.role != Role::close || token.role != Role::open ||
         prose_.at(index - 3).role == Role::open;
}

Term::Link TermFinder::link_before(std::size_t first) const {
  if (terms_.empty() || first > last_end_ + 2) return Term::Link::none;
  const Tokens between = Tokens(prose_.tokens).subspan(last_end_, first - last_end_);
  if (std::ranges::any_of(between, &Token::is_break)) return Term::Link::none;
  if (!has(between, Role::equals)) return Term::Link::doubtful;
  return between.front().ascii == '=' ? Term::Link::equals : Term::Link::about;
}

/// Whether arithmetic next to this token is a part of something larger: "2x", "8 times 3".
bool TermFinder::spoils(std::size_t neighbour, bool touches) const {
  const Token& token = prose_.at(neighbour);
  const std::string_view text = prose_.spelling(token);
  if (token.role != Role::word || !is_letter(token.ascii)) return false;
  const bool is_link = text == "by" || text == "of";
  return touches || text == "R" ||
         alters_arithmetic(is_link ? prose_.spelling(prose_.at(neighbour - 1)) : text);
}

void TermFinder::add_term(std::size_t first, std::size_t end) {
  const Tokens tokens = Tokens(prose_.tokens).subspan(first, end - first);
  const Token& head = tokens.front();
  const Token& last = prose_.at(first - 1);
  const auto is_bracket = [](char ascii) { return ascii == ')' || ascii == ']' || ascii == '}'; };
  const bool after_variable =
      is_bracket(last.ascii) || (is_letter(last.ascii) && last.place.length == 1);
  const bool is_sign = head.ascii == '-' && !prose_.at(first + 1).after_space && !after_variable;
  const bool follows_bracket =
      head.role == Role::open && is_bracket(last.ascii) && !head.after_space;
  const Term term = {
      .text = prose_.text.substr(head.place.offset, tokens.back().end() - head.place.offset),
      .link = link_before(first),
      .numerals = static_cast<std::size_t>(std::ranges::count(tokens, Role::value, &Token::role)),
      .whole = (head.role != Role::infix || is_sign) && !follows_bracket &&
               !spoils(first - 1, !head.after_space) && !spoils(end, !prose_.at(end).after_space),
      .after_prose = last.ends_operand() || last.role == Role::word || last.ascii == ','};
  terms_.push_back(term);
  last_end_ = end;
}

std::span<const Term> TermFinder::terms_of(std::string_view line) {
  prose_.cut(line, faces_);
  settle_symbols();
  prose_.settle_brackets();
  terms_.clear();
  for (std::size_t first = 0; first < prose_.tokens.size();) {
    const Token& token = prose_.tokens[first];
    // A closing ! is a term of its own, since it may be a factorial.
    const bool only_links = token.role == Role::infix && ends_term(first);
    std::size_t end = first + 1;
    if (!token.is_break() && token.role != Role::equals && !only_links) {
      while (!ends_term(end)) ++end;
      add_term(first, end);
    }
    first = end;
  }
  return terms_;
}

}  // namespace twentyfour::detail
