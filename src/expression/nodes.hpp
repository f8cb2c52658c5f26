#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "rules/operators.hpp"
#include "twentyfour/expression.hpp"
#include "twentyfour/fault.hpp"

// An answer as it was written: unlike an Expression, it has places, and parts may have no value.
namespace twentyfour::detail {

/// A Place within a text that is short enough for 32 bits.
struct Extent {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  Place place() const { return {begin, end - begin}; }
};

struct Node {
  /// A run of signs is one node, whose operator is `add` or `subtract`.
  enum class Kind : std::uint8_t { number, sign, operation };

  Number value = {};
  /// All of the part, with its brackets.
  Extent whole = {};
  /// The number or the operator alone. Empty for an implied product.
  Extent symbol = {};
  /// Set for a number that is read as digit cards, such as "44" or ".(4)".
  const std::string* numeral = nullptr;
  /// How many nodes back the left operand is, or 0 if there is none.
  std::uint16_t to_left = 0;
  Kind kind = Kind::number;
  Operator op = Operator::add;
  /// The pairs of brackets around it, but for one that spells a card or holds an argument.
  std::uint8_t brackets = 0;
  /// False from a step that failed upwards.
  bool has_value = true;
  /// That step passed 128 bits.
  bool too_large = false;
  bool ends_side = false;

  bool is_number() const { return kind == Kind::number; }

  /// The operands of a node that is still among its fellows.
  const Node& left() const { return *(this - to_left); }
  const Node& right() const { return *(this - 1); }

  /// Of a node that is no number. A plus sign is taken as added to 0.
  Step step() const;
  Precedence precedence() const;
};

/// One side of an equation in postfix order, so that the last node is all of it.
using Side = std::span<const Node>;

/// Removes the first side from `rest`, and returns it.
Side take_side(std::span<const Node>& rest);

std::size_t count_numbers(Side side);

/// The first of the sides with the most numbers.
Side longest_side(std::span<const Node> nodes);

/// Throws InvalidInput if the side has no value.
Expression expression_of(Side side);

}  // namespace twentyfour::detail
