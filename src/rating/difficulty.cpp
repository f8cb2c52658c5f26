#include "twentyfour/difficulty.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "expression/fold.hpp"
#include "rating/coefficients.hpp"
#include "rating/labour.hpp"
#include "rating/rating.hpp"
#include "rules/names.hpp"

namespace twentyfour {
namespace {

using namespace detail;

constexpr std::array<std::string_view, 4> level_names = {"easy", "medium", "hard", "expert"};
/// Where each level after the first begins.
constexpr std::array<double, 3> level_starts = {0.3, 0.6, 0.85};

Level level_of(double difficulty) {
  return static_cast<Level>(std::upper_bound(level_starts.begin(), level_starts.end(), difficulty) -
                            level_starts.begin());
}

// The two scales below are the fitted model itself for four cards to 24. Everything else in them is
// judgement, set against the spread of costs among dealt puzzles.

/// Fractions and negative cards make awkward steps the rule, so a level is among hands like these.
Fixed excess_for_awkward_cards(std::span<const Number> cards) {
  constexpr std::array by_count = {0.0, 1.1, 1.7, 2.3};
  const auto count = static_cast<std::size_t>(std::ranges::count_if(
      cards, [](const Number& card) { return !card.is_whole() || card < 0; }));
  return to_fixed(by_count.at(std::min(count, by_count.size() - 1)));
}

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

  // Four cards have more ways to make a small target.
  const auto target = std::clamp<std::uint64_t>(top_of(puzzle.target), 10, 24);
  const bool small = count == 4 && puzzle.target.is_whole();
  return for_cards + excess_for_awkward_cards(puzzle.numbers) -
         (small ? 2 * (log2_of(24) - log2_of(target)) : 0);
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

/// From 0 to 1, among puzzles of about this size.
double difficulty_of(Fixed cost, const Puzzle& puzzle, Use use) {
  return squashed(odds_intercept + times(odds_slope, cost - usual_excess(puzzle, use)));
}

/// A graph of one way, as a sample that holds nothing else.
Ways only_way(const Expression& answer, Arena& arena) {
  PartList parts;
  const auto card = [&](const Number& value) { return parts.add(value, nullptr, 1, 1, arena); };
  const auto step = [&](const Part* left, Operator op, const Part* right) {
    const Join* join = arena.keep(Join{left, right, nullptr, op});
    const Number value = *calculate(left->value, op, right->value);
    return parts.add(value, join, 1, left->cards + right->cards, arena);
  };
  fold<const Part*>(answer.postfix(), card, step);
  return {parts.items(), parts.items().last(1), Coverage::sampled};
}

/// Throws LimitReached.
Rating rating_of(const Ways& ways, const Puzzle& puzzle, const Rules& rules, Arena& arena,
                 Meter& meter) {
  const Fixed cost = cost_of_race(ways, puzzle, rules, arena);
  const double difficulty = difficulty_of(cost, puzzle, rules.use);
  Rating rating = {Status::exact, difficulty, level_of(difficulty),
                   traits_of(ways, puzzle, arena, meter), effort_of(cost, puzzle)};
  const Plan plan = plan_of(easiest_way(ways, puzzle, rules, arena, meter));
  rating.reasons = reasons_for(rating, plan, ways.coverage == Coverage::whole);
  return rating;
}

}  // namespace

std::string_view to_string(Level level) { return level_names.at(static_cast<std::size_t>(level)); }

Level parse_level(std::string_view name) {
  return static_cast<Level>(index_of_name(name, level_names, "level"));
}

Rating rate(const Puzzle& puzzle, const Rules& rules, const Options& options) {
  validate(puzzle, rules);
  if (rules.extras != Extras{}) {
    throw InvalidInput(
        "only puzzles of + - * / have a rating or a level, and these rules are with " +
            to_string(rules.extras),
        Flaw::unrated);
  }
  Budget budget(options);
  Meter meter(budget);
  Rating rating;
  const std::optional<Limit> limit = limit_reached([&] {
    Arena arena(budget);
    Ways ways = ways_to_rate(puzzle, rules, arena, meter);
    if (ways.coverage == Coverage::halted)
      throw LimitReached{ways.stopped_by.value_or(Limit::memory)};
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
