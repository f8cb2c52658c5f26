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

class Punctuation {
 public:
  Punctuation(Prose& prose, std::string& text, const Notation& notation)
      : prose_(prose), text_(text), notation_(notation) {}

  void settle() {
    for (; at_ < prose_.tokens.size(); ++at_) {
      Token token = prose_.at(at_);
      if (is_between_digits(at_) && is_inside_number()) {
        text_[token.place.offset] = mark_for(at_);
        kept_.back().place.length = prose_.at(++at_).end() - kept_.back().place.offset;
        continue;
      }
      if (token.starts_line) drop_line_number(token);
      if (parts_steps()) token.role = Role::pause;
      if (token.starts_line || token.role == Role::word) listing_ = starts_list(prose_, at_);
      if (token.starts_line) step_start_ = kept_.size();
      kept_.push_back(token);
      if (token.is_break() || is_label(prose_, at_) ||
          (prose_.at(at_ + 1).after_space && is_marker(step())))
        step_start_ = kept_.size();
    }
    prose_.tokens = std::move(kept_);
  }

 private:
  /// The step that is under way, as far as it has been settled.
  Tokens step() const {
    return Tokens(kept_).last(std::min(kept_.size() - step_start_, most_tokens));
  }

  bool is_between_digits(std::size_t index) const {
    const Token& token = prose_.at(index);
    const Token& next = prose_.at(index + 1);
    return token.ascii == ',' && token.place.length == 1 && !token.after_space &&
           !next.after_space && is_digit(prose_.at(index - 1).ascii) && is_digit(next.ascii);
  }

  /// What a comma is if it is inside a number: one of thousands, or a decimal point.
  char mark_for(std::size_t comma) const {
    const std::string_view head = prose_.spelling(prose_.at(comma - 1));
    const std::string_view tail = prose_.spelling(prose_.at(comma + 1));
    const bool groups =
        tail.substr(0, tail.find('.')).size() == 3 && head.size() <= 3 && head != "0";
    return groups ? ',' : '.';
  }

  /// What follows the comma, up to a break that is surely one.
  Tokens ahead() const {
    std::size_t end = at_ + 1;
    while (end < at_ + most_tokens && !prose_.at(end).starts_line &&
           (!prose_.at(end).is_break() || is_between_digits(end))) {
      ++end;
    }
    return prose_.between(at_ + 1, end);
  }

  bool is_inside_number() {
    const bool groups = mark_for(at_) == ',';
    const std::string_view head = prose_.spelling(kept_.back());
    const std::string_view tail = prose_.spelling(prose_.at(at_ + 1));
    if (is_one_of(head, '.')) return false;
    if (!groups && (is_one_of(head, ',') || is_one_of(tail, '.'))) return false;
    if (groups && tail[0] == '0') return true;
    if (listing_) return false;
    // It parts two steps only if there is one on each side. "4,7,1" is a list.
    if (!has_operator(ahead())) return groups || !is_between_digits(at_ + 2);
    if (!has_operator(step()) && !has(step(), Role::equals)) return true;
    if (holds(prose_.text_of(step()))) return false;
    const bool between_equations = has(step(), Role::equals) && has(ahead(), Role::equals);
    return (groups && !between_equations) || holds_through_comma();
  }

  /// Whether the step comes true when it is read on through this comma, and perhaps later ones.
  bool holds_through_comma() {
    const std::size_t start = step().front().place.offset;
    const Tokens rest = ahead();
    std::string joined = text_.substr(start, rest.back().end() - start);
    for (std::size_t index = at_; index <= at_ + rest.size(); ++index) {
      const Token& token = prose_.at(index);
      if (token.ascii == ',') joined[token.place.offset - start] = mark_for(index);
      const Token& next = prose_.at(index + 1);
      const bool may_end = token.ends_operand() && (next.is_break() || next.after_space);
      if (may_end && holds(std::string_view(joined).substr(0, token.end() - start))) return true;
    }
    return false;
  }

  /// The slash of "8-4=4 / 7-1=6", and such a dash.
  bool parts_steps() {
    const Token& token = prose_.at(at_);
    if ((token.ascii != '/' && token.ascii != '-') || !token.after_space) return false;
    const Tokens run = prose_.run_from(at_ + 1);
    const auto equals = std::ranges::find(run, Role::equals, &Token::role);
    if (!has(step(), Role::equals) || run.end() - equals < 2 || !run[0].after_space) return false;
    // A minus in "4 - 7 - 1" is spaced like the next, and the dash of "4 - 7-1" is not.
    if (token.ascii == '-' && run[1].after_space) return false;
    const std::size_t end = equals[1].end();
    return holds(prose_.text_of(step())) &&
           holds_only_from(token.end(), step().back().place.offset, end);
  }

  /// The "1." of "1.8-4=4", and the "2 -" of "2 - 7-1=6" if there has been a "1 -".
  void drop_line_number(Token& token) {
    const std::string_view number = prose_.spelling(token);
    const Tokens run = prose_.run_from(at_ + 1);
    if (run.empty()) return;
    const auto step_starts_at = [&](std::size_t offset) {
      return holds_only_from(offset, token.place.offset, run.back().end());
    };
    if (number.size() > 2 && is_digit(number[0]) && number[1] == '.' && is_digit(number[2])) {
      if (step_starts_at(token.place.offset + 2))
        token.place = {token.place.offset + 2, token.place.length - 2};
    } else if (number == std::to_string(numbered_ + 1) &&
               (run[0].ascii == '-' || run[0].ascii == ':') && step_starts_at(run[0].end())) {
      token = {.starts_line = true, .place = run[0].place};
      ++numbered_;
      ++at_;
    }
  }

  /// Whether the text up to `end` holds from `start`, but not from the earlier place.
  bool holds_only_from(std::size_t start, std::size_t earlier, std::size_t end) {
    return !holds(prose_.text.substr(earlier, end - earlier)) &&
           holds(prose_.text.substr(start, end - start));
  }

  /// Whether the text starts with a true equation that has an operator in it. The right side may
  /// run on, as in 6+6=12+6=18.
  bool holds(std::string_view equation) {
    if (spare_ == 0) return false;
    --spare_;
    const Parsed parsed = parse(equation, notation_);
    if (parsed.refusal || parsed.nodes.size() < 3) return false;
    Side rest = parsed.nodes;
    const Node& left = take_side(rest).back();
    if (rest.empty() || !left.has_value) return false;
    const Side right = take_side(rest);
    return left.value == right.back().value ||
           (!rest.empty() && left.value == head_of(right).value);
  }

  Prose& prose_;
  std::string& text_;
  const Notation& notation_;
  std::size_t at_ = 0;
  std::vector<Token> kept_;
  std::size_t step_start_ = 0;
  bool listing_ = false;
  std::size_t numbered_ = 0;
  std::size_t spare_ = max_readings;
};

}  // namespace

void settle_punctuation(Prose& prose, std::string& text, const Notation& notation) {
  Punctuation(prose, text, notation).settle();
}

}  // namespace twentyfour::detail
