#include "decks/census/slices.hpp"

#include <algorithm>
#include <array>

#include "base/processor.hpp"

namespace twentyfour::detail {
namespace {

/// Any more slices would be mostly empty, and would not stay in the cache.
constexpr Int128 most_slices = 1 << 20;
constexpr std::int64_t highest_target = 1 << 14;

/// One round of a transposition of 64 by 64 bits. It swaps the top bit of each row's number with
/// the bit `Shift` of the column's, and rotates the row's number to bring up the next.
template <unsigned Shift>
void swap_corners(const std::uint64_t* __restrict from, std::uint64_t* __restrict to) {
  constexpr std::uint64_t low_columns = UINT64_MAX / ((std::uint64_t{1} << Shift) + 1);
  for (std::size_t row = 0; row < 32; ++row) {
    const std::uint64_t swapped = (from[row] >> Shift ^ from[row + 32]) & low_columns;
    to[2 * row] = from[row] ^ swapped << Shift;
    to[2 * row + 1] = from[row + 32] ^ swapped;
  }
}

void transpose(std::uint64_t* rows) {
  std::array<std::uint64_t, 64> spare;
  swap_corners<32>(rows, spare.data());
  swap_corners<16>(spare.data(), rows);
  swap_corners<8>(rows, spare.data());
  swap_corners<4>(spare.data(), rows);
  swap_corners<2>(rows, spare.data());
  swap_corners<1>(spare.data(), rows);
}

}  // namespace

bool Slices::suits(const Domain& domain, Range targets, const Number& highest_card) {
  return domain.lowest() >= 0 && targets.first > 0 && targets.last <= highest_target &&
         highest_card <= targets.last && highest_card.numerator() * targets.last <= most_slices;
}

// The largest divisor is the sum of the cards, as no plan divides by their product.
void Slices::clear(std::size_t more_cards, const Number& highest_card) {
  highest_useful_ =
      static_cast<std::int64_t>(more_cards * highest_card.numerator() + 1) * targets_.last;
  const auto size = static_cast<std::size_t>(highest_useful_) + 1;
  slices_.reserve(size);
  std::fill_n(slices_.data(), size, 0);
  found_.reserve(found_size_);
}

void Slices::find_alone() {
  std::fill_n(found_.data(), found_size_, 0);
  try_moves(0, Move::b_plus_a);
  transpose_found();
}

void Slices::find_with(const Table<Domain>& small, const MovePlan& plan) {
  std::fill_n(found_.data(), found_size_, 0);
  run_fastest([&] {
    for (const auto& [values, moves] : small.groups(plan)) {
      for (const std::int32_t a : values) try_moves(a, moves);
    }
    transpose_found();
  });
}

void Slices::try_moves(std::int64_t a, Moves moves) {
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

void Slices::transpose_found() {
  for (std::size_t start = 0; start < found_size_; start += lanes) transpose(found_.data() + start);
}

}  // namespace twentyfour::detail
