#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twentyfour/solve.hpp"

namespace twentyfour {

/// A step, and where in `Position::numbers` its operands stand. In a given order, the same step at
/// another place can lead to another position.
struct PlacedStep : Step {
  std::size_t left_place = 0;
  std::size_t right_place = 0;

  friend bool operator==(const PlacedStep&, const PlacedStep&) = default;
};

struct WinningMoves {
  std::vector<PlacedStep> moves = {};
  /// False if a limit stopped a search: there may be more.
  bool complete = true;
};

/// The numbers on the table part-way through a puzzle, as a state for tree search. It never
/// changes, so threads may share it. `rules.goal` plays no part.
class Position {
 public:
  /// The numbers may be any values that the arithmetic allows. Throws InvalidInput for others, and
  /// for rules with `extras` or `brackets`, under which the values alone do not say what is legal.
  explicit Position(Puzzle puzzle, const Rules& rules = {});

  const std::vector<Number>& numbers() const { return puzzle_.numbers; }
  const Number& target() const { return puzzle_.target; }
  const Rules& rules() const { return rules_; }

  /// Whether the target is on the table: alone, unless numbers may be left unused.
  bool won() const;
  /// Whether the target can be made from here: `exact`, `impossible`, or at a limit `unknown`. Four
  /// numbers take microseconds.
  Status outlook(const Options& options = {}) const;
  /// Whether it is proven that the target can be made.
  bool solvable(const Options& options = {}) const { return outlook(options) == Status::exact; }

  /// Each legal step once: a+b and b+a are one. A step past 128 bits is left out.
  std::vector<PlacedStep> moves() const;
  /// Those after which the target can still be made. The limits cover the whole call.
  WinningMoves winning_moves(const Options& options = {}) const;

  /// The result comes first, or in a given order takes its operands' place. Throws InvalidInput if
  /// the step is not legal here.
  Position play(const PlacedStep& move) const;
  /// The same, at the first place where the step fits.
  Position play(const Step& step) const;
  /// The same for one step as it is typed, with or without its result: "8 / 3" or "8 ÷ (1/3) = 24".
  Position play(std::string_view step) const;

  /// What `play` does to the numbers, for items that stand for them, such as their expressions. In
  /// a given order, whatever the move passes over can never be used again, and is dropped. So is
  /// the result so far, if a left-to-right answer starts afresh.
  template <typename Item>
  std::vector<Item> left_after(const PlacedStep& move, const std::vector<Item>& items,
                               const Item& result) const {
    const bool in_order = rules_.order == Order::given;
    const std::size_t before = in_order && rules_.shape == Shape::any ? move.left_place : 0;
    const std::size_t first_kept = under_way_ ? 1 : 0;
    std::vector<Item> rest;
    rest.reserve(items.size() - 1);
    for (std::size_t place = 0; place < before; ++place) rest.push_back(items[place]);
    rest.push_back(result);
    for (std::size_t place = in_order ? move.right_place : first_kept; place < items.size();
         ++place) {
      if (place != move.left_place && place != move.right_place) rest.push_back(items[place]);
    }
    return rest;
  }

  friend bool operator==(const Position&, const Position&) = default;

 private:
  bool may_join(std::size_t left, std::size_t right) const;
  std::optional<PlacedStep> move_at(std::size_t left, Operator op, std::size_t right) const;
  Position after(const PlacedStep& move) const;

  Puzzle puzzle_;
  Rules rules_;
  /// Under Shape::left_to_right, whether the first number is the result so far.
  bool under_way_ = false;
};

enum class Strategy : std::uint8_t {
  dfs,  ///< Depth first, in a random order.
  bfs,  ///< Breadth first, in a random order.
  /// Depth first, by how near to the target a step leaves the sum of the numbers. Steps to a
  /// negative number wait until the others are used up, and steps to a fraction come last.
  nearest,
};

/// Either letter case. Throws InvalidInput, listing the strategies, for any other name.
Strategy parse_strategy(std::string_view name);

inline constexpr std::size_t max_trace_steps = 100'000;

struct TraceOptions {
  Strategy strategy = Strategy::nearest;
  /// Orders the moves that the strategy does not tell apart, the same on every platform.
  std::uint64_t seed = 0;
  /// The most equations, from one fewer than the numbers up to `max_trace_steps`. When they are
  /// about to run out, the search goes back to where it can still win and heads for the target.
  std::size_t max_steps = 100;
};

enum class TraceKind : std::uint8_t {
  step,      ///< A step is tried, which leaves the numbers.
  dead_end,  ///< The search has shown that the numbers cannot make the target.
  back,      ///< The search turns to numbers that it reached earlier.
  solved,
};

/// "step", "dead-end", "back" or "solved".
std::string_view to_string(TraceKind kind);

struct TraceEvent {
  TraceKind kind = TraceKind::step;
  std::optional<Step> step = {};
  std::vector<Number> numbers = {};

  friend bool operator==(const TraceEvent&, const TraceEvent&) = default;
};

struct Trace {
  /// In English, a line for each event. It ends on the answer in <answer> tags, if there is one.
  std::string text = {};
  std::vector<TraceEvent> events = {};
  std::optional<Expression> answer = {};
  /// `exact` with an answer, `impossible` if the events rule everything out, else `unknown`.
  Status status = Status::unknown;
  /// The steps ran out, so the solver chose the last ones: the search did not find its answer.
  bool guided = false;
};

/// A search with its wrong turns, for supervised training. Throws InvalidInput as Position does.
Trace trace(const Puzzle& puzzle, const Rules& rules = {}, const TraceOptions& how = {},
            const Options& options = {});

}  // namespace twentyfour
