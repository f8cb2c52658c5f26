#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/general/exclusions.hpp"
#include "engine/general/retrace.hpp"

namespace twentyfour::detail::general {

/// Answers questions about one hand under any rules. It decides how many cards and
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

  /// How many values `answer_each` is best given now: one, until threads are worth starting.
  std::size_t values_at_a_time();
  /// Fills in an answer, the simplest or any, for each value that can be made. After LimitReached,
  /// those that were found are there.
  void answer_each(std::span<const std::int64_t> values, bool simplest,
                   std::span<std::optional<Expression>> answers);

  /// Holds every value of the hand.
  Window range() { return exclusions_.range(); }

  /// Once enough has been asked to earn the whole hand its tables, offers `visit` every whole value
  /// that may be made, perhaps many times, and returns true.
  bool list_candidates(const std::function<void(Int128)>& visit);

  /// Whether a step was skipped for passing 128 bits, so that finding nothing proved nothing.
  bool overflowed() { return widest_tables().overflowed(); }

 private:
  ValueTables& tables_for(const RuleSubset& subset);
  ValueTables& widest_tables() { return tables_for(order_.by_steps.back()); }
  bool rules_out(const Number& value);
  std::optional<Expression> find_simplest(const Number& value, Searcher searcher);
  std::optional<Expression> find_any(const Number& value, Searcher searcher);
  std::optional<Expression> simplest_with(const Number& value, std::size_t count,
                                          Searcher searcher);

  std::vector<Leaf> leaves_;
  Hand hand_;
  SearchOrder order_;
  Exclusions exclusions_;
  Meter meter_;
  std::size_t fewest_cards_;
  std::deque<ValueTables> tables_;
};

}  // namespace twentyfour::detail::general
