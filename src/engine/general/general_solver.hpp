#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "engine/general/value_tables.hpp"

namespace twentyfour::detail::general {

/// Answers questions about one hand under any rules, on one thread. It decides how many cards and
/// which subsets of the rules to try, and keeps its tables from one question to the next. Throws
/// LimitReached.
class GeneralSolver {
 public:
  /// Keeps a reference to `budget`.
  GeneralSolver(std::vector<Leaf> leaves, const Rules& rules, Budget& budget);

  /// The fewest cards, then few extras: the fewest, for up to five cards.
  std::optional<Expression> simplest(const Number& value);

  /// Quicker than `simplest`.
  bool makes(const Number& value);

  /// Once enough has been asked to earn the whole hand its tables, offers `visit` every whole value
  /// that may be made, perhaps many times, and returns true.
  bool list_candidates(const std::function<void(Int128)>& visit);

  /// Whether a step was skipped for passing 128 bits, so that finding nothing proved nothing.
  bool overflowed() { return tables_for(order_.by_steps.back()).overflowed(); }

 private:
  ValueTables& tables_for(const RuleSubset& subset);
  std::optional<Expression> find(const RuleSubset& subset, const Number& value, std::size_t count,
                                 bool cheapest);
  std::optional<Expression> simplest_with(const Number& value, std::size_t count);

  std::vector<Leaf> leaves_;
  Hand hand_;
  SearchOrder order_;
  Meter meter_;
  std::size_t fewest_cards_;
  std::deque<ValueTables> tables_;
};

}  // namespace twentyfour::detail::general
