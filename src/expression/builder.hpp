#pragma once

#include <algorithm>
#include <optional>

#include "expression/lexer.hpp"
#include "expression/parser.hpp"

namespace twentyfour::detail {

inline Extent extent_of(Place place) {
  return {static_cast<std::uint32_t>(place.offset),
          static_cast<std::uint32_t>(place.offset + place.length)};
}

/// The parser's other half: appends the nodes, works out their values, and settles what each
/// number means.
class Builder {
 public:
  Builder(Parsed& parsed, const Notation& notation, Choices* choices)
      : parsed_(parsed), nodes_(parsed.nodes), notation_(notation), choices_(choices) {}

  Node& last() { return nodes_.back(); }
  std::size_t size() const { return nodes_.size(); }
  /// The first number or step past 128 bits that the rules do not account for.
  const std::optional<Place>& oversized() const { return oversized_; }

  /// Asks a question about the text from `offset` on.
  bool choose(std::size_t offset);

  void add_value(const Number& value, Place place) {
    Node& node = nodes_.emplace_back();
    node.value = value;
    node.whole = node.symbol = extent_of(place);
  }

  /// The lexer's current number, as a card or as digit cards.
  void add_number(const Lexer& lexer) {
    add_value(lexer.current().number, lexer.current().place);
    if (lexer.at(Symbol::oversized_number) && !oversized_) oversized_ = lexer.current().place;
    if (spells_) spell(lexer.numeral());
  }

  /// Adds 3/4 or 1 1/2 as one number, and moves the lexer to its last symbol. False if the lexer is
  /// at no such number, or this reading takes it apart.
  bool add_fraction(Lexer& lexer);
  /// Moves the lexer past the (6) of .1(6), if this reading takes that as repeating digits.
  void take_cycle(Lexer& lexer);
  /// Makes one number of the fraction or the root that starts at node `first`, such as 3/4 or
  /// sqrt(3/4), if that value is at hand and this reading takes it so.
  void merge_value(std::size_t first);

  void add_sign(bool negative, Place symbol);
  /// `left` is the index of the left operand. A one-operand operator gives `size()`.
  void add_operation(std::size_t left, const OperatorRow& row, Place symbol);
  /// Puts the last node in a pair of brackets.
  void enclose(Extent brackets, bool counted);

 private:
  void spell(std::string numeral);
  void merge(std::size_t first);

  Parsed& parsed_;
  std::vector<Node>& nodes_;
  const Notation& notation_;
  Choices* choices_;
  bool spells_ = notation_.extras.join || notation_.extras.point || !notation_.roundings.empty();
  std::optional<Place> oversized_;
  /// Where a card ends that has yet to be given the brackets that spell it.
  std::optional<std::size_t> bare_card_end_;
};

inline void Builder::add_operation(std::size_t left, const OperatorRow& row, Place symbol) {
  const std::size_t to_left = size() - left;
  Node& node = nodes_.emplace_back();
  const Node& right = node.right();
  node.to_left = static_cast<std::uint16_t>(to_left);
  const Node& first = to_left > 0 ? node.left() : right;
  node.symbol = extent_of(symbol);
  node.whole = {std::min(first.whole.begin, node.symbol.begin),
                std::max(right.whole.end, node.symbol.end)};
  node.kind = Node::Kind::operation;
  node.op = row.op;
  node.has_value = first.has_value && right.has_value;
  if (!node.has_value) return;
  const Calculated result = row.apply(first.value, right.value);
  node.value = result.value;
  if (result) return;
  if (notation_.extras.zero_power && is_zero_power(first.value, row.op, right.value)) {
    node.value = 1;
    return;
  }
  node.has_value = false;
  node.too_large = result.failure == Failure::too_large;
  if (node.too_large && !notation_.capped && !oversized_) oversized_ = node.whole.place();
}

inline void Builder::enclose(Extent brackets, bool counted) {
  Node& node = last();
  const bool spells_card = node.is_number() && bare_card_end_ == node.whole.end;
  if (counted && !spells_card) ++node.brackets;
  node.whole = brackets;
}

}  // namespace twentyfour::detail
