// Both scales are the fitted model itself for four cards to 24. Everything else here is judgement,
// set against the spread of costs among dealt puzzles.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "rating/coefficients.hpp"
#include "rating/labour.hpp"
#include "rating/rating.hpp"

namespace twentyfour::detail {
namespace {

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

}  // namespace

// 4 * 2^(cost / 3), which for four cards to 24 is near the players' time in seconds.
double effort_of(Fixed cost, const Puzzle& puzzle) {
  // Each further card is more to keep in mind, even where it brings more ways.
  const Fixed further_cards = std::max<Fixed>(std::ssize(puzzle.numbers) - 4, 0);
  const Fixed exponent = (cost + further_cards * to_fixed(1.5)) / 3;
  const Fixed whole = exponent / fixed_one + 1;
  const auto thousandths = static_cast<double>(4000 * halved(whole * fixed_one - exponent));
  return std::round(std::ldexp(thousandths / fixed_one, static_cast<int>(whole))) / 1000;
}

double difficulty_of(Fixed cost, const Puzzle& puzzle, Use use) {
  return squashed(odds_intercept + times(odds_slope, cost - usual_excess(puzzle, use)));
}

}  // namespace twentyfour::detail
