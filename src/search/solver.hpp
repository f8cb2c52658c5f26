#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <optional>
#include <span>

#include "search/engine.hpp"

namespace twentyfour::detail {

/// A smaller hand is searched in less time than guessing would save.
inline constexpr std::size_t fewest_cards_to_guess = 8;

/// Answers questions about one hand under the full rules. It decides how many numbers and which
/// kinds of step to try, in what order, and when to guess before searching. Throws LimitReached.
class Solver {
 public:
  /// The numbers may be any values that the arithmetic allows. Keeps a reference to `budget`.
  Solver(std::span<const Number> numbers, const Rules& rules, Budget& budget);

  /// Fewest numbers, then the plainest kind of step.
  std::optional<Expression> simplest(const Number& value);

  /// A quick try with all the numbers of a large hand, which proves nothing if it fails.
  std::optional<Expression> guess(const Number& value, std::size_t most_cards_searched);

  /// Reports the whole values in the window. True if `sink` ended it.
  bool sweep(Window window, const Sink& sink);

  /// Whether a narrow window from `low` up is cheaper to sweep than a wide one.
  bool narrows(Int128 low);

  /// The kinds of step that find every value from `lowest_target` up.
  Steps steps_for(const Number& lowest_target) const {
    return steps_needed(rules_, hand_.cards(), lowest_target);
  }

  /// The kinds of step that people like best, of those that the hand allows.
  Steps plainest_steps(const Number& target) const;

  std::size_t size() const { return hand_.size(); }

  /// No value is larger in size.
  Int128 bound() const { return bound_of(hand_.cards(), steps_for(0)); }

  /// Whether a step was skipped for passing 128 bits, so that finding nothing proved nothing.
  bool overflowed() const { return overflowed_; }

  /// An expression for the last value asked of `simplest`, from before a limit stopped the search
  /// for a shorter one.
  const std::optional<Expression>& longer_answer() const { return longer_answer_; }

 private:
  Engine& engine(Steps steps);
  std::optional<Expression> guess(const Number& value, Steps steps,
                                  std::size_t most_cards_searched);
  std::size_t fewest_cards() const { return rules_.use == Use::all ? hand_.size() : 1; }
  bool admits(Steps steps, const Number& value) const;

  Hand hand_;
  Rules rules_;
  Budget& budget_;
  std::atomic<bool> overflowed_ = false;
  std::array<std::unique_ptr<Engine>, 5> engines_;
  std::optional<Expression> longer_answer_;
};

}  // namespace twentyfour::detail
