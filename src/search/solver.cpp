#include "search/solver.hpp"

#include <algorithm>

#include "search/folding.hpp"

namespace twentyfour::detail {
namespace {

/// Guessing starts by folding down to this many numbers, and only pays for hands well above it.
constexpr std::size_t first_fold_size = 6;
constexpr std::size_t last_fold_size = 9;

/// With more cards than this, trying every shorter answer may outlast the limits.
constexpr std::size_t most_cards_to_exhaust = 10;

}  // namespace

Solver::Solver(std::span<const Number> numbers, const Rules& rules, Budget& budget)
    : hand_(numbers, rules.order), rules_(rules), budget_(budget) {}

Engine& Solver::engine(Steps steps) {
  auto& engine = engines_.at(static_cast<std::size_t>(steps));
  if (!engine) engine = Engine::create(hand_, rules_, steps, budget_, overflowed_);
  return *engine;
}

bool Solver::admits(Steps steps, const Number& value) const {
  const auto cards = hand_.cards();
  return allows(steps, value) && std::all_of(cards.begin(), cards.end(),
                                             [steps](const Number& n) { return allows(steps, n); });
}

Steps Solver::plainest_steps(const Number& target) const {
  const Steps fullest = steps_for(target);
  if (fullest > Steps::non_negative && admits(Steps::non_negative, target)) {
    return Steps::non_negative;
  }
  return fullest == Steps::fractions && admits(Steps::integers, target) ? Steps::integers : fullest;
}

std::optional<Expression> Solver::simplest(const Number& value) {
  longer_answer_.reset();
  const Steps fullest = steps_for(value);
  if (!admits(fullest, value)) return std::nullopt;
  const Steps plainest = plainest_steps(value);
  const Steps between =
      fullest == Steps::fractions && plainest == Steps::non_negative ? Steps::integers : plainest;
  std::array ladder = {plainest, between, fullest};
  const std::span rungs(ladder.begin(), std::unique(ladder.begin(), ladder.end()));

  for (std::size_t count = fewest_cards(); count <= hand_.size(); ++count) {
    if (count == first_fold_size && hand_.size() > most_cards_to_exhaust) {
      longer_answer_ = guess(value, last_fold_size - 1);
    }
    for (const Steps steps : rungs) {
      auto found = count == hand_.size() ? guess(value, steps, last_fold_size) : std::nullopt;
      if (!found) found = engine(steps).find(value, count);
      if (found) return found;
    }
  }
  return std::nullopt;
}

std::optional<Expression> Solver::guess(const Number& value, std::size_t most_cards_searched) {
  const Steps steps = plainest_steps(value);
  return admits(steps, value) ? guess(value, steps, most_cards_searched) : std::nullopt;
}

std::optional<Expression> Solver::guess(const Number& value, Steps steps,
                                        std::size_t most_cards_searched) {
  if (hand_.size() < fewest_cards_to_guess) return std::nullopt;
  if (magnitude(value.numerator()) > bound_of(hand_.cards(), steps)) return std::nullopt;
  const Puzzle puzzle{{hand_.cards().begin(), hand_.cards().end()}, value};
  const auto solve_small = [&](const Puzzle& small) {
    budget_.poll();
    const Hand hand(small.numbers, rules_.order);
    std::atomic<bool> overflowed = false;
    return Engine::create(hand, rules_, steps, budget_, overflowed)
        ->find(small.target, hand.size());
  };
  std::uint64_t attempt = 0;
  const std::size_t last_size = std::min(most_cards_searched, hand_.size() - 2);
  for (std::size_t size = first_fold_size; size <= last_size; ++size) {
    // Few enough that failing them all costs less than the complete search that follows.
    const std::size_t attempts = std::min<std::size_t>(8 * (hand_.size() - size - 1), 32);
    for (std::size_t tried = 0; tried < attempts; ++tried) {
      auto found = solve_by_folding(puzzle, rules_, steps, size, attempt++, solve_small);
      if (found) return found;
    }
  }
  return std::nullopt;
}

bool Solver::sweep(Window window, const Sink& sink) {
  Engine& fullest = engine(steps_for(Number::ratio(window.low)));
  for (std::size_t count = fewest_cards(); count <= hand_.size(); ++count) {
    if (fullest.sweep(window, count, sink)) return true;
  }
  return false;
}

bool Solver::narrows(Int128 low) { return engine(steps_for(Number::ratio(low))).narrows(); }

}  // namespace twentyfour::detail
