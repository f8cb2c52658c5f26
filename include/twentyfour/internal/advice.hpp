#pragma once

#include <optional>
#include <string_view>

#include "twentyfour/solve.hpp"

namespace twentyfour::detail {

/// What someone asks next when a target is out of reach. Each part is proven, or else empty.
struct Advice {
  /// The closest value under the same rules. Only sought if `solve` had no answer to give.
  std::optional<Expression> nearest = {};
  /// The strictest of the looser arithmetics that makes the target.
  std::optional<Arithmetic> arithmetic = {};
};

/// For the `answer` that `solve` gave. It takes two seconds at most, so that nobody is kept
/// waiting.
Advice advise(const Puzzle& puzzle, const Answer& answer, const Rules& rules, Options options);

/// What `Advice::arithmetic` lets in, in English: "negative numbers".
std::string_view what_it_admits(Arithmetic arithmetic);

}  // namespace twentyfour::detail
