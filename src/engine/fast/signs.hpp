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
    for (const bool inverted : {false, true}) {
      for (std::size_t index = hand.size(); index-- > 0;) {
        if (((inverted ? signing.inverted : signing.plain) >> index & 1) == 0) continue;
        members_.push_back({Expression(hand.cards()[index]), inverted});
      }
    }
  }

  /// a+b-c-d. A product that would pass 128 bits divides early.
  std::optional<Expression> chain() { return grow(take(members_.begin())); }

  /// With only - the first card, less the value, is what is taken from it, and so it is with /.
  bool find_leader(const Number& value) {
    const auto leader = std::ranges::find_if(members_, [&](const Member& member) {
      return !member.inverted && legal_step(steps_, member.tree.value(), family_.inverse, value);
    });
    if (leader != members_.end()) std::iter_swap(members_.begin(), leader);
    return leader != members_.end();
  }

  /// a-(c-b)-d: each plain card but the leader is paired off with an inverted one.
  std::optional<Expression> nest() {
    Expression leader = take(members_.begin());
    while (pair_off(true) || pair_off(false)) {
    }
    for (Member& member : members_) member.inverted = true;
    return grow(std::move(leader));
  }

 private:
  struct Member {
    Expression tree;
    bool inverted;
  };

  Expression take(std::vector<Member>::iterator member) {
    Expression tree = std::move(member->tree);
    members_.erase(member);
    return tree;
  }

  std::optional<Expression> grow(Expression tree) {
    const auto op_for = [this](const Member& member) {
      return member.inverted ? family_.inverse : family_.plain;
    };
    while (!members_.empty()) {
      const auto next = std::ranges::find_if(members_, [&](const Member& member) {
        return legal_step(steps_, tree.value(), op_for(member), member.tree.value()).has_value();
      });
      if (next == members_.end()) return std::nullopt;
      const Operator op = op_for(*next);
      tree = Expression(std::move(tree), op, take(next));
    }
    return tree;
  }

  bool pair_off(bool inverted_first) {
    for (Member& first : members_) {
      if (first.inverted != inverted_first) continue;
      const auto second = std::ranges::find_if(members_, [&](const Member& member) {
        return member.inverted != inverted_first &&
               legal_step(steps_, first.tree.value(), family_.inverse, member.tree.value());
      });
      if (second == members_.end()) continue;
      first.tree = Expression(std::move(first.tree), family_.inverse, second->tree);
      members_.erase(second);
      return true;
    }
    return false;
  }

  Family family_;
  Steps steps_;
  std::vector<Member> members_;
};

class Signs {
 public:
  /// The complete search for a value with exactly these cards.
  using Search = std::function<std::optional<Expression>(const Number&, CardSet, Steps)>;

  Signs(const Hand& hand, const Rules& rules, Family family, Search search, Budget& budget)
      : hand_(hand),
        rules_(rules),
        family_(family),
        search_(std::move(search)),
        meter_(budget),
        signings_(hand, rules, family, is_free(), budget) {}

  /// An expression for `value` with exactly `count` cards.
  std::optional<Expression> find(const Number& value, std::size_t count, Steps steps) {
    if (value == 0 && !family_.is_sum()) {
      if (!makes_zero_product(count)) return std::nullopt;
      return count == 1 ? Expression(value) : search_(value, hand_.all(), steps);
    }
    return rules_.order == Order::given ? find_in_order(value, count, steps)
                                        : find_in_any_order(value, count, steps);
  }

  /// Whether `sweep` is quicker than the complete search's. In a given order that has few cuts to
  /// try, and so does better wherever each signing would need it.
  bool sweeps(Steps steps) const { return rules_.order == Order::any || decides(steps); }

  /// Reports the whole values that `count` cards make, and keeps `window` as the sink narrows it.
  void sweep(Window& window, std::size_t count, Steps steps, const Sink& sink) {
    if (!family_.is_sum() && window.holds(Int128{0}) && makes_zero_product(count)) window = sink(0);
    if (window.empty()) return;
    Signings::Stretch stretch = signings_.stretch_of(window);
    std::set<Number> asked;
    signings_.any(stretch, count, true, [&](Signing signing, const Number& value) {
      if (!value.is_whole() || !window.holds(value.numerator()) || !allows(steps, value) ||
          !can_be_written(signing))
        return false;
      if (!decides(steps) && (!asked.insert(value).second || !find(value, count, steps)))
        return false;
      const Window before = std::exchange(window, sink(value.numerator()));
      if (window != before) stretch = signings_.stretch_of(window);
      return window.empty();
    });
  }

 private:
  bool is_free() const {
    return rules_.order == Order::any && rules_.operators.allows(family_.plain);
  }

  /// Whether each signing that can be written at all has a legal tree, if its value is legal.
  bool decides(Steps steps) const {
    return is_free() || !rules_.operators.allows(family_.inverse) ||
           (family_.is_sum() ? has_negatives(steps) : has_fractions(steps));
  }

  /// The card written first is plain. With only - or only /, the second is inverted.
  bool can_be_written(Signing signing) const {
    const unsigned cards = signing.cards();
    const unsigned rest = cards & (cards - 1);
    const bool given = rules_.order == Order::given;
    const unsigned may_be_first = given ? lowest_card(cards) : cards;
    const unsigned may_be_second = given ? lowest_card(rest) : cards;
    return (signing.plain & may_be_first) != 0 &&
           (rest == 0 || rules_.operators.allows(family_.plain) ||
            (signing.inverted & may_be_second) != 0);
  }

  /// Only a card of 0 does, and with only / it must come first and be the only one.
  bool makes_zero_product(std::size_t count) const {
    const auto zeros = std::ranges::count(hand_.cards(), Number(0));
    if (zeros == 0 || count == 1 || rules_.operators.multiply) return zeros > 0;
    return count == hand_.size() && zeros == 1 &&
           (rules_.order == Order::any || hand_.cards()[0] == 0);
  }

  /// Visits the signings that are worth `value` and can be written, until `visit` returns true.
  bool any_worth(const Number& value, std::size_t count,
                 const std::function<bool(Signing)>& visit) {
    const auto try_signing = [&](Signing signing, const Number& made) {
      meter_.spend(64);
      return made == value && can_be_written(signing) && visit(signing);
    };
    return signings_.any(signings_.stretch_at(value), count, false, try_signing);
  }

  std::optional<Expression> find_in_order(const Number& value, std::size_t count, Steps steps) {
    std::optional<Expression> found;
    std::set<CardSet> searched;
    any_worth(value, count, [&](Signing signing) {
      if (searched.insert(signing.cards()).second) found = search_(value, signing.cards(), steps);
      return found.has_value();
    });
    return found;
  }

  std::optional<Expression> find_in_any_order(const Number& value, std::size_t count, Steps steps) {
    const bool nests = count > 1 && !is_free();
    std::optional<Expression> found;
    std::set<CardSet> undecided;
    const bool built = any_worth(value, count, [&](Signing signing) {
      TreeBuilder builder(hand_, signing, family_, steps);
      if (nests && !builder.find_leader(value)) return false;
      undecided.insert(hand_.canonical(signing.cards()));
      found = nests ? builder.nest() : builder.chain();
      return found && found->value() == value;
    });
    if (built) return found;
    for (const CardSet set : undecided) {
      if (auto searched = search_(value, set, steps)) return searched;
    }
    return std::nullopt;
  }

  const Hand& hand_;
  const Rules& rules_;
  Family family_;
  Search search_;
  Meter meter_;
  Signings signings_;
};

}  // namespace twentyfour::detail
