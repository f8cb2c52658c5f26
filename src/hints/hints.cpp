#include "twentyfour/hints.hpp"

#include <algorithm>

#include "base/deadline.hpp"
#include "engine/position.hpp"
#include "rating/labour.hpp"
#include "rating/rating.hpp"
#include "rules/operators.hpp"
#include "twentyfour/best.hpp"

namespace twentyfour {
namespace {

using detail::Plan;

/// `cards` are all the numbers that the answer starts from.
std::optional<Idea> idea_in(const Plan& plan, const std::vector<Number>& cards) {
  const Step& key = plan.steps.back();
  const auto comes_up = [&](auto is_it) {
    return std::ranges::any_of(plan.steps, is_it, &Step::result) && !is_it(key.result) &&
           std::ranges::none_of(cards, is_it);
  };
  if (comes_up([](const Number& value) { return !value.is_whole(); })) return Idea::fraction;
  if (comes_up([](const Number& value) { return value < 0; })) return Idea::negative;
  const auto twice = calculate(key.result, Operator::multiply, 2);
  const Number large = std::max({twice.value_or(key.result), std::ranges::max(cards), Number(10)});
  if (key.result > 0 && comes_up([&large](const Number& value) { return value > large; }))
    return Idea::overshoot;
  return detail::is_in_times_tables(key) ? std::optional(Idea::times_tables) : std::nullopt;
}

Hint sub_goal(const Plan& plan, const std::vector<Number>& cards) {
  Hint hint = {.kind = HintKind::sub_goal, .cancelling = plan.cancelling};
  if (plan.steps.empty()) {
    hint.op = plan.tidying.back().op;
    return hint;
  }
  const Step& key = plan.steps.back();
  const detail::OperatorRow& row = detail::row_of(key.op);
  hint.op = key.op;
  if (plan.steps.size() > 1) hint.only = plan.only_sums();
  const bool just_adds = hint.only && !hint.only->subtract;
  const bool only_cards = std::ssize(plan.ready) == row.arity() && plan.cancelling.empty();
  if (just_adds || only_cards) return hint;

  hint.idea = idea_in(plan, cards);
  hint.to_make = row.arity() == 1 ? std::vector{key.right} : std::vector{key.left, key.right};
  if (row.commutes) std::sort(hint.to_make.begin(), hint.to_make.end());
  if (row.arity() == 2 && plan.ready.size() == 1) hint.kept = plan.ready.front();
  return hint;
}

/// A step that the sub-goal has not given away, and that is worth a hint.
std::optional<Step> opening_step(const Plan& plan) {
  for (std::size_t place = 0; place + 1 < plan.steps.size(); ++place) {
    const Step& step = plan.steps[place];
    if (!detail::changes_nothing(step)) return step;
  }
  if (plan.tidying.size() < 2) return std::nullopt;
  // It must be one that can be taken at once, as 5 - 5 can and 24 + 5 cannot.
  const Step& step = plan.tidying.front();
  const bool on_spare_cards = std::ranges::count(plan.cancelling, step.left) > 0;
  return on_spare_cards && !detail::changes_nothing(step) ? std::optional(step) : std::nullopt;
}

Hints worded(Hints found, const Number& target, const Rules& rules) {
  for (Hint& hint : found.hints) hint.text = text_of(hint, found.answer, target, rules);
  return found;
}

Hints leading_to(Answer answer, const Number& target, const Rules& rules) {
  Hints found = {std::move(answer), {{HintKind::outlook}}};
  if (const auto& expression = found.answer.expression) {
    const Plan plan = detail::plan_of(*expression);
    if (!plan.steps.empty()) found.key_step = plan.steps.back();
    if (!plan.steps.empty() || !plan.cancelling.empty())
      found.hints.push_back(sub_goal(plan, expression->numbers()));
    if (const auto step = opening_step(plan)) {
      found.hints.push_back({.kind = HintKind::first_step, .step = step});
    }
    found.hints.push_back({HintKind::answer});
  }
  return worded(std::move(found), target, rules);
}

Answer easiest_from(const Puzzle& position, const Rules& rules, const Options& options) {
  const detail::Deadline deadline(options);
  Answer answer = detail::solve_position(position, rules, options);
  return detail::by_easiest_route(std::move(answer), position, rules, deadline.options());
}

}  // namespace

Answer easiest(const Puzzle& puzzle, const Rules& rules, const Options& options) {
  validate(puzzle, rules);
  return easiest_from(puzzle, rules, options);
}

Hints hints(const Puzzle& puzzle, const Rules& rules, const Options& options) {
  return leading_to(easiest(puzzle, rules, options), puzzle.target, rules);
}

Hints hints_from(const Puzzle& position, const Rules& rules, const Options& options) {
  detail::validate_position(position, rules);
  return leading_to(easiest_from(position, rules, options), position.target, rules);
}

Hints hints_after(std::string_view working, const Puzzle& puzzle, const Rules& rules,
                  const Options& options) {
  const detail::Deadline deadline(options);
  const Review review = review_best(working, puzzle, rules, {}, options);
  if (review.faulty_line) {
    throw InvalidInput("Line " + std::to_string(*review.faulty_line) + ": " +
                       review.verdict.message);
  }
  if (review.steps.empty()) return hints(puzzle, rules, deadline.options());

  Answer answer = detail::solve_position(review.built, puzzle.target, rules, deadline.options());
  if (const std::optional<Place>& lost = review.dead_end) {
    const std::string_view up_to_it = working.substr(0, lost->offset + lost->length);
    const std::vector<Step> steps =
        review_steps(up_to_it, puzzle, rules, {}, {.time_limit = {}}).steps;
    const Hint undo = {.undo = steps.empty() ? review.steps.front() : steps.back()};
    return worded({std::move(answer), {undo}}, puzzle.target, rules);
  }
  // The listing of ways takes every value for a card, which these two rules tell from a result.
  if (rules.shape == Shape::any && !rules.brackets) {
    answer = detail::by_easiest_route(std::move(answer), {review.left, puzzle.target}, rules,
                                      deadline.options());
  }
  return leading_to(std::move(answer), puzzle.target, rules);
}

}  // namespace twentyfour
