#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "twentyfour/solve.hpp"

namespace twentyfour {

/// From least to most revealing.
enum class HintKind : std::uint8_t {
  outlook,         ///< Whether it can be done: see the status and the value of `Hints::answer`.
  last_operation,  ///< See `Hint::op`.
  first_step,      ///< See `Hint::step`.
  answer,          ///< See the expression of `Hints::answer`.
};

struct Hint {
  HintKind kind = HintKind::outlook;
  /// One English sentence.
  std::string text = {};
  std::optional<Operator> op = {};
  std::optional<Step> step = {};
};

struct Hints {
  /// What all the hints lead to. It follows `rules.goal`, as `solve` does.
  Answer answer = {};
  /// Always starts with the outlook. The rest come only as far as there is something to tell: an
  /// answer of one step has no separate first step.
  std::vector<Hint> hints = {};
};

/// Costs one call of `solve`.
Hints hints(const Puzzle& puzzle, const Rules& rules = {}, const Options& options = {});

/// The same part-way through: the position's numbers are the values still on the table, in order,
/// and may be fractions, negative or zero as far as the arithmetic allows.
Hints hints_from(const Puzzle& position, const Rules& rules = {}, const Options& options = {});

}  // namespace twentyfour
