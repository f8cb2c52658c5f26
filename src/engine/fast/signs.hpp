#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "engine/fast/signings.hpp"
#include "engine/tables/domain.hpp"
#include "twentyfour/expression.hpp"

// Answers for a hand with only + and -, or only * and /. A value that no signing has cannot be
// made. One that a signing has still needs a legal tree, which is nearly always plain to see:
// the plain cards first, and then the inverted ones. Where the rules forbid that, the complete
// search looks for one, but only among the cards of such a signing.
namespace twentyfour::detail {

/// Builds a tree from the cards of one signing, where they may be rearranged.
class TreeBuilder {
 public:
  TreeBuilder(const Hand& hand, Signing signing, Family family, Steps steps)
      : family_(family), steps_(steps) {
    for (std::size_t index = hand.size(); index-- > 0;) {
      if ((signing.plain >> index & 1U) != 0) plain_.emplace_back(hand.cards()[index]);
      if ((signing.inverted >> index & 1U) != 0) inverted_.emplace_back(hand.cards()[index]);
    }
  }

  /// With only - the first card, less the value, is what is taken from it, and so it is with /.
  bool find_leader(const Number& value) {
    const auto leader = std::ranges::find_if(plain_, [&](const Expression& card) {
      return legal_step(steps_, card.value(), family_.inverse, value).has_value();
    });
    if (leader != plain_.end()) std::iter_swap(plain_.begin(), leader);
    return leader != plain_.end();
  }

  /// A chain is a+b-c-d, and a product that would pass 128 bits divides early. If it `nests`, each
  /// plain card but the leader is first paired off with an inverted one: a-(c-b)-d.
  std::optional<Expression> build(bool nests) {
    Expression tree = std::move(plain_.front());
    plain_.erase(plain_.begin());
    while (nests && (pair_off(inverted_, plain_) || pair_off(plain_, inverted_))) {
    }
    const Operator op = nests ? family_.inverse : family_.plain;
    while (!plain_.empty() || !inverted_.empty()) {
      if (!attach(tree, op, plain_) && !attach(tree, family_.inverse, inverted_))
        return std::nullopt;
    }
    return tree;
  }

 private:
  /// Moves into `tree` the first of the parts that makes a legal step with it.
  bool attach(Expression& tree, Operator op, std::vector<Expression>& parts) const {
    for (auto part = parts.begin(); part != parts.end(); ++part) {
      if (!legal_step(steps_, tree.value(), op, part->value())) continue;
      tree = Expression(std::move(tree), op, *part);
      parts.erase(part);
      return true;
    }
    return false;
  }

  bool pair_off(std::vector<Expression>& firsts, std::vector<Expression>& seconds) const {
    return std::ranges::any_of(
        firsts, [&](Expression& first) { return attach(first, family_.inverse, seconds); });
  }

  Family family_;
  Steps steps_;
  std::vector<Expression> plain_;
  std::vector<Expression> inverted_;
};

/// The signings of a hand, and the trees that go with them.
struct Signs : Signings {
  /// The complete search for a value with exactly these cards.
  std::function<std::optional<Expression>(const Number&, CardSet, Steps)> search;

  /// An expression for `value` with exactly `count` cards.
  std::optional<Expression> find(const Number& value, std::size_t count, Steps steps) {
    if (value == 0 && !family.is_sum()) {
      if (!makes_zero_product(count)) return std::nullopt;
      return count == 1 ? Expression(value) : search(value, hand.all(), steps);
    }
    return find_by_signings(value, count, steps);
  }

  /// Whether `sweep` is quicker than the complete search's. In a given order that has few cuts to
  /// try, and so does better wherever each signing would need it.
  bool sweeps(Steps steps) const { return rules.order == Order::any || decides(steps); }

  /// Reports the whole values that `count` cards make, and keeps `window` as the sink narrows it.
  void sweep(Window& window, std::size_t count, Steps steps, const Sink& sink) {
    if (!family.is_sum() && window.holds(Int128{0}) && makes_zero_product(count)) window = sink(0);
    if (window.empty()) return;
    Stretch stretch = stretch_of(window);
    std::set<Number> asked;
    any(stretch, count, true, [&](Signing signing, const Number& value) {
      if (!value.is_whole() || !window.holds(value.numerator()) || !allows(steps, value) ||
          !can_be_written(signing))
        return false;
      if (!decides(steps) && (!asked.insert(value).second || !find(value, count, steps)))
        return false;
      const Window before = std::exchange(window, sink(value.numerator()));
      if (window != before) stretch = stretch_of(window);
      return window.empty();
    });
  }

 private:
  /// Whether each signing that can be written at all has a legal tree, if its value is legal.
  bool decides(Steps steps) const {
    return is_free() || !rules.operators.allows(family.inverse) ||
           (family.is_sum() ? has_negatives(steps) : has_fractions(steps));
  }

  /// The card written first is plain. With only - or only /, the second is inverted.
  bool can_be_written(Signing signing) const {
    const unsigned cards = signing.cards();
    const unsigned rest = cards & (cards - 1);
    const bool given = rules.order == Order::given;
    const unsigned may_be_first = given ? lowest_card(cards) : cards;
    const unsigned may_be_second = given ? lowest_card(rest) : cards;
    return (signing.plain & may_be_first) != 0 &&
           (rest == 0 || rules.operators.allows(family.plain) ||
            (signing.inverted & may_be_second) != 0);
  }

  /// Only a card of 0 does, and with only / it must come first and be the only one.
  bool makes_zero_product(std::size_t count) const {
    const auto zeros = std::ranges::count(hand.cards(), Number(0));
    if (zeros == 0 || count == 1 || rules.operators.multiply) return zeros > 0;
    return count == hand.size() && zeros == 1 &&
           (rules.order == Order::any || hand.cards()[0] == 0);
  }

  /// A given order needs the search at once. In any order it waits until no tree could be built.
  std::optional<Expression> find_by_signings(const Number& value, std::size_t count, Steps steps) {
    const bool given = rules.order == Order::given;
    const bool nests = count > 1 && !is_free();
    std::optional<Expression> found;
    std::set<CardSet> sets;
    const auto try_signing = [&](Signing signing, const Number& made) {
      meter.spend(64);
      if (made != value || !can_be_written(signing)) return false;
      if (given) {
        if (sets.insert(signing.cards()).second) found = search(value, signing.cards(), steps);
        return found.has_value();
      }
      TreeBuilder builder(hand, signing, family, steps);
      if (nests && !builder.find_leader(value)) return false;
      sets.insert(hand.canonical(signing.cards()));
      found = builder.build(nests);
      return found && found->value() == value;
    };
    if (any(stretch_at(value), count, false, try_signing) || given) return found;
    for (const CardSet set : sets) {
      if (auto searched = search(value, set, steps)) return searched;
    }
    return std::nullopt;
  }
};

}  // namespace twentyfour::detail
