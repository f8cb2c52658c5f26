#pragma once

#include <cstdint>
#include <span>

#include "engine/solutions/outline.hpp"
#include "engine/solutions/ways.hpp"
#include "twentyfour/expression.hpp"

namespace twentyfour::detail {

/// One tree that makes a part.
struct Form {
  const Part* part;
  /// Both null for a card.
  const Form* left;
  const Form* right;
  Outline outline;
  /// Lower is simpler: fewer fractions, then fewer negative steps, then fewer marks on the page.
  std::uint32_t cost;
  Operator op;
  Link link = {};
};

/// For each part, by its index, the simplest form of each of its outlines. The work is at most one
/// step for each way of each part. Throws LimitReached.
std::span<const std::span<const Form>> distinct_forms(const Ways& ways, Arena& arena, Meter& meter);

/// Without needless brackets. Under Order::any, a sum or product also runs from its largest member
/// to its smallest, with what it subtracts or divides by at the end. Where that would pass
/// `max_value`, it stays as it was found.
Expression written_out(const Form& form, const Rules& rules);

}  // namespace twentyfour::detail
