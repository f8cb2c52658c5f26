#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "base/arena.hpp"
#include "base/processor.hpp"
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

  static bool suits(const Domain& domain, Range targets, const Number& highest_card) {
    return domain.lowest() >= 0 && targets.first > 0 && targets.last <= highest_target &&
           highest_card <= targets.last && highest_card.numerator() * targets.last <= most_slices;
  }

  Slices(Range targets, Budget& budget) : targets_(targets), slices_(budget), found_(budget) {}

  /// Starts afresh, for hands that will meet one or two more cards. Returns the values that those
  /// cards can still bring among the targets. Throws LimitReached.
  Range clear(std::size_t more_cards, const Number& highest_card) {
    // The largest divisor is the sum of the cards, as no plan divides by their product.
    const auto highest_useful =
        static_cast<std::int64_t>(more_cards * highest_card.numerator() + 1) * targets_.last;
    const auto size = static_cast<std::size_t>(highest_useful) + 1;
    slices_.reserve(size);
    std::fill_n(slices_.data(), size, 0);
    found_.reserve(found_size_);
    return {0, highest_useful};
  }

  /// Every value must be in the range that `clear` returned.
  void add(std::size_t lane, std::span<const std::int32_t> values) {
    std::uint64_t* const slices = slices_.data();
    for (const std::int32_t value : values) slices[value] |= std::uint64_t{1} << lane;
  }

  /// Finds the targets that each hand makes with a value of these groups, by that group's moves.
  void find_with(std::span<const Table<Domain>::Group> groups) {
    std::fill_n(found_.data(), found_size_, 0);
    run_fastest([&] {
      for (const auto& [values, moves] : groups) {
        for (const std::int32_t a : values) try_moves(a, moves);
      }
      std::array<std::uint64_t, lanes> spare;
      for (std::size_t start = 0; start < found_size_; start += lanes) {
        transpose(found_.data() + start, spare.data());
      }
    });
  }

  /// Sets `marks` to what was last found for one hand.
  void copy_to(std::span<std::uint64_t> marks, std::size_t lane) const {
    for (std::size_t word = 0; word < marks.size(); ++word) {
      marks[word] = found_.data()[lanes * word + lane];
    }
  }

 private:
  /// Any more slices would be mostly empty, and would not stay in the cache.
  static constexpr Int128 most_slices = 1 << 20;
  static constexpr std::int64_t highest_target = 1 << 14;

  /// Transposes 64 by 64 bits, in six rounds that end where they began. Each swaps the top bit of a
  /// row's number with the bit `Shift` of the column's, and rotates the row's to bring up the next.
  template <unsigned Shift = 32>
  static void transpose(std::uint64_t* __restrict rows, std::uint64_t* __restrict spare) {
    constexpr std::uint64_t low_columns = UINT64_MAX / ((std::uint64_t{1} << Shift) + 1);
    for (std::size_t row = 0; row < 32; ++row) {
      const std::uint64_t swapped = (rows[row] >> Shift ^ rows[row + 32]) & low_columns;
      spare[2 * row] = rows[row] ^ swapped << Shift;
      spare[2 * row + 1] = rows[row + 32] ^ swapped;
    }
    if constexpr (Shift > 1) transpose<Shift / 2>(spare, rows);
  }

  void try_moves(std::int64_t a, Moves moves) {
    const std::int64_t first = targets_.first;
    const std::int64_t last = targets_.last;
    const std::uint64_t* const slices = slices_.data();
    const auto reach = [first, slices, found = found_.data()](std::int64_t target, std::int64_t b) {
      found[target - first] |= slices[b];
    };
    if (moves.has(Move::b_plus_a)) {
      for (std::int64_t t = std::max(first, a); t <= last; ++t) reach(t, t - a);
    }
    if (moves.has(Move::b_minus_a)) {
      for (std::int64_t t = first; t <= last; ++t) reach(t, t + a);
    }
    if (moves.has(Move::a_minus_b)) {
      for (std::int64_t t = first; t <= std::min(last, a); ++t) reach(t, a - t);
    }
    if (a == 0) return;
    if (moves.has(Move::b_times_a)) {
      for (std::int64_t b = (first + a - 1) / a; b * a <= last; ++b) reach(b * a, b);
    }
    if (moves.has(Move::b_over_a)) {
      for (std::int64_t t = first; t <= last; ++t) reach(t, t * a);
    }
    if (moves.has(Move::a_over_b)) {
      for (std::int64_t b = (a + last - 1) / last; b * first <= a; ++b) {
        if (a % b == 0) reach(a / b, b);
      }
    }
  }

  Range targets_;
  Scratch<std::uint64_t> slices_;
  /// A slice for each target, until each square of 64 is turned into a word for each hand.
  Scratch<std::uint64_t> found_;
  std::size_t found_size_ =
      (static_cast<std::size_t>(targets_.last - targets_.first) / lanes + 1) * lanes;
};

}  // namespace twentyfour::detail
