#pragma once

#include <optional>

#include "engine/general/value_tables.hpp"

// The backward direction under one subset of the rules. A value of a set is a card, a numeral, or
// the result of some last step. That step has one operand, made by the same set, or two, which
// share the set in some pairing. Undoing it loses no operand, so "no" is a proof. Nothing is
// regrouped or left out on the grounds that another form has the same value, as that form might
// break a limit.
//
// Tables only rule values out, so the answer does not depend on which of them were built.
namespace twentyfour::detail::general {

/// One thread's part in a search.
struct Searcher {
  Meter& meter;
  /// Whether it may start other threads, as it may not if it is one of several already.
  bool may_share = false;
};

/// An expression for `value` with just the cards of one of `sets`. With `cheapest`, it and each
/// part of it that has few cards is the cheapest there is. Throws LimitReached.
std::optional<Expression> retrace(ValueTables& tables, std::span<const CardSet> sets,
                                  const Number& value, bool cheapest, Searcher searcher);

}  // namespace twentyfour::detail::general
