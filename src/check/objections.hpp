#pragma once

#include <array>
#include <optional>

#include "expression/characters.hpp"
#include "expression/nodes.hpp"
#include "twentyfour/check.hpp"

// The rules that an answer and a step of working share, each one pass over a side's nodes. A test
// gives the facts of the first fault, or nothing.
namespace twentyfour::detail {

using Objection = std::optional<Verdict>;

/// Whether `test` holds for each card that a number takes: itself, or its digits.
template <typename Test>
bool all_cards_of(const Node& number, Test test) {
  if (number.numeral == nullptr) return test(number.value);
  return std::ranges::all_of(*number.numeral, [&test](char letter) {
    return !is_digit(letter) || test(Number(letter - '0'));
  });
}

/// Which cards of a hand have been taken.
using Taken = std::array<bool, max_hand_size>;

Objection test_operators(Side side, const Rules& rules, bool allow_negation);
Objection test_cards(Side side, std::span<const Number> hand, Taken& taken);
Objection test_arithmetic(Side side, const Rules& rules);
/// For a side that need only have this value.
Objection test_equality(Side side, const Rules& rules, const Number& value);

/// Whether each operand would need brackets on one line, the steps being regrouped if need be.
bool left_needs_brackets(Operator op, Precedence left);
bool right_needs_brackets(Operator op, Precedence right);

}  // namespace twentyfour::detail
