#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/solutions/ways.hpp"
#include "rating/fixed_point.hpp"
#include "twentyfour/expression.hpp"

namespace twentyfour::detail {

/// What the difficulty model looks at. docs/internals/rating.md says what each one means.
enum class Feature : std::uint8_t {
  // Of any step.
  multiplies,
  product_size,
  dividend_size,
  by_two,
  adds_one,
  adds_twins,
  carries,
  awkward,
  // Of a step before the last.
  result_size,
  first_result_size,
  first_subtracts,
  makes_one,
  shared_factor,
  // Of the last step.
  adds_two_parts,
  distance,
  larger_factor_dealt,
  last_card_size,
  last_card_divides,
  // Of the hand.
  different_cards,
  ones,
  divisors,
};

using Features = std::array<Fixed, static_cast<std::size_t>(Feature::divisors) + 1>;

/// The ways that the model reads: all of them for a small hand, else a sample that is always the
/// same.
Ways ways_to_rate(const Puzzle& puzzle, const Rules& rules, Arena& arena, Meter& meter);

inline Step step_of(const Join& join, const Part& made) {
  return {join.left->value, join.op, join.right->value, made.value};
}

/// Measures steps against one target. A way's features are the sum of its steps' and its hand's.
class FeatureReader {
 public:
  explicit FeatureReader(const Number& target);

  Features of_hand(std::span<const Number> numbers) const;
  Features of_step(const Join& join, const Part& result, bool last) const;

 private:
  Fixed size_of(std::uint64_t whole) const;
  bool divides_target(const Number& card) const;
  void read_working(const Join& join, Features& features) const;
  void read_result(const Join& join, const Part& result, Features& features) const;
  void read_ending(const Join& join, bool idle, Features& features) const;

  std::uint64_t target_;
  Fixed size_scale_;
};

}  // namespace twentyfour::detail
