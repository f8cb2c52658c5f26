#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "rules/operators.hpp"
#include "twentyfour/expression.hpp"
#include "twentyfour/fault.hpp"

// An answer as it was written: unlike an Expression, it has places, and parts may have no value.
namespace twentyfour::detail {

/// From the start of one to the end of the other.
inline Place spanning(Place first, Place last) { return {first.offset, last.end() - first.offset}; }

/// A number that is read as digit cards, such as "44" or ".(4)".
struct Numeral {
  std::string text;
  std::vector<Number> digits = {};
};

struct Node {
  /// A run of signs is one node, whose operator is `add` or `subtract`.
  enum class Kind : std::uint8_t { number, sign, operation };

  Number value = {};
  /// All of the part, with its brackets.
  Place whole = {};
  /// The number or the operator alone. Empty for an implied product.
  Place symbol = {};
  const Numeral* numeral = nullptr;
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

  /// What a number takes from the hand: itself, or its digits.
  std::span<const Number> cards() const {
    return numeral != nullptr ? numeral->digits : std::span(&value, is_number() ? 1 : 0);
  }

  /// The operands of a node that is still among its fellows.
  const Node& left() const { return *(this - to_left); }
  const Node& right() const { return *(this - 1); }

  bool divides_by_zero() const {
    return (op == Operator::divide || op == Operator::truncated_divide) && right().has_value &&
           right().value == 0;
  }

  /// Of a node that is no number. A plus sign is taken as added to 0.
  Step step() const {
    const bool negates = kind == Kind::sign && op == Operator::subtract;
    return {to_left == 0 ? 0 : left().value, negates ? Operator::negate : op, right().value, value};
  }

  Precedence precedence() const {
    if (kind == Kind::operation) return row_of(op).precedence;
    return is_number() ? Precedence::numeral : Precedence::sign;
  }
};

/// One side of an equation in postfix order, so that the last node is all of it.
using Side = std::span<const Node>;

/// Removes the first side from `rest`, and returns it.
inline Side take_side(std::span<const Node>& rest) {
  std::size_t size = 1;
  while (!rest[size - 1].ends_side) ++size;
  return std::exchange(rest, rest.subspan(size)).first(size);
}

inline std::size_t count_numbers(Side side) {
  return static_cast<std::size_t>(std::ranges::count_if(side, &Node::is_number));
}

/// 24, -5 or 8/3, as opposed to a sum that is still to be done.
inline bool is_value(Side side) {
  const Node& whole = side.back();
  const bool fraction = whole.op == Operator::divide && whole.has_value && !whole.value.is_whole();
  return std::ranges::count(side, Node::Kind::operation, &Node::kind) == (fraction ? 1 : 0);
}

/// The number that a side starts with, and its sign.
inline const Node& head_of(Side side) {
  return side.size() > 1 && side[1].kind == Node::Kind::sign ? side[1] : side[0];
}

inline std::vector<Step> steps_of(Side side) {
  std::vector<Step> steps;
  for (const Node& node : side) {
    if (!node.is_number()) steps.push_back(node.step());
  }
  return steps;
}

}  // namespace twentyfour::detail
