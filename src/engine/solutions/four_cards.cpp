// Every tree of four cards starts with a pair, whose six results fit the lanes of one vector. The
// trees go through a sieve, which misses no way, and the few that pass are worked out exactly.

#include <algorithm>
#include <array>
#include <bit>
#include <functional>

#include "engine/solutions/ways.hpp"
#include "engine/tables/domain.hpp"
#include "engine/tables/lanes.hpp"
#include "engine/tables/moves.hpp"

namespace twentyfour::detail {
namespace {

using Fractions = Wrapped<Lanes>;
using Value = SmallFractions::Value;

/// In the order of the lanes, with x as b and y as a.
constexpr std::array lane_moves = {Move::b_plus_a, Move::b_minus_a, Move::b_times_a,
                                   Move::b_over_a, Move::a_minus_b, Move::a_over_b};
/// If lane_moves[i] takes x and y to z, then lane_moves[undoing[i]] takes z and y back to x.
constexpr std::array<std::size_t, move_count> undoing = {1, 0, 3, 2, 4, 5};

/// The places of the two cards that a tree starts with, and then of the other two.
constexpr std::array<std::array<std::size_t, 4>, 6> pairings = {
    {{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 3, 1, 2}, {1, 2, 0, 3}, {1, 3, 0, 2}, {2, 3, 0, 1}}};

using Outcomes = std::array<Fractions, move_count>;

Fractions in_every_lane(const Value& value) {
  return {Lanes{} + static_cast<std::uint16_t>(value.numerator),
          Lanes{} + static_cast<std::uint16_t>(value.denominator)};
}

/// A value with the part that makes it, once one is needed.
struct Operand {
  Value value;
  const Part* part = nullptr;
};

struct Pair {
  const Part* first;
  const Part* second;
  /// By move. Empty where the move is illegal.
  std::array<std::optional<Operand>, move_count> results = {};
  Fractions lanes = {};
  Lanes legal = {};
};

class FourCardSearch {
 public:
  FourCardSearch(const Value& target, const Rules& rules, Steps steps, Arena& arena)
      : allowed_(MovePlan::under(rules, false).for_card),
        steps_(steps),
        arena_(arena),
        target_(target) {}

  Ways run(std::span<const Number> numbers) {
    deal({numbers[0], numbers[1], numbers[2], numbers[3]});
    for (const auto& [first, second, third, fourth] : pairings) {
      // Of several choices of equal cards, only the first is taken.
      if (first > 0 && same(first, first - 1)) continue;
      if (second > first + 1 && same(second, second - 1)) continue;
      Pair pair = pair_of(cards_[first], cards_[second]);
      try_one_by_one(pair, cards_[third], cards_[fourth]);
      if (!same(third, fourth)) try_one_by_one(pair, cards_[fourth], cards_[third]);
      // Two pairs are tried once, with the larger pair first.
      if (first == 0 && (!same(0, third) || second < fourth)) {
        try_two_pairs(pair, pair_of(cards_[third], cards_[fourth]));
      }
    }
    if (endings_ == nullptr) return {};
    found_.roots.push_back(add_part(target_, endings_, way_count_, 4));
    return std::move(found_);
  }

 private:
  [[gnu::flatten]] void deal(std::array<Number, 4> cards) {
    // Any order serves that keeps equal cards together, and whole ones descend.
    std::ranges::sort(cards, std::greater{}, [](const Number& card) {
      return std::pair(static_cast<std::int64_t>(card.numerator()),
                       static_cast<std::int64_t>(card.denominator()));
    });
    std::ranges::transform(cards, cards_.begin(), [this](const Number& card) {
      return Operand{*domain_.from_number(card), found_.add(card, nullptr, 1, 1, arena_)};
    });
  }

  bool same(std::size_t first, std::size_t second) const {
    return cards_[first].part->value == cards_[second].part->value;
  }

  std::optional<Value> work_out(const Value& x, Move move, const Value& y) const {
    Value result = {};
    const auto plays = [&](auto which) { return play<which()>(domain_, y, x, result); };
    const bool legal = allowed_.has(move) && any_move(move, plays) &&
                       (has_fractions(steps_) ||
                        SmallFractions::whole_between(
                            result, steps_ == Steps::positive ? 1 : INT64_MIN, INT64_MAX));
    return legal ? std::optional(result) : std::nullopt;
  }

  bool makes_target(const Value& x, Move move, const Value& y) const {
    const auto result = work_out(x, move, y);
    return result && !SmallFractions::holds_another(*result, target_);
  }

  [[gnu::flatten]] Pair pair_of(const Operand& first, const Operand& second) const {
    Pair pair = {first.part, second.part};
#pragma GCC unroll 6
    for (std::size_t lane = 0; lane < move_count; ++lane) {
      const auto value = work_out(first.value, lane_moves[lane], second.value);
      if (!value) continue;
      pair.results[lane] = Operand{*value};
      pair.lanes.top[lane] = static_cast<std::uint16_t>(value->numerator);
      pair.lanes.bottom[lane] = static_cast<std::uint16_t>(value->denominator);
      pair.legal[lane] = UINT16_MAX;
    }
    return pair;
  }

  /// Calls `found(lane, move)` wherever that move might take the lane's value to the target.
  template <typename Found>
  static void sieve(const Fractions& made, Lanes legal, const Outcomes& needed, Found found) {
    Lanes hits = {};
#pragma GCC unroll 6
    for (std::size_t move = 0; move < move_count; ++move) {
      const auto bit = static_cast<std::uint16_t>(1U << move);
      hits |= std::bit_cast<Lanes>(may_equal(made, needed[undoing[move]])) & bit;
    }
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(hits & legal);
    static_assert(std::endian::native == std::endian::little);
    // A lane uses only its low byte, so the two halves fit one word.
    for (std::uint64_t bits = halves[0] | halves[1] << 8U; bits != 0; bits &= bits - 1) {
      const auto bit = static_cast<std::size_t>(std::countr_zero(bits));
      found(bit / 16 + (bit & 8U) / 2, lane_moves[bit % 8]);
    }
  }

  [[gnu::flatten]] void try_one_by_one(Pair& pair, const Operand& third, const Operand& last) {
    const Outcomes needed = each_move(in_every_lane(target_), in_every_lane(last.value));
    const Outcomes triples = each_move(pair.lanes, in_every_lane(third.value));
    for (std::size_t middle = 0; middle < move_count; ++middle) {
      sieve(triples[middle], pair.legal, needed, [&](std::size_t lane, Move ending) {
        const auto triple = work_out(pair.results[lane]->value, lane_moves[middle], third.value);
        if (!triple || !makes_target(*triple, ending, last.value)) return;
        const Join* step = join(part_of(pair, lane), lane_moves[middle], third.part);
        add_ending(add_part(*triple, step, 1, 3), ending, last.part);
      });
    }
  }

  [[gnu::flatten]] void try_two_pairs(Pair& pair, Pair other) {
    for (std::size_t move = 0; move < move_count; ++move) {
      const std::optional<Operand>& last = other.results[move];
      if (!last) continue;
      const Outcomes needed = each_move(in_every_lane(target_), in_every_lane(last->value));
      sieve(pair.lanes, pair.legal, needed, [&](std::size_t lane, Move ending) {
        if (!makes_target(pair.results[lane]->value, ending, last->value)) return;
        const Part* left = part_of(pair, lane);
        add_ending(left, ending, part_of(other, move));
      });
    }
  }

  const Part* part_of(Pair& pair, std::size_t lane) {
    Operand& result = *pair.results[lane];
    if (result.part == nullptr) {
      result.part = add_part(result.value, join(pair.first, lane_moves[lane], pair.second), 1, 2);
    }
    return result.part;
  }

  const Join* join(const Part* x, Move move, const Part* y, const Join* next = nullptr) {
    if (puts_a_first(move)) std::swap(x, y);
    return arena_.keep(Join{x, y, next, operator_of(move)});
  }

  void add_ending(const Part* x, Move move, const Part* y) {
    endings_ = join(x, move, y, endings_);
    ++way_count_;
  }

  const Part* add_part(const Value& value, const Join* joins, double ways, std::uint32_t cards) {
    return found_.add(SmallFractions::to_number(value), joins, ways, cards, arena_);
  }

  Moves allowed_;
  Steps steps_;
  SmallFractions domain_{has_negatives(steps_)};
  Arena& arena_;
  Value target_;
  Ways found_;
  std::array<Operand, 4> cards_ = {};
  const Join* endings_ = nullptr;
  double way_count_ = 0;
};

}  // namespace

std::optional<Ways> four_card_ways(const Puzzle& puzzle, const Rules& rules, Arena& arena) {
  const Steps steps = steps_needed(rules, puzzle.numbers, puzzle.target);
  const auto target = SmallFractions(has_negatives(steps)).from_number(puzzle.target);
  const bool suits = puzzle.numbers.size() == 4 && suits_fast_kernels(rules) &&
                     rules.use == Use::all && rules.order == Order::any && target &&
                     target->numerator != 0 &&
                     bound_of(puzzle.numbers, Steps::fractions) <= SmallFractions::largest;
  if (!suits) return std::nullopt;
  return FourCardSearch(*target, rules, steps, arena).run(puzzle.numbers);
}

}  // namespace twentyfour::detail
