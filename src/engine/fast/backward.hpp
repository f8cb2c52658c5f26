#pragma once

#include <algorithm>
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

/// One thread's search. Whatever says "yes" has also appended the expression to `tokens()`.
template <typename Domain>
class Backward {
 public:
  using Value = typename Domain::Value;

  Backward(Subsets<Domain>& subsets, Worker<Domain>& worker) : subsets_(subsets), worker_(worker) {
    tokens_.reserve(2 * subsets.hand().size());
  }

  Tokens& tokens() { return tokens_; }

  /// Makes this search give up, and say "no", once `winner` is below `rank`.
  void yield_to(const std::atomic<std::size_t>& winner, std::size_t rank) {
    winner_ = &winner;
    rank_ = rank;
  }

  bool make(CardSet set, const Value value) {
    if (is_one_card(set)) return make_card(set, value);
    if (!Domain::within(value, subsets_.bound(set))) return false;
    const auto* filter = subsets_.filter_if_worthwhile(set, worker_);
    if (filter != nullptr && !filter->may_contain(value)) return false;
    if (winner_ != nullptr && winner_->load(std::memory_order_relaxed) < rank_) return false;
    std::uint64_t effort = 0;
    for (const Cut& cut : subsets_.cuts(set, worker_)) {
      const Table<Domain>& small = subsets_.table(cut.small, worker_);
      if (make_across(cut, small, value)) return true;
      effort += small.size();
    }
    subsets_.add_effort(set, effort);
    return false;
  }

  /// `small` is the table of the smaller side.
  [[gnu::always_inline]] bool make_across(const Cut& cut, const Table<Domain>& small,
                                          const Value value) {
    const auto values = small.values();
    const Filter<Domain>* large = subsets_.filter_if_built(cut.large);
    worker_.tabulator.meter().spend(4 * values.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
      if (large != nullptr && !may_lead_to(*large, values[index], value)) continue;
      if (make_with(cut, values[index], small.moves_for(index, subsets_.plan(cut)), value))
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
      if (low <= 0 || domain_.lowest() < 0) return true;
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
    if (zero_absorbs<Domain>(a, value) && absorb(cut, a, moves)) return true;
    const Filter<Domain>* large = subsets_.filter_if_built(cut.large);
    return any_move(moves, [&](auto move) {
      Value b = {};
      return undo<move()>(domain_, a, value, b) && (large == nullptr || large->may_contain(b)) &&
             make(cut.large, b) && finish(cut, a, move());
    });
  }

  bool make_card(CardSet card, const Value& value) {
    if (Domain::holds_another(subsets_.table(card, worker_).values().front(), value)) return false;
    tokens_.emplace_back(subsets_.hand().first_card_of(card));
    return true;
  }

  /// Adds `a` and the operator, once the tokens of the larger side are in place.
  [[gnu::noinline]] bool finish(const Cut& cut, const Value& a, Move move) {
    const auto* const winner = std::exchange(winner_, nullptr);
    // A table's own value can be beyond retracing only if a step overflowed 128 bits.
    if (!make(cut.small, a)) throw LimitReached{Limit::overflow};
    winner_ = winner;
    if (puts_a_first(move) || subsets_.plan(cut).a_first) {
      const auto a_start = tokens_.end() - (2 * std::popcount(cut.small) - 1);
      std::rotate(a_start - (2 * std::popcount(cut.large) - 1), a_start, tokens_.end());
    }
    tokens_.emplace_back(operator_of(move));
    return true;
  }

  /// 0*b and 0/b are 0 for any b that the larger side can make at all, bar 0 as a divisor.
  [[gnu::noinline]] bool absorb(const Cut& cut, const Value& zero, Moves moves) {
    if (moves.has(Move::b_times_a) && make_anything(cut, false)) {
      return finish(cut, zero, Move::b_times_a);
    }
    return moves.has(Move::a_over_b) && make_anything(cut, true) &&
           finish(cut, zero, Move::a_over_b);
  }

  bool make_anything(const Cut& cut, bool not_zero) {
    const CardSet set = cut.large;
    for (const Move move : {Move::b_plus_a, Move::b_times_a}) {
      if (subsets_.plan(cut).for_card.has(move) && make_chain(set, operator_of(move), not_zero))
        return true;
    }
    const auto values = subsets_.table(set, worker_).values();
    return std::any_of(values.begin(), values.end(), [&](const Value& value) {
      return !(not_zero && Domain::is_zero(value)) && make(set, value);
    });
  }

  /// Joins the cards from left to right with + or *, which spares a large set its table.
  bool make_chain(CardSet set, Operator op, bool not_zero) {
    const std::size_t start = tokens_.size();
    std::optional<Number> total = subsets_.hand().first_card_of(set);
    tokens_.emplace_back(*total);
    for (unsigned rest = set & (set - 1U); rest != 0 && total; rest &= rest - 1) {
      const Number& card = subsets_.hand().first_card_of(rest);
      total = calculate(*total, op, card);
      tokens_.insert(tokens_.end(), {card, op});
    }
    if (total && !(not_zero && *total == 0)) return true;
    tokens_.resize(start);
    return false;
  }

  Subsets<Domain>& subsets_;
  Worker<Domain>& worker_;
  const Domain domain_ = subsets_.domain();
  Tokens tokens_;
  const std::atomic<std::size_t>* winner_ = nullptr;
  std::size_t rank_ = 0;
};

}  // namespace twentyfour::detail
