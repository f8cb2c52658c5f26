#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "engine/general/stock.hpp"

namespace twentyfour::detail::general {

/// Answers questions about one hand under any rules, on one thread. It decides how many cards and
/// which rungs to try, and keeps its tables from one question to the next. Throws LimitReached.
class Climber {
 public:
  /// Keeps a reference to `budget`.
  Climber(std::vector<Leaf> leaves, const Rules& rules, Budget& budget);

  /// The fewest cards, then few extras: the fewest, for up to five cards.
  std::optional<Expression> simplest(const Number& value);

  /// Quicker than `simplest`.
  bool makes(const Number& value);

  /// Once enough has been asked to earn the whole hand its tables, offers `visit` every whole value
  /// that may be made, perhaps many times, and returns true.
  bool list_candidates(const std::function<void(Int128)>& visit);

  /// Whether a step was skipped for passing 128 bits, so that finding nothing proved nothing.
  bool overflowed() { return stock(ladders_.by_steps.back()).overflowed(); }

 private:
  Stock& stock(const Rung& rung);
  std::span<const CardSet> sets_of(std::size_t count);
  std::optional<Expression> find(const Rung& rung, const Number& value, std::size_t count,
                                 bool cheapest);
  std::optional<Expression> simplest_with(const Number& value, std::size_t count);

  std::vector<Leaf> leaves_;
  Hand hand_;
  Ladders ladders_;
  Meter meter_;
  Arena arena_;
  std::size_t fewest_cards_;
  /// For each count of cards.
  std::vector<std::span<const CardSet>> sets_;
  std::deque<Stock> stocks_;
};

}  // namespace twentyfour::detail::general
