#include <algorithm>

#include "base/deadline.hpp"
#include "base/integer.hpp"
#include "check/faults.hpp"
#include "review/written.hpp"
#include "twentyfour/best.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour {
namespace {

bool meets(Goal goal, const Number& value, const Number& target) {
  if (value == target) return true;
  return value.is_whole() && (goal == Goal::closest || (goal == Goal::at_most && value < target));
}

/// The value as far from the target on its other side.
std::optional<Number> mirrored(const Number& value, const Number& target) {
  const std::optional<Number> gap = calculate(target, Operator::subtract, value);
  return gap ? calculate(target, Operator::add, *gap) : std::nullopt;
}

/// The best value, and one that ties with it. Each must do as a target, and so fit 64 bits.
std::vector<Number> best_values(const Number& best, const Number& target, Goal goal) {
  std::vector<Number> values = {best};
  const std::optional<Number> tie = mirrored(best, target);
  if (tie && *tie != best && meets(goal, *tie, target)) values.push_back(*tie);
  std::erase_if(values,
                [](const Number& value) { return !detail::fits_64_bits(value.numerator()); });
  return values;
}

Verdict judge_claim(const Answer& best, const Number& target, const Rules& rules) {
  Verdict verdict = {.fault = best.status == Status::impossible ? Fault::none : Fault::undecided};
  // A search that was cut short may offer a value that does not meet the goal.
  if (best.expression && meets(rules.goal, best.expression->value(), target)) {
    verdict = {.number = best.expression->value(), .fault = Fault::false_claim, .target = target};
  }
  if (verdict.fault == Fault::undecided) verdict.stopped_by = best.stopped_by;
  detail::complete(verdict, {}, rules);
  return verdict;
}

/// Judges a legal miss again, given what the search found.
void judge_miss(Verdict& verdict, const Answer& best, const Number& target, const Rules& rules) {
  const Number value = verdict.value.value();
  verdict.target = target;
  if (meets(rules.goal, value, target)) {
    const bool beaten =
        best.expression && !is_as_good(value, best.expression->value(), target, rules.goal);
    verdict.fault = beaten ? Fault::not_best : Fault::undecided;
    verdict.lacks_brackets = beaten && verdict.lacks_brackets;
    if (beaten) verdict.number = best.expression->value();
  }
  if (verdict.fault == Fault::undecided) verdict.stopped_by = best.stopped_by;
  detail::complete(verdict, {}, rules);
}

}  // namespace

bool is_as_good(const Number& value, const Number& best, const Number& target, Goal goal) {
  if (!meets(goal, value, target)) return false;
  const Number other = goal == Goal::closest ? mirrored(best, target).value_or(best) : target;
  return std::min(best, other) <= value && value <= std::max(best, other);
}

Verdict check_best(std::string_view answer, const Puzzle& puzzle, const Rules& rules,
                   const Reading& reading, const Options& options) {
  detail::Written written = detail::read_written(answer, puzzle, rules, reading);
  if (written.form == Form::claim)
    return judge_claim(solve(puzzle, rules, options), puzzle.target, rules);
  if (!reading.extract) detail::note_missing_brackets(written, answer, puzzle, rules);
  Verdict verdict = std::move(written.verdict);
  if (verdict.fault != Fault::wrong_value || rules.goal == Goal::exact) return verdict;
  const Answer best = solve(puzzle, rules, options);
  if (best.status != Status::unknown && best.expression) {
    // Graded again, since another reading may be the good one and the other sides have yet to
    // count.
    for (const Number& aim : best_values(best.expression->value(), puzzle.target, rules.goal)) {
      Verdict again = detail::read_written(answer, {puzzle.numbers, aim}, rules, reading).verdict;
      if (again.fault != Fault::wrong_value) return again;
    }
  }
  judge_miss(verdict, best, puzzle.target, rules);
  return verdict;
}

Verdict grade(std::string_view text, const Puzzle& puzzle, const Rules& rules,
              const Reading& reading, const Options& options) {
  Rules exactly = rules;
  exactly.goal = Goal::exact;
  return check_best(text, puzzle, exactly, reading, options);
}

Review review_best(std::string_view working, const Puzzle& puzzle, const Rules& rules,
                   const Reading& reading, const Options& options) {
  const detail::Deadline deadline(options);
  if (rules.goal == Goal::exact) return review_steps(working, puzzle, rules, reading, options);
  const Answer best = solve(puzzle, rules, options);
  if (detail::read_written(working, puzzle, rules, {}).form == Form::claim) {
    return detail::review_of_claim(judge_claim(best, puzzle.target, rules), puzzle);
  }
  std::vector<Number> aims;
  if (best.status == Status::best && best.expression)
    aims = best_values(best.expression->value(), puzzle.target, rules.goal);
  if (aims.empty()) aims = {puzzle.target};

  Review review;
  for (const Number& aim : aims) {
    Review other = review_steps(working, {puzzle.numbers, aim}, rules, reading, deadline.options());
    const auto merit = [](const Review& each) {
      return std::pair(each.verdict.correct(), std::ranges::count(each.labels, Label::winning));
    };
    if (&aim == aims.data() || merit(other) > merit(review)) review = std::move(other);
  }
  if (best.status == Status::unknown && !review.verdict.correct()) {
    // The target may be out of reach, and yet the working be on its way to the best.
    std::ranges::replace(review.labels, Label::losing, Label::unknown);
    review.dead_end_line.reset();
    review.dead_end.reset();
    review.complete = false;
    review.stopped_by = best.stopped_by;
  }
  if (review.verdict.fault == Fault::wrong_value)
    judge_miss(review.verdict, best, puzzle.target, rules);
  return review;
}

}  // namespace twentyfour
