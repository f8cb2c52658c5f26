#include "research/nearest.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <tuple>

namespace twentyfour::detail {
namespace {

double roughly(const Number& number) {
  return static_cast<double>(number.numerator()) / static_cast<double>(number.denominator());
}

/// Most answers end by adding, so where every number must be used it is their sum that counts.
double distance_to_target(const Position& position, const Step& step) {
  double reached = roughly(step.result);
  if (position.rules().use == Use::all) {
    reached = 0;
    for (const Number& number : position.numbers()) reached += roughly(number);
  }
  return std::abs(reached - roughly(position.target()));
}

}  // namespace

Oddness oddness_of(const Step& step, const Number& target) {
  if (step.result == target) return Oddness::plain;
  if (!step.result.is_whole()) return Oddness::fraction;
  return step.result.numerator() < 0 ? Oddness::negative : Oddness::plain;
}

void sort_by_promise(std::vector<PlacedStep>& moves, const Position& position) {
  std::vector<std::tuple<bool, Oddness, double, std::size_t>> ranks;
  for (const PlacedStep& move : moves) {
    const Position next = position.play(move);
    ranks.emplace_back(!next.won(), oddness_of(move, position.target()),
                       distance_to_target(next, move), ranks.size());
  }
  std::ranges::sort(ranks, std::greater{});
  const std::vector<PlacedStep> unsorted = moves;
  std::ranges::transform(ranks, moves.begin(),
                         [&](const auto& rank) { return unsorted[std::get<std::size_t>(rank)]; });
}

}  // namespace twentyfour::detail
