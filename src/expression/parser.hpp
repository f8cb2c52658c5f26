#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "twentyfour/expression.hpp"
#include "twentyfour/fault.hpp"

namespace twentyfour::detail {

/// A Place within an answer, which is short enough for 16 bits.
struct Extent {
  std::uint16_t begin = 0;
  std::uint16_t end = 0;

  Place place() const { return {begin, static_cast<std::size_t>(end - begin)}; }
};

/// A part of an answer as it was written, with its value.
struct Node {
  enum class Kind : std::uint8_t { number, sign, operation };

  Number value = {};
  /// All of the part, with its brackets.
  Extent whole = {};
  /// The numeral or the operator alone. Empty for an implied product.
  Extent symbol = {};
  /// How many nodes back the left operand is.
  std::uint16_t to_left = 0;
  Kind kind = Kind::number;
  Operator op = Operator::add;
  /// False from a division by zero upwards.
  bool has_value = true;
  bool ends_side = false;

  /// The operands of a node that is still among its fellows. A sign has only a right one.
  const Node& left() const { return *(this - to_left); }
  const Node& right() const { return *(this - 1); }
};

/// One side of an equation in postfix order, so that the last node is all of it.
using Side = std::span<const Node>;

struct Misreading {
  Fault fault = Fault::none;
  std::optional<Place> place = {};
};

struct Parsed {
  /// The sides, one after another.
  std::vector<Node> nodes = {};
  /// Why the text cannot be read under any rules. The nodes then mean nothing.
  std::optional<Misreading> refusal = {};
};

/// Reads an expression or a chain of equalities, and works out every part. Linear time.
Parsed parse(std::string_view text);

/// Removes the first side from `rest`, and returns it.
Side take_side(std::span<const Node>& rest);

std::size_t count_numbers(Side side);

/// The first of the sides with the most numbers.
Side longest_side(std::span<const Node> nodes);

/// Empty if a sign stands before a bracket. Throws InvalidInput if the side has no value.
std::optional<Expression> expression_of(Side side);

}  // namespace twentyfour::detail
