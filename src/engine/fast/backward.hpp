#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <optional>
#include <utility>

#include "engine/tables/subsets.hpp"
#include "expression/regroup.hpp"

// The backward search. To make v from a set, take each cut and each value a of its smaller side,
// undo each move to find the one b that would give v, and ask whether the larger side makes b.
// Every expression has a last operation and so belongs to some cut, and undoing a move loses no
// b except where a zero absorbs them all, which is handled apart. So "no" is a proof.
namespace twentyfour::detail {

/// One thread's search. Whatever says "yes" has also appended the expression to `tokens`.
template <typename Domain>
struct Backward {
  using Value = typename Domain::Value;

  Subsets<Domain>& subsets;
  Worker<Domain>& worker;
  /// The search gives up, and says "no", once `winner` is below `rank`.
  const std::atomic<std::size_t>* winner = nullptr;
  std::size_t rank = 0;
  const Domain domain = subsets.domain();
  Tokens tokens = {};

  bool make(CardSet set, const Value value) {
    if (is_one_card(set)) return make_card(set, value);
    if (!Domain::within(value, subsets.bound(set))) return false;
    const auto* filter = subsets.filter_if_worthwhile(set, worker);
    if (filter != nullptr && !filter->may_contain(value)) return false;
    if (winner != nullptr && winner->load(std::memory_order_relaxed) < rank) return false;
    std::uint64_t effort = 0;
    for (const Cut& cut : subsets.cuts(set, worker)) {
      const Table<Domain>& small = subsets.table(cut.small, worker);
      if (make_across(cut, small, value)) return true;
      effort += small.size();
    }
    subsets.add_effort(set, effort);
    return false;
  }

  /// `small` is the table of the smaller side.
  [[gnu::always_inline]] bool make_across(const Cut& cut, const Table<Domain>& small,
                                          const Value value) {
    const auto values = small.values();
    const Filter<Domain>* large = subsets.filter_if_built(cut.large);
    worker.tabulator.meter().spend(4 * values.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
      if (large != nullptr && !may_lead_to(*large, values[index], value)) continue;
      if (make_with(cut, values[index], small.moves_for(index, subsets.plan(cut)), value))
        return true;
    }
    return false;
  }

 private:
  /// A first look, where whole numbers are not negative, at every b that any move could need.
  /// Looking up all four costs less than the branches that would choose among them.
  [[gnu::always_inline]] bool may_lead_to(const Filter<Domain>& large, const Value a,
                                          const Value value) const {
    if constexpr (std::is_integral_v<Value>) {
      const Value low = std::min(a, value);
      const Value high = std::max(a, value);
      if (low <= 0 || domain.lowest() < 0) return true;
      // Unsigned, because an overflow is harmless: it stands for a b that cannot be made.
      const auto x = static_cast<std::uint64_t>(a);
      const auto y = static_cast<std::uint64_t>(value);
      const Value quotient = Domain::quotient(high, low);
      bool maybe = quotient * low == high;
      maybe &= large.may_contain(quotient);
      maybe |= large.may_contain(high - low);
      maybe |= large.may_contain(static_cast<Value>(x + y));
      maybe |= large.may_contain(static_cast<Value>(x * y));
      return maybe;
    }
    return true;
  }

  bool make_with(const Cut& cut, const Value a, Moves moves, const Value value) {
    if (Domain::is_zero(a) && Domain::is_zero(value) && absorb(cut, a, moves)) return true;
    const Filter<Domain>* large = subsets.filter_if_built(cut.large);
    return any_move(moves, [&](auto move) {
      Value b = {};
      return undo<move()>(domain, a, value, b) && (large == nullptr || large->may_contain(b)) &&
             make(cut.large, b) && finish(cut, a, move());
    });
  }

  bool make_card(CardSet card, const Value& value) {
    if (Domain::holds_another(subsets.table(card, worker).values().front(), value)) return false;
    tokens.emplace_back(subsets.hand().first_card_of(card));
    return true;
  }

  /// Adds `a` and the operator, once the tokens of the larger side are in place.
  [[gnu::noinline]] bool finish(const Cut& cut, const Value& a, Move move) {
    const auto* const rival = std::exchange(winner, nullptr);
    // A table's own value can be beyond retracing only if a step overflowed 128 bits.
    if (!make(cut.small, a)) throw LimitReached{Limit::overflow};
    winner = rival;
    if (puts_a_first(move) || subsets.plan(cut).a_first) {
      const auto a_start = tokens.end() - (2 * std::popcount(cut.small) - 1);
      std::rotate(a_start - (2 * std::popcount(cut.large) - 1), a_start, tokens.end());
    }
    tokens.emplace_back(operator_of(move));
    return true;
  }

  /// 0*b and 0/b are 0 for any b that the larger side can make at all, bar 0 as a divisor.
  [[gnu::noinline]] bool absorb(const Cut& cut, const Value& zero, Moves moves) {
    return std::ranges::any_of(std::array{Move::b_times_a, Move::a_over_b}, [&](Move move) {
      return moves.has(move) && make_anything(cut, move == Move::a_over_b) &&
             finish(cut, zero, move);
    });
  }

  bool make_anything(const Cut& cut, bool not_zero) {
    const Moves moves = subsets.plan(cut).for_card;
    for (const Move move : {Move::b_plus_a, Move::b_times_a}) {
      if (moves.has(move) && make_chain(cut.large, operator_of(move), not_zero)) return true;
    }
    return std::ranges::any_of(subsets.table(cut.large, worker).values(), [&](const Value& b) {
      return !(not_zero && Domain::is_zero(b)) && make(cut.large, b);
    });
  }

  /// Joins the cards from left to right with + or *, which spares a large set its table.
  bool make_chain(CardSet set, Operator op, bool not_zero) {
    const std::size_t start = tokens.size();
    std::optional<Number> total = subsets.hand().first_card_of(set);
    tokens.emplace_back(*total);
    for (unsigned rest = set & (set - 1U); rest != 0 && total; rest &= rest - 1) {
      const Number& card = subsets.hand().first_card_of(rest);
      total = calculate(*total, op, card);
      tokens.insert(tokens.end(), {card, op});
    }
    if (total && !(not_zero && *total == 0)) return true;
    tokens.resize(start);
    return false;
  }
};

}  // namespace twentyfour::detail
