#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/scratch.hpp"
#include "decks/census/marks.hpp"
#include "engine/tables/table.hpp"
#include "engine/tables/whole_numbers.hpp"

namespace twentyfour::detail {

/// The values of 64 hands at once, where cards and targets are small positive numbers, as in
/// Countdown. Each value has a word, its slice, with a bit for each hand that makes it. The hands
/// that reach t by adding a are then the slice of t-a, and those that reach it by dividing are the
/// slice of t*a: one load tries a move for all 64, and nothing branches on the answer.
class Slices {
 public:
  using Domain = WholeNumbers<std::int32_t>;
  static constexpr std::size_t lanes = 64;

  static bool suits(const Domain& domain, Range targets, const Number& highest_card);

  Slices(Range targets, Budget& budget)
      : targets_(targets),
        slices_(budget),
        found_(budget),
        found_size_(lanes * Marks::words_for(targets)) {}

  /// Starts afresh, for hands that will meet one or two more cards. Throws LimitReached.
  void clear(std::size_t more_cards, const Number& highest_card);

  /// No other value can be brought among the targets by those cards.
  Range useful() const { return {0, highest_useful_}; }

  /// Every value must be useful.
  void add(std::size_t lane, std::span<const std::int32_t> values) {
    std::uint64_t* const slices = slices_.data();
    for (const std::int32_t value : values) slices[value] |= std::uint64_t{1} << lane;
  }

  /// Finds the targets that each hand makes alone.
  void find_alone();
  /// Finds the targets that each hand makes as the larger side of a cut.
  void find_with(const Table<Domain>& small, const MovePlan& plan);

  /// Sets `marks` to what was last found for one hand.
  void copy_to(Marks& marks, std::size_t lane) const {
    const std::span<std::uint64_t> words = marks.words();
    for (std::size_t index = 0; index < words.size(); ++index) {
      words[index] = found_.data()[lanes * index + lane];
    }
  }

 private:
  void try_moves(std::int64_t a, Moves moves);
  void transpose_found();

  Range targets_;
  std::int64_t highest_useful_ = 0;
  Scratch<std::uint64_t> slices_;
  /// A slice for each target, until each square of 64 is turned into a word for each hand.
  Scratch<std::uint64_t> found_;
  std::size_t found_size_;
};

}  // namespace twentyfour::detail
