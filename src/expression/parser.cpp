// Recursive descent over this grammar, as deep as the limit on brackets allows:
//
//   answer  = side { "=" side } [ "." ]
//   side    = chain | "**" chain "**"
//   chain   = factor { operator factor | primary }, grouped as the table of operators says
//   factor  = { "+" | "-" } primary
//   primary = number | "(" chain ")" | "\frac" argument argument

#include "expression/parser.hpp"

#include <algorithm>
#include <utility>

#include "expression/lexer.hpp"

namespace twentyfour::detail {
namespace {

Extent extent_of(Place place) {
  return {static_cast<std::uint16_t>(place.offset),
          static_cast<std::uint16_t>(place.offset + place.length)};
}

char closer_of(char opener) {
  if (opener == '(') return ')';
  return opener == '[' ? ']' : '}';
}

Precedence tighter(Precedence precedence) {
  return static_cast<Precedence>(static_cast<int>(precedence) + 1);
}

/// Each rule of the grammar appends its nodes, or records the refusal and returns false.
class Parser {
 public:
  Parser(std::string_view text, Parsed& parsed)
      : lexer_(text), nodes_(parsed.nodes), refusal_(parsed.refusal) {}

  void run() {
    lexer_.advance();
    if (at(Symbol::end)) {
      refusal_ = {Fault::no_answer};
      return;
    }
    if (!answer()) {
      // Too deep outranks every other fault, wherever in the text it comes.
      while (!at(Symbol::end) && lexer_.deepest() <= max_bracket_depth) lexer_.advance();
    }
    if (lexer_.deepest() > max_bracket_depth) {
      refuse(Fault::too_deep, here());
    } else if (oversized_) {
      refuse(Fault::too_large, *oversized_);
    }
  }

 private:
  bool at(Symbol symbol) const { return lexer_.current().symbol == symbol; }
  Place here() const { return lexer_.current().place; }
  Operator op_here() const { return lexer_.current().row->op; }
  bool at_additive() const { return at(Symbol::operation) && is_additive(op_here()); }
  bool at_number() const { return at(Symbol::number) || at(Symbol::oversized_number); }
  bool at_primary() const { return at_number() || at(Symbol::open) || at(Symbol::fraction); }

  bool skip(Symbol symbol) {
    if (!at(symbol)) return false;
    lexer_.advance();
    return true;
  }

  bool refuse(Fault fault, Place place) {
    refusal_ = {fault, place};
    return false;
  }

  /// Blames the current symbol itself if it could stand nowhere, or else what was wanted here.
  bool unexpected(Fault wanted) {
    if (at(Symbol::other_operator) || at(Symbol::double_star)) {
      return refuse(Fault::banned_operator, here());
    }
    const bool stray = at(Symbol::unknown) || at(Symbol::full_stop);
    return refuse(stray ? Fault::unknown_symbol : wanted, here());
  }

  bool answer() {
    do {
      if (!side()) return false;
    } while (skip(Symbol::equals));
    const Place stop = here();
    const bool stopped = skip(Symbol::full_stop);
    if (at(Symbol::end)) return true;
    if (stopped) return refuse(Fault::unknown_symbol, stop);
    return unexpected(at(Symbol::close) ? Fault::unmatched_bracket : Fault::missing_operator);
  }

  bool side() {
    const Place start = here();
    const bool bold = skip(Symbol::double_star);
    if (!chain()) return false;
    nodes_.back().ends_side = true;
    if (!bold) return true;
    if (skip(Symbol::double_star) && !at_primary() && !at(Symbol::operation)) return true;
    return refuse(Fault::banned_operator, start);
  }

  /// Takes the operators that bind at least as tightly as `loosest`.
  bool chain(Precedence loosest = Precedence::sum) {
    if (!factor()) return false;
    for (bool divided = false;;) {
      const bool implied = at_primary();
      if (!implied && !at(Symbol::operation)) return true;
      const OperatorRow& row = implied ? row_of(Operator::multiply) : *lexer_.current().row;
      if (row.precedence < loosest) return true;
      const Place symbol = {here().offset, implied ? 0 : here().length};
      if (!implied) {
        lexer_.advance();
      } else if (at_number() && after_numeral_) {
        return refuse(Fault::missing_operator, here());
      } else if (divided || (at(Symbol::fraction) && after_numeral_)) {
        // 8/2(1+2) is 12 or 4/3, and 2\frac{1}{3} is a product or a mixed number.
        return refuse(Fault::ambiguous, here());
      }
      const std::size_t left = nodes_.size() - 1;
      if (!chain(row.binds_right ? row.precedence : tighter(row.precedence))) return false;
      join(left, row, symbol);
      divided = row.op == Operator::divide;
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
      return unexpected(Fault::missing_number);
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
    if (!chain()) return false;
    if (at(Symbol::end) || at(Symbol::equals)) return refuse(Fault::unmatched_bracket, opening);
    if (!at(Symbol::close) || lexer_.current().ascii != closer) {
      return unexpected(Fault::unmatched_bracket);
    }
    nodes_.back().whole = {extent_of(opening).begin, extent_of(here()).end};
    after_numeral_ = false;
    return true;
  }

  bool fraction() {
    const Place command = here();
    const auto argument = [this](bool one_digit_next) {
      const bool braced = at(Symbol::open) && lexer_.current().ascii == '{';
      return braced || at_number() ? primary(one_digit_next) : unexpected(Fault::missing_number);
    };
    lexer_.advance(true);
    if (!argument(true)) return false;
    const std::size_t left = nodes_.size() - 1;
    if (!argument(false)) return false;
    join(left, row_of(Operator::divide), command);
    nodes_.back().whole.begin = extent_of(command).begin;
    return true;
  }

  void join(std::size_t left_index, const OperatorRow& row, Place symbol) {
    const Node& left = nodes_[left_index];
    const Node& right = nodes_.back();
    Node node = {.whole = {left.whole.begin, right.whole.end},
                 .symbol = extent_of(symbol),
                 .to_left = static_cast<std::uint16_t>(nodes_.size() - left_index),
                 .kind = Node::Kind::operation,
                 .op = row.op,
                 .has_value = left.has_value && right.has_value};
    if (node.has_value) {
      const auto [value, failure] = row.apply(left.value, right.value);
      if (failure == Failure::too_large && !oversized_) oversized_ = node.whole.place();
      node.value = value;
      node.has_value = failure == Failure::none;
    }
    nodes_.push_back(node);
  }

  Lexer lexer_;
  std::vector<Node>& nodes_;
  std::optional<Misreading>& refusal_;
  std::optional<Place> oversized_;
  bool after_numeral_ = false;
};

}  // namespace

Parsed parse(std::string_view text) {
  constexpr std::size_t usual_nodes = 16;
  Parsed parsed;
  if (text.size() > max_answer_bytes) {
    parsed.refusal = {Fault::too_many_bytes};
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

std::optional<Expression> expression_of(Side side) {
  std::vector<Expression::Token> postfix;
  for (const Node& node : side) {
    if (node.kind == Node::Kind::number) {
      postfix.emplace_back(node.value);
    } else if (node.kind == Node::Kind::operation) {
      postfix.emplace_back(node.op);
    } else if (std::holds_alternative<Number>(postfix.back())) {
      postfix.back() = node.value;
    } else {
      return std::nullopt;
    }
  }
  return Expression(std::move(postfix));
}

}  // namespace twentyfour::detail
