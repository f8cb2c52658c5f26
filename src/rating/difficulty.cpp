#include "twentyfour/difficulty.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "rating/coefficients.hpp"
#include "rating/labour.hpp"
#include "rating/rating.hpp"
#include "twentyfour/names.hpp"

namespace twentyfour {
namespace {

using namespace detail;

constexpr std::array<std::string_view, 4> level_names = {"easy", "medium", "hard", "expert"};
/// Where each level after the first begins.
constexpr std::array<double, 3> level_starts = {0.3, 0.6, 0.85};

// The two scales below are the fitted model itself for four cards to 24. Everything else in them is
// judgement, set against the spread of costs among dealt puzzles.

/// How much more than four cards to 24 a typical puzzle of this size costs. It is the same for all
/// the hands of a preset, so that there a greater effort never has a lower level.
Fixed usual_excess(const Puzzle& puzzle, Use use) {
  const std::size_t count = puzzle.numbers.size();
  Fixed large = 0;
  for (const Number& card : puzzle.numbers)
    large += std::max<Fixed>(working_bits(card) - log2_of(25), 0);
  const auto mean = static_cast<std::uint64_t>(large) / count;
  // By the count of cards: large cards leave fewer ways, the more so the longer the ways are.
  constexpr std::array rates = {0.0, 0.0, 0.0, 0.0, 1.6, 3.7, 5.2};
  const Fixed rate =
      to_fixed(rates.at(std::min(count, rates.size() - 1))) / (use == Use::any ? 2 : 1);
  const Fixed for_cards = times(rate, log2_of(fixed_one + 4 * mean) - log2_of(fixed_one));

  // Fractions and negative cards make awkward steps the rule, so a level is among hands like these.
  constexpr std::array by_count = {0.0, 1.1, 1.7, 2.3};
  const auto is_awkward = [](const Number& card) { return !card.is_whole() || card < 0; };
  const auto awkward = static_cast<std::size_t>(std::ranges::count_if(puzzle.numbers, is_awkward));
  const Fixed for_awkward = to_fixed(by_count.at(std::min(awkward, by_count.size() - 1)));

  // Four cards have more ways to make a small target.
  const auto target = std::clamp<std::uint64_t>(top_of(puzzle.target), 10, 24);
  const bool small = count == 4 && puzzle.target.is_whole();
  return for_cards + for_awkward - (small ? 2 * (log2_of(24) - log2_of(target)) : 0);
}

/// The logistic curve, rounded to four places.
double squashed(Fixed log_odds) {
  constexpr Fixed places = 10'000;
  const Fixed odds = halved(std::abs(log_odds));
  const Fixed smaller = (odds * places + (fixed_one + odds) / 2) / (fixed_one + odds);
  return static_cast<double>(log_odds < 0 ? smaller : places - smaller) / places;
}

/// In steps of 0.001. It is 4 * 2^(cost / 3), which for four cards to 24 is near the players' time
/// in seconds.
double effort_of(Fixed cost, const Puzzle& puzzle) {
  // Each further card is more to keep in mind, even where it brings more ways.
  const Fixed further_cards = std::max<Fixed>(std::ssize(puzzle.numbers) - 4, 0);
  const Fixed exponent = (cost + further_cards * to_fixed(1.5)) / 3;
  const Fixed whole = exponent / fixed_one + 1;
  const auto thousandths = static_cast<double>(4000 * halved(whole * fixed_one - exponent));
  return std::round(std::ldexp(thousandths / fixed_one, static_cast<int>(whole))) / 1000;
}

/// Throws LimitReached.
Rating rating_of(const Puzzle& puzzle, Rules rules, Budget& budget) {
  Meter meter(budget);
  Arena arena(budget);
  Ways ways = ways_to_rate(puzzle, rules, arena, meter);
  if (ways.is_halted()) return {.stopped_by = ways.stopped_by};
  if (ways.roots.empty()) {
    if (ways.is_whole()) return {Status::impossible};
    // The ways may just be too rare for a sample.
    rules.goal = Goal::exact;
    const Answer answer = solve(puzzle, rules, budget.deadline().options());
    if (answer.status != Status::exact)
      return {.status = answer.status, .stopped_by = answer.stopped_by};
    ways = only_way(*answer.expression, arena);
  }
  const Fixed cost = cost_of_race(ways, puzzle, rules, arena);
  const Fixed for_its_size = cost - usual_excess(puzzle, rules.use);
  const double difficulty = squashed(odds_intercept + times(odds_slope, for_its_size));
  const auto level = std::ranges::upper_bound(level_starts, difficulty) - level_starts.begin();
  Rating rating = {Status::exact, difficulty, static_cast<Level>(level),
                   traits_of(ways, puzzle, arena, meter), effort_of(cost, puzzle)};
  const Plan plan = plan_of(easiest_way(ways, puzzle, rules, arena, meter));
  rating.reasons = reasons_for(rating, plan, ways.is_whole());
  return rating;
}

}  // namespace

std::string_view to_string(Level level) { return name_for(level, level_names); }

Level parse_level(std::string_view name) { return parse_name<Level>(name, level_names, "level"); }

Rating rate(const Puzzle& puzzle, const Rules& rules, const Options& options) {
  validate(puzzle, rules);
  if (rules.extras != Extras{}) {
    throw InvalidInput(
        "only puzzles of + - * / have a rating or a level, and these rules are with " +
            to_string(rules.extras),
        Flaw::unrated);
  }
  Budget budget(options);
  Rating rating;
  const auto limit = limit_reached([&] { rating = rating_of(puzzle, rules, budget); });
  return limit ? Rating{.stopped_by = limit} : rating;
}

}  // namespace twentyfour
