#include "census/bit_marker.hpp"

#include <algorithm>
#include <array>
#include <new>
#include <utility>

#include "census/processor.hpp"

namespace twentyfour::detail {
namespace {

/// A longer row would be mostly empty, and would not stay in the cache.
constexpr Int128 most_bits = 1 << 20;
constexpr std::int64_t highest_target = 1 << 14;

/// A smaller table is joined pair by pair sooner than it is shifted and sliced.
constexpr std::size_t many_values = 48;
constexpr std::size_t few_pairs = 256;
constexpr Moves shifted_moves = Move::b_plus_a | Move::b_minus_a;

void set_bit(std::uint64_t* bits, std::size_t place) {
  bits[place / 64] |= std::uint64_t{1} << (place % 64);
}

}  // namespace

bool BitMarker::suits(const Domain& domain, Range targets, const Number& highest_card) {
  return domain.lowest() >= 0 && targets.first > 0 && targets.last <= highest_target &&
         highest_card <= targets.last && highest_card.numerator() * targets.last <= most_bits;
}

BitMarker::BitMarker(const Rules& rules, Range targets, const Number& highest_card,
                     Tabulator<Domain>& tabulator, Marks& marks)
    : first_(static_cast<std::int32_t>(targets.first)),
      last_(static_cast<std::int32_t>(targets.last)),
      highest_card_(static_cast<std::int32_t>(highest_card.numerator())),
      regroups_(rules.order == Order::any && rules.operators == Operators{} &&
                (rules.use == Use::any || rules.arithmetic != Arithmetic::positive)),
      margin_(static_cast<std::size_t>(targets.last) / 64 + 1),
      tabulator_(tabulator),
      marks_(marks),
      set_aside_(targets) {}

std::uint64_t* BitMarker::empty_row(std::int32_t highest_value, Arena& arena) const {
  return arena.allocate_filled<std::uint64_t>(place_of(highest_value) / 64 + 3, 0);
}

BitMarker::Side BitMarker::side_of(const Table<Domain>* table, Arena& arena) const {
  std::uint64_t* bits = empty_row(3 * last_ + 64, arena);
  for (const std::int32_t value : table->values()) {
    if (value <= 2 * last_) set_bit(bits, place_of(value));
  }
  return {table, new (arena.allocate<BySize>(1)) BySize(table->values(), arena), bits};
}

// In (x+y)-b, the smaller of x and y can be added last, and a smaller cut finds that. The rest may
// then be 0, so this needs a zero to be legal or the other cards to be optional.
MovePlan BitMarker::pruned(MovePlan plan) const {
  if (regroups_) plan.for_sum = plan.for_sum.without(additive_moves);
  return plan;
}

BitMarker::Side BitMarker::side_for_cards(std::span<const CutSides<Side>> cuts, Arena& arena) {
  // No larger value comes back among the targets by subtracting or dividing by a card.
  const std::int32_t highest_useful = last_ * std::max(highest_card_, 3);
  std::uint64_t* const bits = empty_row(highest_useful, arena);
  const auto set_bits = [from_zero = bits + margin_](Values values) {
    for (const std::int32_t value : values) set_bit(from_zero, static_cast<std::uint32_t>(value));
  };
  const auto add = [&](Values small, Values large, Moves moves) {
    tabulator_.join(small, large, moves, {0, highest_useful}, set_bits);
  };
  // A shift serves for the results up to here, whose operands a side's row holds.
  const std::int32_t reach = 2 * last_ - highest_card_;
  const std::span low_words(bits + margin_, static_cast<std::size_t>(reach) / 64 + 1);
  run_fastest([&] {
    for (const auto& [small, large, plan, halves] : cuts) {
      for (auto [values, moves] : small.table->groups(pruned(plan))) {
        if (regroups_ && values.size() == 1 && values[0] <= highest_card_ &&
            moves.has(Move::b_plus_a)) {
          const std::int32_t a = values[0];
          add_bits(large.bits, place_of(-a), low_words);
          add_bits(large.bits, place_of(a), low_words);
          add(values, large.by_size->around(reach - a, INT32_MAX), shifted_moves);
          add(values, large.by_size->around(0, a), Move::a_minus_b | Move::a_over_b);
          moves = Move::b_times_a | Move::b_over_a;
        }
        add(values, large.table->values(), moves);
      }
    }
  });
  return {.bits = bits};
}

void BitMarker::mark_own_values(const Side& side) {
  marks_.mark_from_bits(side.bits, place_of(first_), {first_, last_});
}

void BitMarker::join(Values small, Values large, Moves moves, Range window) {
  // Most joins here are so small that the tabulator's batching would cost more than they do.
  if (std::uint64_t{small.size()} * large.size() > few_pairs) {
    return tabulator_.join(small, large, moves, window,
                           [this](Values made) { marks_.mark_all(made); });
  }
  if (small.empty() || large.empty()) return;
  std::array<std::int32_t, room_for_results(few_pairs)> sums;
  std::array<std::int32_t, room_for_results(few_pairs)> products;
  const auto ends = join_fastest({small, large, moves, static_cast<std::int32_t>(window.first),
                                  static_cast<std::int32_t>(window.last)},
                                 {sums.data(), products.data()});
  marks_.mark_all(Values(sums.data(), ends.sums));
  marks_.mark_all(Values(products.data(), ends.products));
}

void BitMarker::shift(std::int32_t a, const Side& large, Moves moves, Range window) {
  if (moves.has(Move::b_plus_a)) marks_.mark_from_bits(large.bits, place_of(first_ - a), window);
  if (moves.has(Move::b_minus_a)) marks_.mark_from_bits(large.bits, place_of(first_ + a), window);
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
  shift(a, large, moves, {first_, last_});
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

// Each move leads into the window from one interval of the larger side.
void BitMarker::mark_value(std::int32_t a, const Side& large, Moves moves, Range window) {
  const auto [low, high] = window;
  const auto join_between = [&](Move move, std::int64_t least, std::int64_t most) {
    if (moves.has(move)) join({&a, 1}, large.by_size->around(least, most), move, window);
  };
  if (a <= last_) {
    shift(a, large, moves, window);
  } else {
    join_between(Move::b_minus_a, a + low, a + high);
  }
  if (a == 0) return;
  if (moves.has(Move::b_times_a) && a <= high) join_between(Move::b_times_a, low / a, high / a);
  join_between(Move::b_over_a, low * a, high * a);
  if (a < low) return;
  join_between(Move::a_minus_b, a - high, a - low);
  join_between(Move::a_over_b, 1, a / low);
}

// Any term or factor of either half is smaller than a half. Where it can be moved to the last step,
// a smaller cut finds the result. That leaves products to add, sums to multiply, and sums to divide
// by: (x*y)/a may have no other form in whole numbers.
void BitMarker::mark_halves(const CutSides<Side>& cut, Range window) {
  const auto [small_sums, small_products] = cut.small.table->groups(cut.plan);
  const auto [large_sums, large_products] = cut.large.table->groups(cut.plan);
  join(small_products.values, large_products.values, additive_moves, window);
  join(small_sums.values, large_sums.values, Move::b_times_a, window);
  join(cut.small.by_size->around(window.first, INT32_MAX), large_sums.values, Move::a_over_b,
       window);
  join(cut.large.by_size->around(window.first, INT32_MAX), small_sums.values, Move::a_over_b,
       window);
}

void BitMarker::mark_cut(const CutSides<Side>& cut, Range window) {
  if (regroups_ && cut.halves) return mark_halves(cut, window);
  for (const auto& [values, moves] : cut.small.table->groups(pruned(cut.plan))) {
    if (cut.large.table == nullptr) {
      for (const std::int32_t card : values) mark_card(card, cut.large, moves);
    } else if (cut.large.table->size() < many_values) {
      join(values, cut.large.table->values(), moves, window);
    } else {
      for (const std::int32_t a : values) mark_value(a, cut.large, moves, window);
    }
  }
}

void BitMarker::mark_pair(const CutSides<Side>& cut) {
  run_fastest([&] {
    std::int32_t group = 0;
    for (const auto& [values, moves] : cut.small.table->groups(pruned(cut.plan))) {
      for (const std::int32_t a : values) {
        Remembered& row = remembered_[2 * a + group];
        if (std::exchange(row.with, cut.large.table) != cut.large.table) {
          std::swap(marks_, set_aside_);
          marks_.clear();
          mark_value(a, cut.large, moves, {first_, last_});
          row.marks.assign(marks_.words().begin(), marks_.words().end());
          std::swap(marks_, set_aside_);
        }
        add_words(row.marks, marks_.words().data());
      }
      ++group;
    }
  });
}

void BitMarker::mark(std::span<const CutSides<Side>> cuts) {
  run_fastest([&] {
    for (const CutSides<Side>& cut : cuts) {
      // Low targets fill first, and a narrow window spares most of the marking.
      const auto missing = marks_.missing_range();
      if (!missing) return;
      tabulator_.meter().spend(marks_.width() / 8);
      mark_cut(cut, *missing);
    }
  });
}

}  // namespace twentyfour::detail
