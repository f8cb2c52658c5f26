#include "census/bit_marker.hpp"

#include <algorithm>

namespace twentyfour::detail {
namespace {

using Values = std::span<const std::int32_t>;

/// A longer row would be mostly empty, and would not stay in the cache.
constexpr Int128 most_bits = 1 << 20;
constexpr std::int64_t highest_target = 1 << 14;

void set_bit(std::uint64_t* bits, std::size_t place) {
  bits[place / 64] |= std::uint64_t{1} << (place % 64);
}

}  // namespace

bool BitMarker::suits(const Domain& domain, Range targets, const Number& highest_card) {
  return domain.lowest() >= 0 && targets.first > 0 && targets.last <= highest_target &&
         highest_card <= targets.last && highest_card.numerator() * targets.last <= most_bits;
}

BitMarker::BitMarker(Range targets, const Number& highest_card, Tabulator<Domain>& tabulator,
                     Marks& marks)
    : first_(static_cast<std::int32_t>(targets.first)),
      last_(static_cast<std::int32_t>(targets.last)),
      highest_card_(static_cast<std::int32_t>(highest_card.numerator())),
      margin_(static_cast<std::size_t>(targets.last) / 64 + 1),
      tabulator_(tabulator),
      marks_(marks) {}

std::uint64_t* BitMarker::empty_row(std::int32_t highest_value, Arena& arena) const {
  return arena.allocate_filled<std::uint64_t>(place_of(highest_value) / 64 + 3, 0);
}

BitMarker::Side BitMarker::side_of(const Table<Domain>* table, Arena& arena) const {
  std::uint64_t* bits = empty_row(2 * last_, arena);
  for (const std::int32_t value : table->values()) {
    if (value <= 2 * last_) set_bit(bits, place_of(value));
  }
  return {table, bits};
}

BitMarker::Side BitMarker::side_for_cards(std::span<const CutTables<Domain>> cuts, Arena& arena) {
  // No larger value comes back among the targets by subtracting or dividing by a card.
  const std::int32_t highest_useful = last_ * std::max(highest_card_, 2);
  std::uint64_t* const bits = empty_row(highest_useful, arena);
  const auto set_bits = [from_zero = bits + margin_](Values values) {
    for (const std::int32_t value : values) set_bit(from_zero, static_cast<std::uint32_t>(value));
  };
  for (const CutTables<Domain>& cut : cuts) tabulator_.join(cut, {0, highest_useful}, set_bits);
  return {nullptr, bits};
}

void BitMarker::mark_own_values(const Side& side) {
  marks_.mark_from_bits(side.bits, place_of(first_));
}

void BitMarker::shift(std::int32_t a, const Side& large, Moves moves) {
  if (moves.has(Move::b_plus_a)) marks_.mark_from_bits(large.bits, place_of(first_ - a));
  if (moves.has(Move::b_minus_a)) marks_.mark_from_bits(large.bits, place_of(first_ + a));
}

const Marks& BitMarker::multiples_of(std::int32_t card) {
  const auto [place, is_new] = multiples_.try_emplace(card, Range{first_, last_});
  if (is_new)
    place->second.mark_missing_if([card](std::int64_t target) { return target % card == 0; });
  return place->second;
}

void BitMarker::mark_card(std::int32_t a, const Side& large, Moves moves) {
  const auto makes = [bits = large.bits + margin_](std::int64_t value) {
    const auto place = static_cast<std::size_t>(value);
    return (bits[place / 64] >> (place % 64) & 1U) != 0;
  };
  shift(a, large, moves);
  if (a == 0) return;
  if (a == 1 && (moves.has(Move::b_times_a) || moves.has(Move::b_over_a))) {
    mark_own_values(large);
    moves = moves.without(Move::b_times_a | Move::b_over_a);
  }
  if (moves.has(Move::b_times_a)) {
    const auto is_product = [&](std::int64_t target) {
      return makes(static_cast<std::int32_t>(target) / a);
    };
    marks_.mark_missing_if(is_product, &multiples_of(a));
  }
  if (moves.has(Move::b_over_a)) {
    marks_.mark_missing_if([&](std::int64_t target) { return makes(target * a); });
  }
  for (std::int32_t target = first_; target <= a; ++target) {
    if (moves.has(Move::a_minus_b)) marks_.mark_if(target, makes(a - target));
    if (moves.has(Move::a_over_b)) marks_.mark_if(target, a % target == 0 && makes(a / target));
  }
}

void BitMarker::mark(const Table<Domain>& small, const Side& large, const MovePlan& plan) {
  // Low targets fill first, and a narrow window spares most of the marking.
  const auto missing = marks_.missing_range();
  if (!missing) return;
  tabulator_.meter().spend(marks_.width() / 8);
  const auto mark_all = [this](Values results) { marks_.mark_all(results); };
  for (const auto& group : small.groups(plan)) {
    if (large.table == nullptr) {
      for (const std::int32_t card : group.values) mark_card(card, large, group.moves);
      continue;
    }
    // Joining pair by pair is cheaper than shifting when a table has fewer values than a row has
    // words.
    const bool shifts = large.table->size() > marks_.width() / 32 &&
                        std::all_of(group.values.begin(), group.values.end(),
                                    [this](std::int32_t a) { return a <= last_; });
    Moves moves = group.moves;
    if (shifts) {
      for (const std::int32_t a : group.values) shift(a, large, moves);
      moves = moves.without(Move::b_plus_a | Move::b_minus_a);
    }
    tabulator_.join(group.values, large.table->values(), moves, *missing, mark_all);
  }
}

}  // namespace twentyfour::detail
