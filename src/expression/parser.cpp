// Recursive descent over this grammar, as deep as the limit on brackets allows:
//
//   answer  = side { "=" side } [ "." ]
//   side    = sum | "**" sum "**"
//   sum     = product { ("+" | "-") product }
//   product = factor { ("*" | "/") factor | primary }
//   factor  = { "+" | "-" } primary
//   primary = number | "(" sum ")" | "\frac" argument argument

#include "expression/parser.hpp"

#include <algorithm>
#include <utility>

#include "expression/fold.hpp"
#include "expression/lexer.hpp"
#include "expression/refusals.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace detail {
namespace {

Extent extent_of(Place place) {
  return {static_cast<std::uint16_t>(place.offset),
          static_cast<std::uint16_t>(place.offset + place.length)};
}

char closer_of(char opener) {
  if (opener == '(') return ')';
  return opener == '[' ? ']' : '}';
}

/// Each rule of the grammar appends its nodes, or records the refusal and returns false.
class Parser {
 public:
  Parser(std::string_view text, Parsed& parsed)
      : text_(text), lexer_(text), nodes_(parsed.nodes), refusal_(parsed.refusal) {}

  void run() {
    lexer_.advance();
    if (at(Symbol::end)) {
      refuse(no_answer());
      return;
    }
    if (!answer()) {
      // Too deep outranks every other fault, wherever in the text it comes.
      while (!at(Symbol::end) && lexer_.deepest() <= max_bracket_depth) lexer_.advance();
    }
    if (lexer_.deepest() > max_bracket_depth) {
      refuse(too_deep(here()));
    } else if (oversized_) {
      refuse(too_large(*oversized_));
    }
  }

 private:
  bool at(Symbol symbol) const { return lexer_.current().symbol == symbol; }
  Place here() const { return lexer_.current().place; }
  Operator op_here() const { return static_cast<Operator>(lexer_.current().ascii); }
  bool at_additive() const { return at(Symbol::binary) && is_additive(op_here()); }
  bool at_number() const { return at(Symbol::number) || at(Symbol::oversized_number); }
  bool at_primary() const { return at_number() || at(Symbol::open) || at(Symbol::fraction); }

  bool skip(Symbol symbol) {
    if (!at(symbol)) return false;
    lexer_.advance();
    return true;
  }

  bool refuse(Verdict verdict) {
    refusal_ = std::make_unique<Verdict>(std::move(verdict));
    return false;
  }

  bool refuse(Syntax syntax, Place place) { return refuse(bad_syntax(syntax, text_, place)); }

  /// Blames the current symbol itself if it could stand nowhere, or else what was wanted here.
  bool unexpected(Syntax wanted) {
    if (at(Symbol::other_operator) || at(Symbol::double_star)) {
      return refuse(unknown_operator(text_, here()));
    }
    const bool stray = at(Symbol::unknown) || at(Symbol::full_stop);
    return refuse(stray ? Syntax::unknown_symbol : wanted, here());
  }

  bool answer() {
    do {
      if (!side()) return false;
    } while (skip(Symbol::equals));
    const Place stop = here();
    const bool stopped = skip(Symbol::full_stop);
    if (at(Symbol::end)) return true;
    if (stopped) return refuse(Syntax::unknown_symbol, stop);
    return unexpected(at(Symbol::close) ? Syntax::unmatched_bracket : Syntax::missing_operator);
  }

  bool side() {
    const Place start = here();
    const bool bold = skip(Symbol::double_star);
    if (!sum()) return false;
    nodes_.back().ends_side = true;
    if (!bold) return true;
    if (skip(Symbol::double_star) && !at_primary() && !at(Symbol::binary)) return true;
    return refuse(unknown_operator(text_, start));
  }

  bool sum() {
    if (!product()) return false;
    while (at_additive()) {
      const std::size_t left = nodes_.size() - 1;
      const Operator op = op_here();
      const Place symbol = here();
      lexer_.advance();
      if (!product()) return false;
      join(left, op, symbol);
    }
    return true;
  }

  bool product() {
    if (!factor()) return false;
    for (bool divided = false;;) {
      const std::size_t left = nodes_.size() - 1;
      Operator op = Operator::multiply;
      Place symbol = {here().offset, 0};
      if (at(Symbol::binary) && !at_additive()) {
        op = op_here();
        symbol = here();
        lexer_.advance();
      } else if (!at_primary()) {
        return true;
      } else if (at_number() && after_numeral_) {
        return refuse(Syntax::missing_operator, here());
      } else if (divided || (at(Symbol::fraction) && after_numeral_)) {
        // 8/2(1+2) is 12 or 4/3, and 2\frac{1}{3} is a product or a mixed number.
        return refuse(Syntax::ambiguous, here());
      }
      if (!factor()) return false;
      join(left, op, symbol);
      divided = op == Operator::divide;
    }
  }

  /// A run of signs becomes one node.
  bool factor() {
    if (!at_additive()) return primary();
    const Extent symbol = extent_of(here());
    bool negative = false;
    for (; at_additive(); lexer_.advance()) negative ^= op_here() == Operator::subtract;
    if (!primary()) return false;
    Node node = nodes_.back();
    if (negative) node.value = Number::ratio(-node.value.numerator(), node.value.denominator());
    node.whole.begin = symbol.begin;
    node.symbol = symbol;
    node.kind = Node::Kind::sign;
    node.op = negative ? Operator::subtract : Operator::add;
    nodes_.push_back(node);
    return true;
  }

  /// `one_digit_next` is for the symbol that follows the primary.
  bool primary(bool one_digit_next = false) {
    if (at(Symbol::fraction)) return fraction();
    after_numeral_ = at_number();
    if (at_number()) {
      if (at(Symbol::oversized_number) && !oversized_) oversized_ = here();
      const Extent numeral = extent_of(here());
      nodes_.push_back({.value = lexer_.current().number, .whole = numeral, .symbol = numeral});
    } else if (!at(Symbol::open)) {
      return unexpected(Syntax::missing_number);
    } else if (!brackets()) {
      return false;
    }
    lexer_.advance(one_digit_next);
    return true;
  }

  /// Stops on the closing bracket.
  bool brackets() {
    if (lexer_.deepest() > max_bracket_depth) return false;
    const Place opening = here();
    const char closer = closer_of(lexer_.current().ascii);
    lexer_.advance();
    if (!sum()) return false;
    if (at(Symbol::end) || at(Symbol::equals)) return refuse(Syntax::unmatched_bracket, opening);
    if (!at(Symbol::close) || lexer_.current().ascii != closer) {
      return unexpected(Syntax::unmatched_bracket);
    }
    nodes_.back().whole = {extent_of(opening).begin, extent_of(here()).end};
    after_numeral_ = false;
    return true;
  }

  bool fraction() {
    const Place command = here();
    const auto argument = [this](bool one_digit_next) {
      const bool braced = at(Symbol::open) && lexer_.current().ascii == '{';
      return braced || at_number() ? primary(one_digit_next) : unexpected(Syntax::missing_number);
    };
    lexer_.advance(true);
    if (!argument(true)) return false;
    const std::size_t left = nodes_.size() - 1;
    if (!argument(false)) return false;
    join(left, Operator::divide, command);
    nodes_.back().whole.begin = extent_of(command).begin;
    return true;
  }

  void join(std::size_t left_index, Operator op, Place symbol) {
    const Node& left = nodes_[left_index];
    const Node& right = nodes_.back();
    Node node = {.whole = {left.whole.begin, right.whole.end},
                 .symbol = extent_of(symbol),
                 .to_left = static_cast<std::uint16_t>(nodes_.size() - left_index),
                 .kind = Node::Kind::operation,
                 .op = op,
                 .has_value = left.has_value && right.has_value &&
                              (op != Operator::divide || right.value != 0)};
    if (node.has_value && !oversized_) {
      const auto result = calculate(left.value, op, right.value);
      if (!result) oversized_ = node.whole.place();
      node.value = result.value_or(0);
    }
    nodes_.push_back(node);
  }

  std::string_view text_;
  Lexer lexer_;
  std::vector<Node>& nodes_;
  std::unique_ptr<Verdict>& refusal_;
  std::optional<Place> oversized_;
  bool after_numeral_ = false;
};

}  // namespace

Parsed parse(std::string_view text) {
  constexpr std::size_t usual_nodes = 16;
  Parsed parsed;
  if (text.size() > max_answer_bytes) {
    parsed.refusal = std::make_unique<Verdict>(too_many_bytes());
  } else {
    parsed.nodes.reserve(usual_nodes);
    Parser(text, parsed).run();
  }
  return parsed;
}

Side take_side(std::span<const Node>& rest) {
  std::size_t size = 1;
  while (!rest[size - 1].ends_side) ++size;
  return std::exchange(rest, rest.subspan(size)).first(size);
}

std::size_t count_numbers(Side side) {
  return static_cast<std::size_t>(std::count_if(
      side.begin(), side.end(), [](const Node& node) { return node.kind == Node::Kind::number; }));
}

Side longest_side(std::span<const Node> nodes) {
  Side longest = take_side(nodes);
  for (std::size_t most = nodes.empty() ? 0 : count_numbers(longest); !nodes.empty();) {
    const Side side = take_side(nodes);
    if (const std::size_t count = count_numbers(side); count > most) {
      longest = side;
      most = count;
    }
  }
  return longest;
}

}  // namespace detail

Expression parse_expression(std::string_view text) {
  using detail::Node;
  const detail::Parsed parsed = detail::parse(text);
  if (parsed.refusal) throw InvalidInput(parsed.refusal->message);
  std::vector<Expression::Token> postfix;
  for (const Node& node : detail::longest_side(parsed.nodes)) {
    if (node.kind == Node::Kind::number) {
      postfix.emplace_back(node.value);
    } else if (node.kind == Node::Kind::operation) {
      postfix.emplace_back(node.op);
    } else if (std::holds_alternative<Number>(postfix.back())) {
      postfix.back() = node.value;
    } else {
      throw InvalidInput("a sign may stand before a number but not before a bracket");
    }
  }
  return Expression(std::move(postfix));
}

}  // namespace twentyfour
