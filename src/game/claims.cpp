// What a player types: a whole answer, or one more step of working.

#include "check/faults.hpp"
#include "twentyfour/best.hpp"
#include "twentyfour/game.hpp"
#include "twentyfour/review.hpp"

namespace twentyfour {
namespace {

bool is_slip(Reason reason) {
  return reason == Reason::too_long || reason == Reason::no_answer || reason == Reason::syntax;
}

bool wins(const Number& value, const Round& round, const Rules& rules) {
  return is_as_good(value, round.best.value(), round.puzzle.target, rules.goal);
}

/// Against the value that the answer makes if that wins, and else against the target, so that no
/// message gives the best value away.
Verdict graded(std::string_view answer, const Round& round, const Rules& rules) {
  const Reading reading = {.keep_expression = true};
  Verdict verdict = check(answer, round.puzzle, rules, reading);
  if (verdict.reason != Reason::wrong_value || !wins(*verdict.value, round, rules)) return verdict;
  return check(answer, {round.puzzle.numbers, *verdict.value}, rules, reading);
}

/// Every round has an answer. A best value that falls short of the target is not given away.
Verdict against_claim(const Round& round, const Rules& rules) {
  const Number& target = round.puzzle.target;
  Verdict verdict = {.fault = Fault::no_answer};
  if (round.best.value() == target)
    verdict = {.number = target, .fault = Fault::false_claim, .target = target};
  detail::complete(verdict, {}, rules);
  return verdict;
}

}  // namespace

Claim Game::claim(std::size_t player, std::string_view answer) {
  require_turn(player);
  const Verdict verdict = graded(answer, round_, *setup_.rules);
  if (verdict.correct()) {
    finish_round(player, verdict.expression);
    return {Outcome::won, verdict};
  }
  if (is_slip(verdict.reason)) return {Outcome::unreadable, verdict};

  const bool practice = players_.size() == 1;
  if (!practice) sit_out(player, Standing::wrong);
  // It would have won, had it been the best itself.
  const bool not_best =
      verdict.reason == Reason::wrong_value &&
      is_as_good(*verdict.value, *verdict.value, round_.puzzle.target, setup_.rules->goal);
  return {not_best ? Outcome::not_best : Outcome::wrong, verdict};
}

Claim Game::work(std::size_t player, std::string_view working, std::string_view line) {
  require_turn(player);
  const Rules& rules = *setup_.rules;
  const Verdict alone = graded(line, round_, rules);
  if (alone.correct() || alone.reason == Reason::too_long) return claim(player, line);

  const auto reviewed = [&](std::string_view text) {
    return review_steps(text, round_.puzzle, rules, {}, {.time_limit = {}});
  };
  const std::string earlier = std::string(working) + '\n';
  Review review = reviewed(earlier + std::string(line));
  const bool sound = !review.faulty_line && review.steps.size() > reviewed(working).steps.size();
  if (working.empty() && review.form == Form::expression) return claim(player, line);
  if (!sound) {
    if (review.form == Form::claim) return {Outcome::unreadable, against_claim(round_, rules)};
    if (!review.faulty_line) return {Outcome::unreadable, alone};
    // The place must be one in the line.
    std::optional<Place>& place = review.verdict.place;
    if (place && place->offset >= earlier.size()) place->offset -= earlier.size();
    return {Outcome::unreadable, review.verdict};
  }
  for (const Expression& made : review.built) {
    const bool winning = rules.use == Use::any && wins(made.value(), round_, rules);
    if (winning || review.built.size() == 1) return claim(player, made.to_string());
  }
  return {.outcome = Outcome::unfinished, .left = review.left};
}

}  // namespace twentyfour
