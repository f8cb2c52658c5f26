// Every tree of four cards starts with a pair, whose six results fit the lanes of one vector. The
// trees are screened in wrapping 16-bit arithmetic: fractions that are equal are still equal modulo
// 2^16, so no way is missed, and the few trees that pass are then worked out exactly.

#include "solutions/four_cards.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>

#include "solutions/values.hpp"

namespace twentyfour::detail {
namespace {

using Lanes [[gnu::vector_size(16)]] = std::uint16_t;

struct Fractions {
  Lanes top;
  Lanes bottom;
};

/// A way to combine x with y.
struct Move {
  Operator op;
  bool swapped;
};

constexpr std::size_t move_count = 6;
constexpr std::array<Move, move_count> moves = {{{Operator::add, false},
                                                 {Operator::subtract, false},
                                                 {Operator::multiply, false},
                                                 {Operator::divide, false},
                                                 {Operator::subtract, true},
                                                 {Operator::divide, true}}};
/// If moves[i] takes x and y to z, then moves[undoing[i]] takes z and y back to x.
constexpr std::array<std::size_t, move_count> undoing = {1, 0, 3, 2, 4, 5};

using Results = std::array<Fractions, move_count>;

Results each_move(const Fractions& x, const Fractions& y) {
  const Lanes left = x.top * y.bottom;
  const Lanes right = y.top * x.bottom;
  const Lanes bottom = x.bottom * y.bottom;
  return {{{left + right, bottom},
           {left - right, bottom},
           {x.top * y.top, bottom},
           {left, right},
           {right - left, bottom},
           {right, left}}};
}

Fractions in_every_lane(const LooseValue& value) {
  return {Lanes{} + static_cast<std::uint16_t>(value.top()),
          Lanes{} + static_cast<std::uint16_t>(value.bottom())};
}

/// A value with the part that makes it, once one is needed.
struct Operand {
  LooseValue value;
  const Part* part = nullptr;
};

struct Pair {
  const Operand* first;
  const Operand* second;
  /// By move. Empty where the move is illegal.
  std::array<std::optional<Operand>, move_count> results = {};
  Fractions lanes = {};
  Lanes legal = {};
};

class FourCardSearch {
 public:
  FourCardSearch(const Puzzle& puzzle, const Rules& rules, Arena& arena)
      : operators_(rules.operators),
        step_rule_(puzzle, rules),
        arena_(arena),
        target_(puzzle.target),
        cards_(deal(puzzle.numbers)) {}

  Ways run() {
    // Of several choices of equal cards, only the first is taken.
    for (std::size_t first = 0; first < 4; ++first) {
      for (std::size_t second = first + 1; second < 4; ++second) {
        if ((first > 0 && same(first, first - 1)) ||
            (second > first + 1 && same(second, second - 1))) {
          continue;
        }
        const unsigned rest = 15U ^ (1U << first) ^ (1U << second);
        start_with(first, second, static_cast<std::size_t>(std::countr_zero(rest)),
                   static_cast<std::size_t>(std::bit_width(rest)) - 1);
      }
    }
    if (endings_ == nullptr) return {};
    add_part(target_, endings_, way_count_, 4);
    return {parts_.items(), parts_.items().last(1), Coverage::whole};
  }

 private:
  std::array<Operand, 4> deal(std::span<const Number> numbers) {
    std::array<std::int64_t, 4> sizes = {};
    std::transform(numbers.begin(), numbers.end(), sizes.begin(),
                   [](const Number& card) { return static_cast<std::int64_t>(card.numerator()); });
    std::sort(sizes.begin(), sizes.end(), std::greater{});
    const auto card = [this](std::int64_t size) {
      return Operand{LooseValue(size), add_part(LooseValue(size), nullptr, 1, 1)};
    };
    return {card(sizes[0]), card(sizes[1]), card(sizes[2]), card(sizes[3])};
  }

  bool same(std::size_t first, std::size_t second) const {
    return cards_[first].value.top() == cards_[second].value.top();
  }

  void start_with(std::size_t first, std::size_t second, std::size_t third, std::size_t fourth) {
    Pair pair = pair_of(cards_[first], cards_[second]);
    try_one_by_one(pair, cards_[third], cards_[fourth]);
    if (!same(third, fourth)) try_one_by_one(pair, cards_[fourth], cards_[third]);
    // Two pairs are tried once, with the larger pair first.
    if (first == 0 && (!same(0, third) || second < fourth)) {
      Pair other = pair_of(cards_[third], cards_[fourth]);
      try_two_pairs(pair, other);
    }
  }

  std::optional<LooseValue> work_out(const LooseValue& x, Move move, const LooseValue& y) const {
    const LooseValue& right = move.swapped ? x : y;
    if (!operators_.allows(move.op) || (move.op == Operator::divide && right.is_zero())) return {};
    const auto result = (move.swapped ? y : x).apply(move.op, right);
    return step_rule_.allows(*result) ? result : std::nullopt;
  }

  [[gnu::flatten]] Pair pair_of(const Operand& first, const Operand& second) const {
    Pair pair = {&first, &second};
#pragma GCC unroll 6
    for (std::size_t lane = 0; lane < move_count; ++lane) {
      const auto value = work_out(first.value, moves[lane], second.value);
      if (!value) continue;
      pair.results[lane] = Operand{*value};
      pair.lanes.top[lane] = static_cast<std::uint16_t>(value->top());
      pair.lanes.bottom[lane] = static_cast<std::uint16_t>(value->bottom());
      pair.legal[lane] = UINT16_MAX;
    }
    return pair;
  }

  /// Calls `found(lane, move)` wherever that move might take the lane's value to the target.
  template <typename Found>
  static void screen(const Fractions& made, Lanes legal, const Results& needed, Found found) {
    Lanes hits = {};
#pragma GCC unroll 6
    for (std::size_t move = 0; move < move_count; ++move) {
      const Fractions& need = needed[undoing[move]];
      const auto bit = static_cast<std::uint16_t>(1U << move);
      hits |= std::bit_cast<Lanes>(made.top * need.bottom == need.top * made.bottom) & bit;
    }
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(hits & legal);
    static_assert(std::endian::native == std::endian::little);
    // A lane uses only its low byte, so the two halves fit one word.
    for (std::uint64_t bits = halves[0] | halves[1] << 8U; bits != 0; bits &= bits - 1) {
      const auto bit = static_cast<std::size_t>(std::countr_zero(bits));
      found(bit / 16 + (bit & 8U) / 2, moves[bit % 8]);
    }
  }

  Results needed_beside(const Operand& last) const {
    return each_move(in_every_lane(target_), in_every_lane(last.value));
  }

  void try_one_by_one(Pair& pair, const Operand& third, const Operand& last) {
    const Results needed = needed_beside(last);
    const Results triples = each_move(pair.lanes, in_every_lane(third.value));
    for (std::size_t middle = 0; middle < move_count; ++middle) {
      screen(triples[middle], pair.legal, needed, [&](std::size_t lane, Move ending) {
        const auto triple = work_out(pair.results[lane]->value, moves[middle], third.value);
        if (!triple || work_out(*triple, ending, last.value) != target_) return;
        const Join* step = join(part_of(pair, lane), moves[middle], third.part, nullptr);
        add_ending(add_part(*triple, step, 1, 3), ending, last.part);
      });
    }
  }

  void try_two_pairs(Pair& pair, Pair& other) {
    for (std::size_t move = 0; move < move_count; ++move) {
      const std::optional<Operand>& last = other.results[move];
      if (!last) continue;
      screen(pair.lanes, pair.legal, needed_beside(*last), [&](std::size_t lane, Move ending) {
        if (work_out(pair.results[lane]->value, ending, last->value) != target_) return;
        const Part* left = part_of(pair, lane);
        add_ending(left, ending, part_of(other, move));
      });
    }
  }

  const Part* part_of(Pair& pair, std::size_t lane) {
    Operand& result = *pair.results[lane];
    if (result.part == nullptr) {
      result.part = add_part(result.value,
                             join(pair.first->part, moves[lane], pair.second->part, nullptr), 1, 2);
    }
    return result.part;
  }

  const Join* join(const Part* x, Move move, const Part* y, const Join* next) {
    return std::construct_at(arena_.allocate<Join>(1),
                             Join{move.swapped ? y : x, move.swapped ? x : y, next, move.op});
  }

  void add_ending(const Part* x, Move move, const Part* y) {
    endings_ = join(x, move, y, endings_);
    ++way_count_;
  }

  const Part* add_part(const LooseValue& value, const Join* joins, double ways, int cards) {
    return parts_.add(value.number(), joins, ways, cards, arena_);
  }

  Operators operators_;
  StepRule step_rule_;
  Arena& arena_;
  LooseValue target_;
  PartList parts_;
  std::array<Operand, 4> cards_;
  const Join* endings_ = nullptr;
  double way_count_ = 0;
};

}  // namespace

bool is_four_card_puzzle(const Puzzle& puzzle, const Rules& rules) {
  return puzzle.numbers.size() == 4 && rules.use == Use::all && rules.order == Order::any &&
         puzzle.target != 0 && LooseValue::suits(puzzle);
}

Ways four_card_ways(const Puzzle& puzzle, const Rules& rules, Arena& arena) {
  return FourCardSearch(puzzle, rules, arena).run();
}

}  // namespace twentyfour::detail
