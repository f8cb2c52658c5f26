#pragma once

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
    nodes_.push_back({.value = value, .whole = extent_of(place), .symbol = extent_of(place)});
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
  /// Makes one number of the division that starts at node `first`, if this reading takes it so.
  void merge_fraction(std::size_t first);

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

}  // namespace twentyfour::detail
