#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "general/leaf.hpp"
#include "runtime/budget.hpp"
#include "twentyfour/solve.hpp"

// The far side of the gate: what `solve` and `targets` do where the fast kernels cannot serve.
namespace twentyfour::detail {

/// What a search has shown, from the best that it found and what stopped it.
Answer answer_from(std::optional<Expression> found, const Number& target,
                   std::optional<Limit> limit);

Answer solve_generally(std::vector<general::Leaf> leaves, const Number& target, const Rules& rules,
                       const Options& options);

/// Tells `found` of each whole value in `range` that the numbers make under any rules, once each
/// and in no set order. False if a step overflowed, so there may be more. Throws LimitReached.
bool find_reachable(std::span<const Number> numbers, Range range, const Rules& rules,
                    Budget& budget, const std::function<void(std::int64_t)>& found);

/// The same with the simplest expression for each value, in ascending order.
bool find_simplest(std::span<const Number> numbers, Range range, const Rules& rules, Budget& budget,
                   const std::function<void(Expression)>& found);

}  // namespace twentyfour::detail
