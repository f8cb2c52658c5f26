#pragma once

#include <algorithm>
#include <string>

#include "check/prose.hpp"
#include "rules/card.hpp"

// Finds where the arithmetic in a line of prose starts and ends. The parser says what it is worth.
// In doubt a term is marked as not whole, since a true equation that is called false is worse than
// one that is left out.
namespace twentyfour::detail {

/// Arithmetic with no equals sign in it that surely belongs together.
struct Term {
  /// What stands between it and the term before.
  enum class Link : std::uint8_t {
    none,
    /// The two may be one expression, as in "2 (3+9)" and "48:2", or not, as in "With 3 8*3".
    doubtful,
    equals,
    about,
  };

  std::string_view text = {};
  Link link = Link::none;
  std::size_t numerals = 0;
  /// False where it is only a part of something that cannot be read: the 3 of "x + 3".
  bool whole = true;
  /// A word, a comma or a number comes straight before, as in "Round 2" or "3, 3, 8, 8".
  bool after_prose = false;
};

/// Works in linear time, and keeps its memory from line to line.
class TermFinder {
 public:
  /// Of the letters, only capitals that the hand holds are taken for cards, since the rest are more
  /// likely algebra. A line is passed over if it cannot have a side of `fewest` numbers.
  TermFinder(std::string_view text, const Puzzle& puzzle, std::size_t fewest)
      : rest_(text), fewest_(fewest) {
    std::erase_if(faces_, [&](char face) {
      return std::ranges::count(puzzle.numbers, face_value(face)) == 0;
    });
  }

  bool has_more() const { return !rest_.empty(); }

  /// The result lasts until the next call.
  std::span<const Term> terms_of_next_line() {
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    if (most_numerals(line) < fewest_) return {};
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

 private:
  /// No fewer than the most numbers between two equals signs of the line, and far quicker to count.
  std::size_t most_numerals(std::string_view line) const {
    std::size_t most = 0;
    std::size_t count = 0;
    bool after_digit = false;
    for (const char letter : line) {
      const bool starts_wide = static_cast<unsigned char>(letter) >= 0xC0;
      const bool is_face = letter >= 'A' && letter <= 'T' && is_one_of(faces_, letter);
      if ((is_digit(letter) && !after_digit) || starts_wide || is_face)
        most = std::max(most, ++count);
      if (letter == '=') count = 0;
      after_digit = is_digit(letter);
    }
    return most;
  }

  /// Gives their meaning to the signs that prose uses in more ways than arithmetic does.
  void settle_symbols() {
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
  bool ends_term(std::size_t index) const {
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

  Term::Link link_before(std::size_t first) const {
    if (terms_.empty() || first > last_end_ + 2) return Term::Link::none;
    const Tokens between = prose_.between(last_end_, first);
    if (std::ranges::any_of(between, &Token::is_break)) return Term::Link::none;
    if (!has(between, Role::equals)) return Term::Link::doubtful;
    return between.front().ascii == '=' ? Term::Link::equals : Term::Link::about;
  }

  /// Whether arithmetic next to this token is a part of something larger: "2x", "8 times 3".
  bool spoils(std::size_t neighbour, bool touches) const {
    const Token& token = prose_.at(neighbour);
    const std::string_view text = prose_.spelling(token);
    if (token.role != Role::word || !is_letter(token.ascii)) return false;
    const bool is_link = text == "by" || text == "of";
    return touches || text == "R" ||
           prose_.alters_arithmetic(is_link ? prose_.at(neighbour - 1) : token);
  }

  void add_term(std::size_t first, std::size_t end) {
    const Tokens tokens = prose_.between(first, end);
    const Token& head = tokens.front();
    const Token& last = prose_.at(first - 1);
    const bool after_bracket = is_one_of(")]}", last.ascii);
    const bool after_variable = after_bracket || (is_letter(last.ascii) && last.place.length == 1);
    const bool is_sign = head.ascii == '-' && !prose_.at(first + 1).after_space && !after_variable;
    const bool follows_bracket = head.role == Role::open && after_bracket && !head.after_space;
    const Term term = {
        .text = prose_.text_of(tokens),
        .link = link_before(first),
        .numerals = static_cast<std::size_t>(std::ranges::count(tokens, Role::value, &Token::role)),
        .whole = (head.role != Role::infix || is_sign) && !follows_bracket &&
                 !spoils(first - 1, !head.after_space) && !spoils(end, !prose_.at(end).after_space),
        .after_prose = last.ends_operand() || last.role == Role::word || last.ascii == ','};
    terms_.push_back(term);
    last_end_ = end;
  }

  std::string_view rest_;
  std::size_t fewest_;
  std::string faces_ = "ATJQK";
  Prose prose_;
  std::vector<Term> terms_;
  /// The index after the last term's tokens.
  std::size_t last_end_ = 0;
};

}  // namespace twentyfour::detail
