#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twentyfour/solve.hpp"

namespace twentyfour {

enum class Level : std::uint8_t { easy, medium, hard, expert };

std::string_view to_string(Level level);
/// Either letter case. Throws InvalidInput, listing the levels, for any other name.
Level parse_level(std::string_view name);

/// Something that makes a puzzle easy or hard.
enum class Trait : std::uint8_t {
  one_way,           ///< It has one distinct solution.
  many_ways,         ///< It has five or more.
  plain_sum,         ///< Adding and subtracting is enough.
  familiar_product,  ///< It can end on a product from the times tables, such as 3 x 8.
  needs_division,    ///< Every solution divides.
  needs_fraction,    ///< Every solution passes through a fraction.
  needs_large_step,  ///< Every solution passes through a value over twice the target.
  needs_many_steps,  ///< Every solution takes four steps or more.
  // These come only as `Rating::reasons`. docs/difficulty.md says when each holds.
  cards_cancel,
  few_steps,
  small_steps,
  easy_for_its_size,
  few_ways,
  long_sum,
  no_familiar_product,
  large_numbers,
  long_route,
  hard_to_spot,
};

/// "one-way", "needs-fraction" and so on.
std::string_view to_string(Trait trait);
/// Whether it makes a puzzle easier, and not harder.
bool eases(Trait trait);

struct Rating {
  /// `exact` if the target can be made. `impossible` and `unknown` carry the highest difficulty.
  Status status = Status::unknown;
  /// From 0 to 1, rising with `effort` among puzzles of about the same size.
  double difficulty = 1;
  Level level = Level::expert;
  /// Facts about the solutions, whatever the level.
  std::vector<Trait> traits = {};
  /// From 0 up, on one scale for all puzzles. Infinite unless the status is `exact`.
  double effort = std::numeric_limits<double>::infinity();
  /// One or two things that explain the level, and that hold for the answer which `hints` leads to.
  std::vector<Trait> reasons = {};
  /// For the status `unknown`.
  std::optional<Limit> stopped_by = {};

  /// The reasons in English: "only one way, and it needs a fraction".
  std::string explanation() const;

  friend bool operator==(const Rating&, const Rating&) = default;
};

/// How hard a person finds it to make the target itself: `rules.goal` plays no part. The result is
/// the same on every platform. Only four cards to 24 is validated: see docs/difficulty.md. Throws
/// InvalidInput for rules with `extras`.
Rating rate(const Puzzle& puzzle, const Rules& rules = {}, const Options& options = {});

}  // namespace twentyfour
