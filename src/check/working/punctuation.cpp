// A comma between digits may set steps apart, group thousands or be a decimal point, and
// "50+50=100,100+7=107" and "1,000+500=1,500,1,500/3=500" differ only in their arithmetic. So where
// the layout leaves it open, the reading that makes the equation true is taken. The same goes for a
// slash or a line's number that could be part of a step.

#include <algorithm>

#include "check/working/statements.hpp"

namespace twentyfour::detail {
namespace {

/// A bullet, or "1)".
bool is_marker(Tokens tokens) {
  if (tokens.size() == 1) return tokens[0].role == Role::infix && tokens[0].starts_line;
  return tokens.size() == 2 && tokens[1].role == Role::close;
}

struct Punctuation {
  Prose& prose;
  std::string& text;
  const Notation& notation;
  std::size_t at = 0;
  std::vector<Token> kept = {};
  std::size_t step_start = 0;
  bool listing = false;
  std::size_t numbered = 0;
  std::size_t spare = max_readings;

  void settle() {
    for (; at < prose.tokens.size(); ++at) {
      Token token = prose.at(at);
      if (is_between_digits(at) && is_inside_number()) {
        text[token.place.offset] = mark_for(at);
        kept.back().place.length = prose.at(++at).end() - kept.back().place.offset;
        continue;
      }
      if (token.starts_line) drop_line_number(token);
      if (parts_steps()) token.role = Role::pause;
      if (token.starts_line || token.role == Role::word) listing = starts_list(prose, at);
      if (token.starts_line) step_start = kept.size();
      kept.push_back(token);
      if (token.is_break() || is_label(prose, at) ||
          (prose.at(at + 1).after_space && is_marker(step())))
        step_start = kept.size();
    }
    prose.tokens = std::move(kept);
  }

  /// The step that is under way, as far as it has been settled.
  Tokens step() const { return Tokens(kept).last(std::min(kept.size() - step_start, most_tokens)); }

  bool is_between_digits(std::size_t index) const {
    const Token& token = prose.at(index);
    const Token& next = prose.at(index + 1);
    return token.ascii == ',' && token.place.length == 1 && !token.after_space &&
           !next.after_space && is_digit(prose.at(index - 1).ascii) && is_digit(next.ascii);
  }

  /// What a comma is if it is inside a number: one of thousands, or a decimal point.
  char mark_for(std::size_t comma) const {
    const std::string_view head = prose.spelling(prose.at(comma - 1));
    const std::string_view tail = prose.spelling(prose.at(comma + 1));
    const bool groups =
        tail.substr(0, tail.find('.')).size() == 3 && head.size() <= 3 && head != "0";
    return groups ? ',' : '.';
  }

  /// What follows the comma, up to a break that is surely one.
  Tokens ahead() const {
    std::size_t end = at + 1;
    while (end < at + most_tokens && !prose.at(end).starts_line &&
           (!prose.at(end).is_break() || is_between_digits(end))) {
      ++end;
    }
    return prose.between(at + 1, end);
  }

  bool is_inside_number() {
    const bool groups = mark_for(at) == ',';
    const std::string_view head = prose.spelling(kept.back());
    const std::string_view tail = prose.spelling(prose.at(at + 1));
    if (is_one_of(head, '.')) return false;
    if (!groups && (is_one_of(head, ',') || is_one_of(tail, '.'))) return false;
    if (groups && tail[0] == '0') return true;
    if (listing) return false;
    // It parts two steps only if there is one on each side. "4,7,1" is a list.
    if (!has_operator(ahead())) return groups || !is_between_digits(at + 2);
    if (!has_operator(step()) && !has(step(), Role::equals)) return true;
    if (holds(prose.text_of(step()))) return false;
    const bool between_equations = has(step(), Role::equals) && has(ahead(), Role::equals);
    return (groups && !between_equations) || holds_through_comma();
  }

  /// Whether the step comes true when it is read on through this comma, and perhaps later ones.
  bool holds_through_comma() {
    const std::size_t start = step().front().place.offset;
    const Tokens rest = ahead();
    std::string joined = text.substr(start, rest.back().end() - start);
    for (std::size_t index = at; index <= at + rest.size(); ++index) {
      const Token& token = prose.at(index);
      if (token.ascii == ',') joined[token.place.offset - start] = mark_for(index);
      const Token& next = prose.at(index + 1);
      const bool may_end = token.ends_operand() && (next.is_break() || next.after_space);
      if (may_end && holds(std::string_view(joined).substr(0, token.end() - start))) return true;
    }
    return false;
  }

  /// The slash of "8-4=4 / 7-1=6", and such a dash.
  bool parts_steps() {
    const Token& token = prose.at(at);
    if ((token.ascii != '/' && token.ascii != '-') || !token.after_space) return false;
    const Tokens run = prose.run_from(at + 1);
    const auto equals = std::ranges::find(run, Role::equals, &Token::role);
    if (!has(step(), Role::equals) || run.end() - equals < 2 || !run[0].after_space) return false;
    // A minus in "4 - 7 - 1" is spaced like the next, and the dash of "4 - 7-1" is not.
    if (token.ascii == '-' && run[1].after_space) return false;
    const std::size_t end = equals[1].end();
    return holds(prose.text_of(step())) &&
           holds_only_from(token.end(), step().back().place.offset, end);
  }

  /// The "1." of "1.8-4=4", and the "2 -" of "2 - 7-1=6" if there has been a "1 -".
  void drop_line_number(Token& token) {
    const std::string_view number = prose.spelling(token);
    const Tokens run = prose.run_from(at + 1);
    if (run.empty()) return;
    const auto step_starts_at = [&](std::size_t offset) {
      return holds_only_from(offset, token.place.offset, run.back().end());
    };
    if (number.size() > 2 && is_digit(number[0]) && number[1] == '.' && is_digit(number[2])) {
      if (step_starts_at(token.place.offset + 2))
        token.place = {token.place.offset + 2, token.place.length - 2};
    } else if (number == std::to_string(numbered + 1) &&
               (run[0].ascii == '-' || run[0].ascii == ':') && step_starts_at(run[0].end())) {
      token = {.starts_line = true, .place = run[0].place};
      ++numbered;
      ++at;
    }
  }

  /// Whether the text up to `end` holds from `start`, but not from the earlier place.
  bool holds_only_from(std::size_t start, std::size_t earlier, std::size_t end) {
    return !holds(prose.text.substr(earlier, end - earlier)) &&
           holds(prose.text.substr(start, end - start));
  }

  /// Whether the text starts with a true equation that has an operator in it. The right side may
  /// run on, as in 6+6=12+6=18.
  bool holds(std::string_view equation) {
    if (spare == 0) return false;
    --spare;
    const Parsed parsed = parse(equation, notation);
    if (parsed.refusal || parsed.nodes.size() < 3) return false;
    Side rest = parsed.nodes;
    const Node& left = take_side(rest).back();
    if (rest.empty() || !left.has_value) return false;
    const Side right = take_side(rest);
    return left.value == right.back().value ||
           (!rest.empty() && left.value == head_of(right).value);
  }
};

}  // namespace

void settle_punctuation(Prose& prose, std::string& text, const Notation& notation) {
  Punctuation{prose, text, notation}.settle();
}

}  // namespace twentyfour::detail
