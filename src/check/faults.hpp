#pragma once

#include <optional>

#include "expression/parser.hpp"
#include "twentyfour/check.hpp"

// The rules that an answer and a step of working share, each one pass over a side's nodes. A test
// that fails writes the facts of the first fault into a verdict, which is too large to pass around.
namespace twentyfour::detail {

/// Higher for a fault that is looked for later, and highest for none.
constexpr int rank(Fault fault) {
  return static_cast<int>(Fault::too_many_bytes) - static_cast<int>(fault);
}

/// The graders fill in only the facts. This adds the reason, the symbol, the message and the rest.
/// The place is in `text`.
void complete(Verdict& facts, std::string_view text, const Rules& rules);

inline Verdict facts_of(const Misreading& misreading) {
  return {.place = misreading.place, .fault = misreading.fault};
}

/// Always false.
inline bool fail(Verdict& facts, Fault fault, std::optional<Place> place = {}) {
  facts.fault = fault;
  facts.place = place;
  return false;
}

bool passes_operators(Side side, const Rules& rules, bool allow_negation, Verdict& facts);
bool passes_cards(Side side, std::span<const Number> hand, Use use, Verdict& facts);
bool passes_arithmetic(Side side, const Rules& rules, Verdict& facts);

/// For a side that need only have this value.
Verdict judge_equality(Side side, const Rules& rules, const Number& value);

/// The pairs of brackets that such operands need on one line, the steps being regrouped if need be.
std::size_t brackets_needed(Precedence left, Operator op, Precedence right);

}  // namespace twentyfour::detail
