#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "expression/nodes.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/text.hpp"

// The rules that an answer and a step of working share, each one pass over a side's nodes. A test
// that fails writes the facts of the first fault into a verdict, which is too large to pass around.
namespace twentyfour::detail {

/// Whether `test` holds for each card that a number takes: itself, or its digits.
template <typename Test>
bool all_cards_of(const Node& number, Test test) {
  if (number.numeral == nullptr) return test(number.value);
  return std::ranges::all_of(*number.numeral, [&test](char letter) {
    return !is_digit(letter) || test(Number(letter - '0'));
  });
}

/// Always false.
inline bool fail(Verdict& facts, Fault fault, std::optional<Place> place = {}) {
  facts.fault = fault;
  facts.place = place;
  return false;
}

/// Which cards of a hand have been taken.
using Taken = std::array<bool, max_hand_size>;

bool passes_operators(Side side, const Rules& rules, bool allow_negation, Verdict& facts);
bool passes_cards(Side side, std::span<const Number> hand, Taken& taken, Verdict& facts);
bool passes_arithmetic(Side side, const Rules& rules, Verdict& facts);

/// For a side that need only have this value.
bool passes_equality(Side side, const Rules& rules, const Number& value, Verdict& facts);

/// Whether each operand would need brackets on one line, the steps being regrouped if need be.
bool left_needs_brackets(Operator op, Precedence left);
bool right_needs_brackets(Operator op, Precedence right);

}  // namespace twentyfour::detail
