#include "twentyfour/difficulty.hpp"

#include <algorithm>
#include <array>

#include "coach/deadline.hpp"
#include "coach/features.hpp"
#include "coach/race.hpp"
#include "coach/traits.hpp"
#include "rules/names.hpp"

namespace twentyfour {
namespace {

using detail::Coverage;

constexpr std::array<std::string_view, 4> level_names = {"easy", "medium", "hard", "expert"};
/// Where each level after the first begins.
constexpr std::array<double, 3> level_starts = {0.3, 0.6, 0.85};

Level level_of(double difficulty) {
  return static_cast<Level>(std::upper_bound(level_starts.begin(), level_starts.end(), difficulty) -
                            level_starts.begin());
}

}  // namespace

std::string_view to_string(Level level) { return level_names.at(static_cast<std::size_t>(level)); }

Level parse_level(std::string_view name) {
  return static_cast<Level>(detail::index_of_name(name, level_names, "level"));
}

Rating rate(const Puzzle& puzzle, const Rules& rules, const Options& options) {
  validate(puzzle, rules);
  const detail::Deadline deadline(options);
  {
    detail::Budget budget(options);
    detail::Meter meter(budget);
    detail::Arena arena(budget);
    const detail::Ways ways = detail::ways_to_rate(puzzle, rules, arena, meter);
    if (ways.coverage == Coverage::halted) return {};
    if (!ways.roots.empty()) {
      Rating rating;
      detail::within_limits([&] {
        const double difficulty = detail::difficulty_of(ways, puzzle, rules.use, arena);
        rating = {Status::exact, difficulty, level_of(difficulty),
                  detail::traits_of(ways, puzzle, arena, meter)};
      });
      return rating;
    }
    if (ways.coverage == Coverage::whole) return {.status = Status::impossible};
  }
  // Its ways, if it has any, are too rare for the sample: it is as hard as can be.
  Rules exactly = rules;
  exactly.goal = Goal::exact;
  return {.status = solve(puzzle, exactly, deadline.options()).status};
}

}  // namespace twentyfour
