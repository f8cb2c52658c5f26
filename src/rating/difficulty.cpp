#include "twentyfour/difficulty.hpp"

#include <algorithm>
#include <array>

#include "expression/fold.hpp"
#include "rating/features.hpp"
#include "rating/rating.hpp"
#include "rating/route.hpp"
#include "rules/names.hpp"

namespace twentyfour {
namespace {

using detail::Arena;
using detail::Coverage;
using detail::Join;
using detail::Meter;
using detail::Part;
using detail::Ways;

constexpr std::array<std::string_view, 4> level_names = {"easy", "medium", "hard", "expert"};
/// Where each level after the first begins.
constexpr std::array<double, 3> level_starts = {0.3, 0.6, 0.85};

Level level_of(double difficulty) {
  return static_cast<Level>(std::upper_bound(level_starts.begin(), level_starts.end(), difficulty) -
                            level_starts.begin());
}

/// A graph of one way, as a sample that holds nothing else.
Ways only_way(const Expression& answer, Arena& arena) {
  detail::PartList parts;
  const auto card = [&](const Number& value) { return parts.add(value, nullptr, 1, 1, arena); };
  const auto step = [&](const Part* left, Operator op, const Part* right) {
    const Join* join = std::construct_at(arena.allocate<Join>(1), Join{left, right, nullptr, op});
    return parts.add(*calculate(left->value, op, right->value), join, 1,
                     static_cast<int>(left->cards + right->cards), arena);
  };
  detail::fold<const Part*>(answer.postfix(), card, step);
  return {parts.items(), parts.items().last(1), Coverage::sampled};
}

/// Throws LimitReached.
Rating rating_of(const Ways& ways, const Puzzle& puzzle, const Rules& rules, Arena& arena,
                 Meter& meter) {
  const detail::Fixed cost = detail::cost_of_race(ways, puzzle, rules, arena);
  const double difficulty = detail::difficulty_of(cost, puzzle, rules.use);
  Rating rating = {Status::exact, difficulty, level_of(difficulty),
                   detail::traits_of(ways, puzzle, arena, meter), detail::effort_of(cost, puzzle)};
  const detail::Plan plan = detail::plan_of(detail::easiest_way(ways, puzzle, rules, arena, meter));
  rating.reasons = detail::reasons_for(rating, plan, ways.coverage == Coverage::whole);
  return rating;
}

}  // namespace

std::string_view to_string(Level level) { return level_names.at(static_cast<std::size_t>(level)); }

Level parse_level(std::string_view name) {
  return static_cast<Level>(detail::index_of_name(name, level_names, "level"));
}

Rating rate(const Puzzle& puzzle, const Rules& rules, const Options& options) {
  validate(puzzle, rules);
  if (rules.extras != Extras{}) {
    throw InvalidInput(
        "only puzzles of + - * / have a rating or a level, and these rules are with " +
            to_string(rules.extras),
        Flaw::unrated);
  }
  detail::Budget budget(options);
  Meter meter(budget);
  Rating rating;
  const std::optional<Limit> limit = detail::limit_reached([&] {
    Arena arena(budget);
    Ways ways = detail::ways_to_rate(puzzle, rules, arena, meter);
    if (ways.coverage == Coverage::halted)
      throw detail::LimitReached{ways.stopped_by.value_or(Limit::memory)};
    if (ways.roots.empty()) {
      // Where that was only a sample, the ways may just be too rare for it.
      Rules exactly = rules;
      exactly.goal = Goal::exact;
      const Answer answer = ways.coverage == Coverage::whole
                                ? Answer{Status::impossible}
                                : solve(puzzle, exactly, budget.deadline().options());
      rating = {.status = answer.status, .stopped_by = answer.stopped_by};
      if (answer.status != Status::exact) return;
      ways = only_way(*answer.expression, arena);
    }
    rating = rating_of(ways, puzzle, rules, arena, meter);
  });
  return limit ? Rating{.stopped_by = limit} : rating;
}

}  // namespace twentyfour
