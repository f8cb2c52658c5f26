#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "base/parallel.hpp"
#include "engine/general/exclusions.hpp"
#include "engine/general/value_tables.hpp"
#include "expression/regroup.hpp"

namespace twentyfour::detail::general {

/// Sorts the leaves, if their order is free, and gives the hand that has a card for each. A card 4
/// and a 4 that was worked out cannot change places, so the hand knows leaves by rank.
inline Hand arrange(std::vector<Leaf>& leaves, Order order) {
  if (order == Order::any) std::sort(leaves.begin(), leaves.end());
  std::vector<Number> ranks;
  ranks.reserve(leaves.size());
  for (const Leaf& leaf : leaves)
    ranks.emplace_back(std::ranges::find(leaves, leaf) - leaves.begin());
  return {ranks, order};
}

/// Answers questions about one hand under any rules. It decides how many cards and which subsets of
/// the rules to try, and keeps its tables from one question to the next. Throws LimitReached.
class GeneralSolver {
 public:
  /// Keeps a reference to `budget`.
  GeneralSolver(std::vector<Leaf> leaves, const Rules& rules, Budget& budget)
      : leaves_(std::move(leaves)),
        hand_(arrange(leaves_, rules.order)),
        order_(rules, leaves_),
        exclusions_(leaves_, rules, budget),
        meter_(budget) {}

  /// The fewest cards, then few extras: the fewest, for up to five cards.
  std::optional<Expression> simplest(const Number& value) {
    return rules_out(value) ? std::nullopt : find(value, {meter_, true, true});
  }

  /// Quicker than `simplest`.
  bool makes(const Number& value) {
    return !rules_out(value) && find(value, {meter_, false, true});
  }

  /// How many values `answer_each` is best given now: one, until threads are worth starting.
  std::size_t values_at_a_time() {
    // Enough that the threads seldom wait for the last of them.
    constexpr std::size_t many = 4096;
    return meter_.spent() > work_worth_threads && widest_tables().suit_threads() ? many : 1;
  }

  /// Fills in an answer, the simplest or any, for each value that can be made. After LimitReached,
  /// those that were found are there.
  void answer_each(std::span<const std::int64_t> values, bool simplest,
                   std::span<std::optional<Expression>> answers) {
    std::vector<std::size_t> open;
    for (std::size_t index = 0; index < values.size(); ++index) {
      if (!rules_out(values[index])) open.push_back(index);
    }
    // For a few values, the threads do better to share each search.
    if (values.size() < 16 || open.empty()) {
      for (const auto index : open) answers[index] = find(values[index], {meter_, simplest, true});
      return;
    }
    // These are made when they are first asked for, which only one thread may do.
    for (std::size_t count = fewest_cards_; count <= hand_.size(); ++count) hand_.sets_of(count);
    for (const RuleSubset& subset : order_.by_extras) tables_for(subset);
    for (const RuleSubset& subset : order_.by_steps) tables_for(subset);
    tables_for(order_.exact);
    Budget& budget = meter_.budget();
    const auto answer = [&](std::size_t task, unsigned /*worker*/) {
      budget.poll();
      Meter meter(budget);
      answers[open[task]] = find(values[open[task]], {meter, simplest});
    };
    run_in_parallel(open.size(), budget.threads(), budget, answer);
  }

  /// Holds every value of the hand.
  Window range() { return exclusions_.range(); }

  /// Once enough has been asked to earn the whole hand its tables, offers `visit` every whole value
  /// that may be made, perhaps many times, and returns true.
  bool list_candidates(const std::function<void(Int128)>& visit) {
    ValueTables& widest = widest_tables();
    // Every other set is a part of this one, so it costs less and has most likely been built.
    if (widest.table_if_worthwhile(hand_.all(), meter_) == nullptr) return false;
    for (std::size_t count = fewest_cards_; count <= hand_.size(); ++count) {
      for (const CardSet set : hand_.sets_of(count)) {
        const CostTable& values = widest.table(set, meter_);
        meter_.spend(values.size());
        for (const Number& value : values.values()) {
          if (value.is_whole()) visit(value.numerator());
          if (value.is_whole() && widest.subset().mirrored) visit(-value.numerator());
        }
      }
    }
    return true;
  }

  /// Whether a step was skipped for passing 128 bits, so that finding nothing proved nothing.
  bool overflowed() { return widest_tables().overflowed(); }

 private:
  ValueTables& tables_for(const RuleSubset& subset) {
    const auto known = std::ranges::find(tables_, subset, &ValueTables::subset);
    return known != tables_.end() ? *known
                                  : tables_.emplace_back(subset, leaves_, hand_, meter_.budget());
  }

  ValueTables& widest_tables() { return tables_for(order_.by_steps.back()); }

  bool rules_out(const Number& value) {
    // Even values that are turned away at once must earn the hand its table, if there are many.
    constexpr std::uint64_t effort_of_a_value = 16;
    meter_.spend(effort_of_a_value);
    widest_tables().add_effort(hand_.all(), effort_of_a_value);
    return exclusions_.rules_out(value);
  }

  std::optional<Expression> find(const Number& value, Searcher searcher) {
    if (!searcher.cheapest) return find_any(value, searcher);
    for (std::size_t count = fewest_cards_; count <= hand_.size(); ++count) {
      if (const auto found = simplest_with(value, count, searcher))
        return regrouped(*found, order_.exact.rules);
    }
    return std::nullopt;
  }

  std::optional<Expression> find_any(const Number& value, Searcher searcher) {
    // For a few cards, most of the narrower subsets save less than their tables cost.
    const bool few = hand_.size() <= most_cards_for_cheapest;
    for (const RuleSubset& subset : order_.by_steps) {
      const bool pays = subset.rules.extras != Extras{} && !subset.rules.extras.negate;
      if (few && !pays && &subset != &order_.by_steps.back()) continue;
      ValueTables& tables = tables_for(subset);
      for (std::size_t count = fewest_cards_; count <= hand_.size(); ++count) {
        if (auto found = retrace(tables, hand_.sets_of(count), value, searcher)) return found;
      }
    }
    return std::nullopt;
  }

  std::optional<Expression> simplest_with(const Number& value, std::size_t count,
                                          Searcher searcher) {
    const auto find_under = [&](const RuleSubset& subset) {
      return retrace(tables_for(subset), hand_.sets_of(count), value, searcher);
    };
    const bool few = count <= most_cards_for_cheapest;
    for (const RuleSubset& subset : few ? order_.by_extras : order_.by_steps) {
      if (auto found = find_under(subset)) return found;
    }
    if (!few) return std::nullopt;
    // Every answer has a mirror image with no more extras, signs aside. So if the cheapest image
    // has no sign, no answer has fewer extras.
    const RuleSubset& widest = order_.by_steps.back();
    auto found = find_under(widest);
    if (!found || !widest.mirrored) return found;
    const auto signs = std::ranges::count(found->postfix(), Expression::Token(Operator::negate));
    return signs == 0 ? found : find_under(order_.exact);
  }

  std::vector<Leaf> leaves_;
  Hand hand_;
  SearchOrder order_;
  Exclusions exclusions_;
  Meter meter_;
  std::size_t fewest_cards_ = hand_.fewest_cards(order_.exact.rules.use);
  std::deque<ValueTables> tables_;
};

}  // namespace twentyfour::detail::general
