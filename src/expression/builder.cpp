#include "expression/builder.hpp"

#include <algorithm>

#include "twentyfour/text.hpp"

namespace twentyfour::detail {
namespace {

std::optional<Number> whole_at(const Lexer& lexer) {
  const Number& number = lexer.current().number;
  return lexer.at(Symbol::number) && number.is_whole() ? std::optional(number) : std::nullopt;
}

std::optional<Number> next_argument(Lexer& lexer) {
  lexer.advance(true);
  if (!lexer.at(Symbol::open)) return whole_at(lexer);
  lexer.advance();
  const std::optional<Number> number = whole_at(lexer);
  lexer.advance();
  return lexer.at(Symbol::close) ? number : std::nullopt;
}

/// Reads ¾, 3/4 or \frac{3}{4}, and stops on its last symbol.
std::optional<Number> fraction_at(Lexer& lexer) {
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
std::optional<Number> mixed_number_at(Lexer& lexer) {
  const std::optional<Number> whole = whole_at(lexer);
  lexer.advance();
  const std::optional<Number> part = whole ? fraction_at(lexer) : std::nullopt;
  if (!part || part->is_whole() || *part > 1) return std::nullopt;
  return calculate(*whole, Operator::add, *part);
}

/// The 4 of 3/4^2 belongs to the power.
bool is_claimed_by_what_follows(Lexer lexer) {
  lexer.advance();
  if (!lexer.at(Symbol::operation)) return lexer.at(Symbol::superscript);
  const OperatorRow& row = *lexer.current().row;
  return row.fixity != Fixity::prefix && row.precedence > Precedence::sign;
}

}  // namespace

bool Builder::choose(std::size_t offset) {
  parsed_.has_choices = true;
  return choices_ == nullptr || choices_->take(offset);
}

void Builder::spell(std::string numeral) {
  Node& node = last();
  const Extras& extras = notation_.extras;
  const bool pointed = numeral.find('.') != std::string::npos;
  const bool recurs = numeral.ends_with(')');
  for (const Rounding& rounding : notation_.roundings) {
    if (!pointed || rounding.written != node.value || !choose(node.symbol.begin)) continue;
    node.value = rounding.exact;
    return;
  }
  if (numeral.size() < 2 || (pointed && !extras.point) || (recurs && !extras.recurring)) return;
  if (notation_.handless) {
    if (node.value.is_whole() && !recurs) return;
  } else if (notation_.holds(node.value) && choose(node.symbol.begin)) {
    return;
  } else if (numeral.starts_with("0.")) {
    // The 0 of 0.4 need not be a card. That is tried second, so that a card is printed back.
    if (!extras.join || !notation_.holds(0) || !choose(node.symbol.begin)) numeral.erase(0, 1);
  }
  if (extras.join || std::ranges::count_if(numeral, is_digit) == 1) {
    node.numeral = &parsed_.numerals.emplace_front(std::move(numeral));
  }
}

bool Builder::add_fraction(Lexer& lexer) {
  const std::size_t start = lexer.current().place.offset;
  Lexer ahead = lexer;
  std::optional<Number> value = mixed_number_at(ahead);
  if (!value) {
    ahead = lexer;
    value = fraction_at(ahead);
    if (!value || value->is_whole() || !notation_.holds_either_sign(*value) ||
        is_claimed_by_what_follows(ahead) || !choose(start)) {
      return false;
    }
  }
  lexer = std::move(ahead);
  add_value(*value, {start, extent_of(lexer.current().place).end - start});
  bare_card_end_ = last().whole.end;
  return true;
}

void Builder::take_cycle(Lexer& lexer) {
  Lexer ahead = lexer;
  if (!ahead.take_cycle()) return;
  const bool may_recur =
      notation_.extras.recurring || notation_.holds_either_sign(ahead.current().number);
  if (may_recur && choose(lexer.current().place.offset)) lexer = std::move(ahead);
}

void Builder::merge(std::size_t first) {
  const Node merged = last();
  nodes_.resize(first);
  add_value(merged.value, merged.whole.place());
  bare_card_end_ = merged.whole.end;
}

void Builder::merge_value(std::size_t first) {
  const Node& node = last();
  const bool is_root = node.op == Operator::sqrt;
  if (!node.has_value || (is_root ? node.value.is_rational() : node.value.is_whole()) ||
      !notation_.holds_either_sign(node.value)) {
    return;
  }
  std::size_t divisions = 0;
  for (const Node& part : Side(nodes_).subspan(first)) {
    if (part.kind != Node::Kind::operation || (is_root && part.op == Operator::sqrt)) continue;
    if (part.op != notation_.division->op || ++divisions > 1) return;
  }
  if (choose(node.whole.begin)) merge(first);
}

void Builder::add_sign(bool negative, Place symbol) {
  const Node operand = last();
  nodes_.push_back({.value = negative ? negation(operand.value).value : operand.value,
                    .whole = {extent_of(symbol).begin, operand.whole.end},
                    .symbol = extent_of(symbol),
                    .kind = Node::Kind::sign,
                    .op = negative ? Operator::subtract : Operator::add,
                    .has_value = operand.has_value});
  if (!operand.is_number()) return;
  const Number& value = last().value;
  if (notation_.handless ? operand.numeral == nullptr
                         : value < 0 && notation_.holds(value) && choose(symbol.offset)) {
    merge(size() - 2);
  }
}

}  // namespace twentyfour::detail
