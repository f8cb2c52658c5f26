#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "engine/fast/engine.hpp"
#include "engine/fast/proofs.hpp"

namespace twentyfour::detail {

struct Signs;
class SixCards;

/// A smaller hand is searched in less time than a guess or a proof without search would save.
inline constexpr std::size_t fewest_cards_to_guess = 8;

// Guessing folds a hand down to this many numbers. The quick tries take milliseconds at most.
inline constexpr std::size_t first_fold_size = 6;
inline constexpr std::size_t last_quick_fold_size = 7;
inline constexpr std::size_t last_fold_size = 9;

/// Answers questions about one hand under the full rules. It decides how many numbers and which
/// kinds of step to try, in what order, and by which technique. Throws LimitReached.
class Solver {
 public:
  /// The numbers may be any values that the arithmetic allows. Keeps a reference to `budget`.
  Solver(std::span<const Number> numbers, const Rules& rules, Budget& budget);
  ~Solver();

  /// The answer with the fewest cards and, among those, the plainest kind of step.
  std::optional<Expression> simplest(const Number& value);

  /// A quick try with all the numbers of a large hand, which proves nothing if it fails.
  std::optional<Expression> guess(const Number& value, std::size_t most_cards_searched);

  /// Reports the whole values in the window.
  void sweep(Window window, const Sink& sink);

  /// Whether a narrow window from `low` up is cheaper to sweep than a wide one.
  bool narrows(Int128 low);

  /// Whether a sweep costs so little that guessing could save nothing.
  bool sweeps_by_signs();

  /// Holds every value of the hand. `find_exclusions` may tighten it.
  Window range();
  /// The first whole value from `value` on, in `direction`, that no known remainder rules out.
  Int128 first_from(Int128 value, int direction) const {
    return remainders_ ? remainders_->first_from(value, direction) : value;
  }
  /// Works out the range and the remainders, which rule values out without a search. For sixteen
  /// cards that takes a while.
  void find_exclusions();

  /// Whether signs, extremes or remainders show that a large hand cannot make the value.
  bool rules_out(const Number& value);

  /// The kinds of step that find every value from `lowest_target` up.
  Steps steps_for(const Number& lowest_target) const {
    return steps_needed(rules_, hand_.cards(), lowest_target);
  }

  /// The kinds of step that people like best, of those that the hand allows.
  Steps plainest_steps(const Number& target) const;

  std::size_t size() const { return hand_.size(); }

  /// Whether a step was skipped for passing 128 bits, so that finding nothing proved nothing.
  bool overflowed() const { return overflowed_; }

  /// An expression for the last value asked of `simplest`, from before a limit stopped the search
  /// for a shorter one.
  const std::optional<Expression>& longer_answer() const { return longer_answer_; }

  /// The hand's greatest or least value, if that has been worked out. It heeds no limit.
  std::optional<Expression> extreme(bool top) const {
    return extremes_ ? extremes_->reach(top) : std::nullopt;
  }

 private:
  bool is_large() const { return hand_.size() >= fewest_cards_to_guess; }
  bool folds() { return is_large() && signs() == nullptr; }
  bool admits(Steps steps, const Number& value) const;
  bool may_make(const Number& value);
  Int128 bound_for(std::size_t count, Steps steps) const;
  std::size_t sets_worth_trying(std::size_t count, Steps steps) const;

  Engine& engine(Steps steps, std::size_t count);
  Signs* signs();

  std::optional<Expression> find_shortest(const Number& value, std::size_t fewest,
                                          std::size_t most);
  std::optional<Expression> find(const Number& value, std::size_t count, Steps steps);
  std::optional<Expression> find_with(const Number& value, CardSet set, Steps steps);
  std::optional<Expression> find_at_an_end(const Number& value);
  std::optional<Expression> guess(const Number& value, Steps steps, std::size_t first_size,
                                  std::size_t last_size);

  Hand hand_;
  Rules rules_;
  Budget& budget_;
  std::atomic<bool> overflowed_ = false;
  std::array<std::unique_ptr<Engine>, 5> engines_;
  std::unique_ptr<SixCards> six_cards_;
  std::unique_ptr<Signs> signs_;
  std::optional<Window> outer_range_;
  std::optional<Extremes> extremes_;
  std::optional<Remainders> remainders_;
  std::optional<Expression> longer_answer_;
};

/// Solves the small puzzle that is left, with all of its numbers, which may be any values.
using SmallSolver = std::function<std::optional<Expression>(const Puzzle&)>;

/// One guess: folds the puzzle down to `size` numbers and unfolds what `solve_small` makes of them.
/// The same `attempt` always makes the same guess.
std::optional<Expression> solve_by_folding(const Puzzle& puzzle, const Rules& rules, Steps steps,
                                           std::size_t size, std::uint64_t attempt,
                                           const SmallSolver& solve_small);

}  // namespace twentyfour::detail
