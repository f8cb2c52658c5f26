#pragma once

#include <cstdint>
#include <type_traits>

#include "twentyfour/rules.hpp"

namespace twentyfour::detail {

/// The ways to join `a`, a value of the smaller side of a cut, to `b`, a value of the larger.
enum class Move : std::uint8_t {
  b_plus_a = 1,
  b_minus_a = 2,
  a_minus_b = 4,
  b_times_a = 8,
  b_over_a = 16,
  a_over_b = 32,
};

/// A set of moves, as the union of their bits.
struct Moves {
  std::uint8_t bits = 0;

  constexpr Moves() = default;
  constexpr Moves(Move move) : bits(static_cast<std::uint8_t>(move)) {}

  constexpr bool has(Move move) const { return !only(move).empty(); }
  constexpr bool empty() const { return bits == 0; }
  constexpr Moves operator|(Moves other) const { return static_cast<Move>(bits | other.bits); }
  constexpr Moves only(Moves other) const { return static_cast<Move>(bits & other.bits); }
  constexpr Moves without(Moves other) const { return static_cast<Move>(bits & ~other.bits); }
};

constexpr Moves operator|(Move left, Move right) { return Moves(left) | right; }

inline constexpr Moves additive_moves = Move::b_plus_a | Move::b_minus_a | Move::a_minus_b;
inline constexpr Moves multiplicative_moves = Move::b_times_a | Move::b_over_a | Move::a_over_b;

constexpr Operator operator_of(Move move) {
  if (move == Move::b_plus_a) return Operator::add;
  if (move == Move::b_times_a) return Operator::multiply;
  return additive_moves.has(move) ? Operator::subtract : Operator::divide;
}

constexpr bool puts_a_first(Move move) { return move == Move::a_minus_b || move == Move::a_over_b; }

template <Move Which>
using MoveConstant = std::integral_constant<Move, Which>;

/// Calls `visit` with each of the moves as a compile-time constant, until it returns true.
/// A product comes first because, of all moves, it leaves the smallest value still to be made.
template <typename Visit>
[[gnu::always_inline]] inline bool any_move(Moves moves, Visit visit) {
  return (moves.has(Move::b_times_a) && visit(MoveConstant<Move::b_times_a>{})) ||
         (moves.has(Move::b_plus_a) && visit(MoveConstant<Move::b_plus_a>{})) ||
         (moves.has(Move::b_minus_a) && visit(MoveConstant<Move::b_minus_a>{})) ||
         (moves.has(Move::a_minus_b) && visit(MoveConstant<Move::a_minus_b>{})) ||
         (moves.has(Move::b_over_a) && visit(MoveConstant<Move::b_over_a>{})) ||
         (moves.has(Move::a_over_b) && visit(MoveConstant<Move::a_over_b>{}));
}

/// The moves worth trying across one cut, by how `a` was made.
///
/// When numbers may be rearranged, b+(x-y) is also (b+x)-y, which another cut finds, so an `a`
/// that is a sum or difference is never added or subtracted. The same holds of b*(x/y). The other
/// grouping is legal under every arithmetic, and docs/internals/search.md goes through the cases.
struct MovePlan {
  Moves for_card;
  Moves for_sum;
  Moves for_product;
  /// Whether `a` must be written on the left even of + and *.
  bool a_first = false;

  /// `a_is_left` matters only when the order is given.
  static constexpr MovePlan under(const Rules& rules, bool a_is_left) {
    const Operators& allowed = rules.operators;
    Moves moves;
    if (allowed.add) moves = moves | Move::b_plus_a;
    if (allowed.subtract) moves = moves | Move::b_minus_a | Move::a_minus_b;
    if (allowed.multiply) moves = moves | Move::b_times_a;
    if (allowed.divide) moves = moves | Move::b_over_a | Move::a_over_b;
    if (rules.order == Order::given) {
      moves = moves.without(a_is_left ? Move::b_minus_a | Move::b_over_a
                                      : Move::a_minus_b | Move::a_over_b);
      return {moves, moves, moves, a_is_left};
    }
    return {moves, allowed.add ? moves.without(Move::b_plus_a | Move::b_minus_a) : moves,
            allowed.multiply ? moves.without(Move::b_times_a | Move::b_over_a) : moves, false};
  }
};

/// Works a move forwards. False if the step is not legal in the domain.
template <Move Which, typename Domain, typename Value>
[[gnu::always_inline]] inline bool play(const Domain& domain, const Value& a, const Value& b,
                                        Value& result) {
  constexpr Operator op = operator_of(Which);
  return puts_a_first(Which) ? domain.template apply<op>(a, b, result)
                             : domain.template apply<op>(b, a, result);
}

/// If a move takes `b` to some result, this one takes that result back to `b`.
constexpr Move inverse_of(Move move) {
  if (move == Move::b_plus_a) return Move::b_minus_a;
  if (move == Move::b_minus_a) return Move::b_plus_a;
  if (move == Move::b_times_a) return Move::b_over_a;
  return move == Move::b_over_a ? Move::b_times_a : move;
}

/// Works a move backwards: finds the one `b` that gives `result`. False if there is none, or if
/// there are many, as when `a` and `result` are both 0 under b*a or a/b.
template <Move Which, typename Domain, typename Value>
bool undo(const Domain& domain, const Value& a, const Value& result, Value& b) {
  if (operator_of(Which) == Operator::divide && Domain::is_zero(a)) return false;
  return play<inverse_of(Which)>(domain, a, result, b);
}

}  // namespace twentyfour::detail
