#pragma once

#include <optional>

#include "expression/lexer.hpp"
#include "expression/parser.hpp"

namespace twentyfour::detail {

inline std::optional<Number> whole_at(const Lexer& lexer) {
  const Number& number = lexer.current().number;
  return lexer.at(Symbol::number) && number.is_whole() ? std::optional(number) : std::nullopt;
}

inline std::optional<Number> next_argument(Lexer& lexer) {
  lexer.advance(true);
  if (!lexer.at(Symbol::open)) return whole_at(lexer);
  lexer.advance();
  const std::optional<Number> number = whole_at(lexer);
  lexer.advance();
  return lexer.at(Symbol::close) ? number : std::nullopt;
}

/// Reads ¾, 3/4 or \frac{3}{4}, and stops on its last symbol.
inline std::optional<Number> fraction_at(Lexer& lexer) {
  if (lexer.at(Symbol::vulgar_fraction)) return lexer.current().number;
  const bool command = lexer.at(Symbol::fraction);
  const std::optional<Number> top = command ? next_argument(lexer) : whole_at(lexer);
  if (!top) return std::nullopt;
  if (!command) {
    lexer.advance();
    if (!lexer.at(Symbol::operation) || lexer.current().ascii != '/') return std::nullopt;
    lexer.advance();
  }
  const std::optional<Number> bottom = command ? next_argument(lexer) : whole_at(lexer);
  return bottom ? calculate(*top, Operator::divide, *bottom) : std::nullopt;
}

/// Reads 1½ or 1 1/2, and stops on its last symbol.
inline std::optional<Number> mixed_number_at(Lexer& lexer) {
  const std::optional<Number> whole = whole_at(lexer);
  lexer.advance();
  const std::optional<Number> part = whole ? fraction_at(lexer) : std::nullopt;
  if (!part || part->is_whole() || *part > 1) return std::nullopt;
  return calculate(*whole, Operator::add, *part);
}

/// The 4 of 3/4^2 belongs to the power.
inline bool is_claimed_by_what_follows(Lexer lexer) {
  lexer.advance();
  if (!lexer.at(Symbol::operation)) return lexer.at(Symbol::superscript);
  const OperatorRow& row = *lexer.current().row;
  return row.fixity != Fixity::prefix && row.precedence > Precedence::sign;
}

/// The parser's other half: appends the nodes, works out their values, and settles what each
/// number means.
struct Builder {
  Parsed& parsed;
  const Notation& notation;
  Choices* choices;
  std::vector<Node>& nodes = parsed.nodes;
  bool spells = notation.extras.join || notation.extras.point || !notation.roundings.empty();
  /// The first number or step past 128 bits that the rules do not account for.
  std::optional<Place> oversized = {};
  /// Where a card ends that has yet to be given the brackets that spell it.
  std::optional<std::size_t> bare_card_end = {};

  Node& last() { return nodes.back(); }

  /// Asks a question about the text from `offset` on.
  bool choose(std::size_t offset) {
    parsed.has_choices = true;
    return choices == nullptr || choices->take(offset);
  }

  void add_value(const Number& value, Place place) {
    nodes.push_back({.value = value, .whole = place, .symbol = place});
  }

  /// The lexer's current number, as a card or as digit cards.
  void add_number(const Lexer& lexer) {
    add_value(lexer.current().number, lexer.current().place);
    if (lexer.at(Symbol::oversized_number) && !oversized) oversized = lexer.current().place;
    if (spells) spell(lexer.numeral());
  }

  /// Adds 3/4 or 1 1/2 as one number, and moves the lexer to its last symbol. False if the lexer is
  /// at no such number, or this reading takes it apart.
  bool add_fraction(Lexer& lexer) {
    const Place start = lexer.current().place;
    Lexer ahead = lexer;
    std::optional<Number> value = mixed_number_at(ahead);
    if (!value) {
      ahead = lexer;
      value = fraction_at(ahead);
      if (!value || value->is_whole() || !notation.holds_either_sign(*value) ||
          is_claimed_by_what_follows(ahead) || !choose(start.offset)) {
        return false;
      }
    }
    lexer = std::move(ahead);
    add_value(*value, spanning(start, lexer.current().place));
    bare_card_end = last().whole.end();
    return true;
  }

  /// Moves the lexer past the (6) of .1(6), if this reading takes that as repeating digits.
  void take_cycle(Lexer& lexer) {
    Lexer ahead = lexer;
    if (!ahead.take_cycle()) return;
    const bool may_recur =
        notation.extras.recurring || notation.holds_either_sign(ahead.current().number);
    if (may_recur && choose(lexer.current().place.offset)) lexer = std::move(ahead);
  }

  /// Makes one number of the fraction or the root that starts at node `first`, such as 3/4 or
  /// sqrt(3/4), if that value is at hand and this reading takes it so.
  void merge_value(std::size_t first) {
    const Node& node = last();
    const bool is_root = node.op == Operator::sqrt;
    if (!node.has_value || (is_root ? node.value.is_rational() : node.value.is_whole()) ||
        !notation.holds_either_sign(node.value)) {
      return;
    }
    std::size_t divisions = 0;
    for (const Node& part : Side(nodes).subspan(first)) {
      if (part.kind != Node::Kind::operation || (is_root && part.op == Operator::sqrt)) continue;
      if (part.op != notation.division->op || ++divisions > 1) return;
    }
    if (choose(node.whole.offset)) merge(first);
  }

  void add_sign(bool negative, Place symbol) {
    const Node operand = last();
    nodes.push_back({.value = negative ? negation(operand.value).value : operand.value,
                     .whole = spanning(symbol, operand.whole),
                     .symbol = symbol,
                     .kind = Node::Kind::sign,
                     .op = negative ? Operator::subtract : Operator::add,
                     .has_value = operand.has_value});
    if (!operand.is_number()) return;
    const Number& value = last().value;
    if (notation.handless ? operand.numeral == nullptr
                          : value < 0 && notation.holds(value) && choose(symbol.offset)) {
      merge(nodes.size() - 2);
    }
  }

  /// `left` is the index of the left operand. A one-operand operator gives `nodes.size()`.
  void add_operation(std::size_t left, const OperatorRow& row, Place symbol) {
    const std::size_t to_left = nodes.size() - left;
    Node& node = nodes.emplace_back();
    const Node& right = node.right();
    node.to_left = static_cast<std::uint16_t>(to_left);
    const Node& first = to_left > 0 ? node.left() : right;
    node.symbol = symbol;
    node.whole = spanning(first.whole.offset < symbol.offset ? first.whole : symbol,
                          right.whole.end() > symbol.end() ? right.whole : symbol);
    node.kind = Node::Kind::operation;
    node.op = row.op;
    node.has_value = first.has_value && right.has_value;
    if (!node.has_value) return;
    const bool is_one =
        notation.extras.zero_power && is_zero_power(first.value, row.op, right.value);
    const Calculated result = is_one ? Calculated{1} : row.apply(first.value, right.value);
    node.value = result.value;
    node.has_value = result.failure == Failure::none;
    node.too_large = result.failure == Failure::too_large;
    if (node.too_large && !notation.capped && !oversized) oversized = node.whole;
  }

  /// Puts the last node in a pair of brackets.
  void enclose(Place brackets, bool counted) {
    Node& node = last();
    const bool spells_card = node.is_number() && bare_card_end == node.whole.end();
    if (counted && !spells_card) ++node.brackets;
    node.whole = brackets;
  }

  void spell(std::string numeral) {
    Node& node = last();
    const Extras& extras = notation.extras;
    const bool pointed = numeral.find('.') != std::string::npos;
    const bool recurs = numeral.ends_with(')');
    for (const Rounding& rounding : notation.roundings) {
      if (!pointed || rounding.written != node.value || !choose(node.symbol.offset)) continue;
      node.value = rounding.exact;
      return;
    }
    if (numeral.size() < 2 || (pointed && !extras.point) || (recurs && !extras.recurring)) return;
    if (notation.handless) {
      if (node.value.is_whole() && !recurs) return;
    } else if (notation.holds(node.value) && choose(node.symbol.offset)) {
      return;
    } else if (numeral.starts_with("0.")) {
      // The 0 of 0.4 need not be a card. That is tried second, so that a card is printed back.
      if (!extras.join || !notation.holds(0) || !choose(node.symbol.offset)) numeral.erase(0, 1);
    }
    Numeral read = {std::move(numeral)};
    for (const char letter : read.text) {
      if (is_digit(letter)) read.digits.emplace_back(letter - '0');
    }
    if (extras.join || read.digits.size() == 1)
      node.numeral = &parsed.numerals.emplace_front(std::move(read));
  }

  void merge(std::size_t first) {
    const Node merged = last();
    nodes.resize(first);
    add_value(merged.value, merged.whole);
    bare_card_end = merged.whole.end();
  }
};

}  // namespace twentyfour::detail
