#pragma once

#include <optional>
#include <vector>

#include "engine/solutions/ways.hpp"
#include "rating/fixed_point.hpp"
#include "twentyfour/difficulty.hpp"

// What a rating and the hints are made from. The functions that take the ways need at least one,
// and throw LimitReached.
namespace twentyfour::detail {

/// The ways that the model reads: all of them for a small hand, else a fixed sample.
Ways ways_to_rate(const Puzzle& puzzle, const Rules& rules, Arena& arena, Meter& meter);

/// Whether adding up all the cards is an answer that must use them all.
bool is_plain_total(const Puzzle& puzzle, const Rules& rules);

/// The way that is least work to follow.
Expression easiest_way(const Ways& ways, const Puzzle& puzzle, const Rules& rules, Arena& arena,
                       Meter& meter);

/// The solver's answer with its expression changed for the easiest of the same value, if the rules
/// and the limits let the ways be listed. The numbers may be those of a position.
Answer by_easiest_route(Answer answer, const Puzzle& puzzle, const Rules& rules,
                        const Options& options);

/// An answer as a person would describe it: in 8*3+(5-5), 8*3 does the work and the fives cancel.
struct Plan {
  /// The steps that do the work, in order. The last is the key step. Empty if a card has the value.
  std::vector<Step> steps = {};
  /// The operands of the key step that are cards, and so need no making.
  std::vector<Number> ready = {};
  /// The cards that play no part in those steps.
  std::vector<Number> cancelling = {};
  /// The steps that use those up.
  std::vector<Step> tidying = {};

  /// Which of + and - the working steps use, if there are some and they use nothing else.
  std::optional<Operators> only_sums() const;
};

Plan plan_of(const Expression& answer);

/// In bits, what it costs to find any one of the ways.
Fixed cost_of_race(const Ways& ways, const Puzzle& puzzle, const Rules& rules, Arena& arena);

/// Only what the ways prove: of a sample, nothing is said about every solution.
std::vector<Trait> traits_of(const Ways& ways, const Puzzle& puzzle, Arena& arena, Meter& meter);

/// `Rating::reasons`, for a rating with its level and traits. `plan` is that of the hinted answer,
/// and `whole` says whether the traits come from all the ways.
std::vector<Trait> reasons_for(const Rating& rating, const Plan& plan, bool whole);

}  // namespace twentyfour::detail
