#include "engine/fast/solver.hpp"

#include <algorithm>
#include <bit>

#include "engine/fast/signs.hpp"
#include "engine/fast/six_cards.hpp"

namespace twentyfour::detail {

Solver::Solver(std::span<const Number> numbers, const Rules& rules, Budget& budget)
    : hand_(numbers, rules.order), rules_(rules), budget_(budget) {}

Solver::~Solver() = default;

/// A few cards of a large hand may fit a narrower domain than all of them do.
Int128 Solver::bound_for(std::size_t count, Steps steps) const {
  return is_large() && count < hand_.size() ? bound_of_any(count, hand_.cards(), steps)
                                            : bound_of(hand_.cards(), steps);
}

Engine& Solver::engine(Steps steps, std::size_t count) {
  auto& engine = engines_.at(static_cast<std::size_t>(steps));
  if (engine && !is_large()) return *engine;
  const Int128 bound = bound_for(std::max(count, first_fold_size), steps);
  if (!engine || bound > engine->capacity) {
    engine.reset();
    engine = Engine::create(hand_, rules_, steps, bound, budget_, overflowed_);
  }
  return *engine;
}

Signs* Solver::signs() {
  const auto [add, subtract, multiply, divide] = rules_.operators;
  if (is_large() && !signs_ && !((add || subtract) && (multiply || divide))) {
    signs_.reset(
        new Signs{{hand_, rules_, Meter(budget_)}, std::bind_front(&Solver::find_with, this)});
  }
  return signs_.get();
}

bool Solver::admits(Steps steps, const Number& value) const {
  const auto is_allowed = [steps](const Number& number) { return allows(steps, number); };
  return is_allowed(value) && std::ranges::all_of(hand_.cards(), is_allowed);
}

Steps Solver::plainest_steps(const Number& target) const {
  const Steps fullest = steps_for(target);
  if (admits(Steps::non_negative, target)) return std::min(fullest, Steps::non_negative);
  return fullest == Steps::fractions && admits(Steps::integers, target) ? Steps::integers : fullest;
}

Window Solver::range() {
  if (!outer_range_) outer_range_ = outer_range(hand_.cards(), steps_for(-1));
  return extremes_ ? outer_range_->within(extremes_->range()) : *outer_range_;
}

void Solver::find_exclusions() {
  if (!is_large() || remainders_) return;
  remainders_.emplace(hand_.cards(), rules_.operators);
  if (!extremes_ && !reaches_outer_range(hand_.cards(), rules_) && !sweeps_by_signs()) {
    extremes_.emplace(hand_, rules_, steps_for(-1), budget_);
  }
}

bool Solver::may_make(const Number& value) {
  if (!admits(steps_for(value), value)) return false;
  return !is_large() ||
         (range().holds(value) && !sign_rules_out(hand_.cards(), rules_, value) &&
          (!value.is_whole() || first_from(value.numerator(), 1) == value.numerator()));
}

bool Solver::rules_out(const Number& value) {
  find_exclusions();
  return !may_make(value) || (signs() != nullptr && !simplest(value) && !overflowed());
}

std::optional<Expression> Solver::simplest(const Number& value) {
  longer_answer_.reset();
  if (!may_make(value)) return std::nullopt;
  const std::size_t fewest = hand_.fewest_cards(rules_.use);
  if (!folds()) return find_shortest(value, fewest, hand_.size());

  // In a large hand the cheap techniques go first, and the cheapest is to search a few cards.
  if (auto found = find_shortest(value, fewest, first_fold_size - 1)) return found;

  // A guess uses every card. When the quick ones fail, the value may well be impossible or lie at
  // an end of the hand's range, so those are settled before the slow guesses.
  const Steps plainest = plainest_steps(value);
  longer_answer_ = guess(value, plainest, first_fold_size, last_quick_fold_size);
  if (!longer_answer_) {
    find_exclusions();
    if (!may_make(value)) return std::nullopt;
    if (auto found = find_at_an_end(value)) return found;
    longer_answer_ = guess(value, plainest, last_quick_fold_size + 1, last_fold_size);
  }

  // The complete search comes last. After a guess that worked, it looks only for a shorter answer.
  const std::size_t most = longer_answer_ ? hand_.size() - 1 : hand_.size();
  const auto found = find_shortest(value, std::max(fewest, first_fold_size), most);
  return found ? found : longer_answer_;
}

/// Tries each count of cards from `fewest` to `most`, and for each count the kinds of step from the
/// plainest up: whole steps that are not negative, then any whole steps, then fractions.
std::optional<Expression> Solver::find_shortest(const Number& value, std::size_t fewest,
                                                std::size_t most) {
  const Steps plainest = plainest_steps(value);
  const Steps fullest = steps_for(value);
  const Steps between =
      fullest == Steps::fractions && plainest == Steps::non_negative ? Steps::integers : plainest;
  std::array kinds = {plainest, between, fullest};
  const std::span distinct_kinds(kinds.begin(), std::unique(kinds.begin(), kinds.end()));
  for (std::size_t count = fewest; count <= most; ++count) {
    for (const Steps steps : distinct_kinds) {
      // `simplest` has made the guesses with the plainest steps already.
      const bool guesses = count == hand_.size() && steps != plainest && folds();
      auto found = guesses ? guess(value, steps, first_fold_size, last_fold_size) : std::nullopt;
      if (!found) found = find(value, count, steps);
      if (found) return found;
    }
  }
  return std::nullopt;
}

std::optional<Expression> Solver::find(const Number& value, std::size_t count, Steps steps) {
  if (signs() != nullptr) return signs()->find(value, count, steps);
  if (six_cards_ ? steps <= Steps::non_negative : SixCards::suits(hand_, rules_, steps)) {
    if (!six_cards_) six_cards_ = std::make_unique<SixCards>(hand_, steps, budget_);
    return six_cards_->find(value, count);
  }
  const auto sets = hand_.sets_of(count);
  const std::size_t most = std::min(sets_worth_trying(count, steps), sets.size());
  return most == 0 ? std::nullopt : engine(steps, count).find(value, sets.first(most));
}

/// With an answer in hand, each smaller count of cards gets about a tenth of a second. That is
/// counted in sets, so that the answer is the same on any number of threads.
std::size_t Solver::sets_worth_trying(std::size_t count, Steps steps) const {
  constexpr std::size_t most_cards_to_exhaust = 10;
  const bool exhausts = hand_.size() <= most_cards_to_exhaust && steps <= Steps::non_negative;
  if (!longer_answer_ || count < first_fold_size || exhausts) return SIZE_MAX;
  const Int128 bound = bound_for(count, steps);
  const bool fractions = has_fractions(steps);
  std::size_t sets = 8192;  // Of six whole numbers.
  if (steps > Steps::non_negative) sets /= fractions ? 16 : 4;
  if (bound > (fractions ? SmallFractions::largest : INT64_MAX)) sets /= 16;
  for (std::size_t cards = first_fold_size; cards < count; ++cards) sets /= fractions ? 40 : 20;
  return sets;
}

/// For cards whose signs allow the value but suggest no legal tree.
std::optional<Expression> Solver::find_with(const Number& value, CardSet set, Steps steps) {
  // Plainer steps than the rules ask for are not worth a search of every grouping.
  if (rules_.order == Order::any && steps != steps_for(value)) return std::nullopt;
  if (rules_.order == Order::any && set == hand_.all()) {
    if (auto found = guess(value, steps, first_fold_size, last_fold_size)) return found;
  }
  return engine(steps, static_cast<std::size_t>(std::popcount(set))).find(value, {&set, 1});
}

/// The greatest and least values have too few solutions for a guess to find.
std::optional<Expression> Solver::find_at_an_end(const Number& value) {
  const bool top = value == Number::ratio(range().high);
  if (!top && value != Number::ratio(range().low)) return std::nullopt;
  if (!extremes_) extremes_.emplace(hand_, rules_, steps_for(-1), budget_);
  auto found = extremes_->reach(top);
  return found && found->value() == value ? found : std::nullopt;
}

std::optional<Expression> Solver::guess(const Number& value, std::size_t most_cards_searched) {
  if (!may_make(value)) return std::nullopt;
  return guess(value, plainest_steps(value), first_fold_size, most_cards_searched);
}

std::optional<Expression> Solver::guess(const Number& value, Steps steps, std::size_t first_size,
                                        std::size_t last_size) {
  if (!is_large()) return std::nullopt;
  constexpr std::size_t most_attempts = 32;
  const Puzzle puzzle{{hand_.cards().begin(), hand_.cards().end()}, value};
  const auto solve_small = [&](const Puzzle& small) {
    budget_.poll();
    return Solver(small.numbers, rules_, budget_).find(small.target, small.numbers.size(), steps);
  };
  for (std::size_t size = first_size; size <= std::min(last_size, hand_.size() - 2); ++size) {
    // Few enough that failing them all costs less than the complete search that follows.
    const std::size_t attempts = std::min(8 * (hand_.size() - size - 1), most_attempts);
    for (std::size_t tried = 0; tried < attempts; ++tried) {
      const std::uint64_t attempt = (size - first_fold_size) * most_attempts + tried;
      if (auto found = solve_by_folding(puzzle, rules_, steps, size, attempt, solve_small))
        return found;
    }
  }
  return std::nullopt;
}

bool Solver::sweeps_by_signs() { return signs() != nullptr && signs()->sweeps(steps_for(-1)); }

void Solver::sweep(Window window, const Sink& sink) {
  const Steps steps = steps_for(Number::ratio(window.low));
  for (std::size_t count = hand_.fewest_cards(rules_.use); count <= hand_.size() && !window.empty();
       ++count) {
    if (sweeps_by_signs()) {
      signs()->sweep(window, count, steps, sink);
    } else {
      engine(steps, count).sweep(window, hand_.sets_of(count), sink);
    }
  }
}

bool Solver::narrows(Int128 low) {
  const Steps steps = steps_for(Number::ratio(low));
  return sweeps_by_signs() ||
         (steps <= Steps::non_negative && bound_of(hand_.cards(), steps) <= INT64_MAX);
}

}  // namespace twentyfour::detail
