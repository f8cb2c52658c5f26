// The calls about one puzzle.

#include <algorithm>

#include "request.hpp"
#include "twentyfour/best.hpp"
#include "twentyfour/hints.hpp"
#include "twentyfour/solutions.hpp"

namespace twentyfour::web {
namespace {

constexpr Reading keeping = {.keep_expression = true};

/// The answers that have been found already, read as they were when they were checked.
class Found {
 public:
  Found(const Request& request, const Puzzle& puzzle, const Rules& rules)
      : comparable_(rules.extras == Extras()) {
    for (const std::string& text : request.texts("found")) {
      answers_.push_back(check(text, puzzle, rules, keeping).expression);
    }
  }

  /// Where the same solution stands among them.
  std::optional<std::size_t> place_of(const Expression& solution) const {
    for (std::size_t place = 0; place < answers_.size(); ++place) {
      const std::optional<Expression>& known = answers_[place];
      if (known && (comparable_ ? same_solution(solution, *known) : solution == *known)) {
        return place;
      }
    }
    return std::nullopt;
  }

 private:
  /// Rearrangements are defined for the four operators only.
  bool comparable_;
  std::vector<std::optional<Expression>> answers_;
};

Js list_catalogue(const Request& /*request*/) {
  return {{"presets", presets()}, {"rules", rule_table()}, {"operators", all_operators()}};
}

Js read_puzzle(const Request& request) {
  return {{"puzzle", request.puzzle()}, {"rules", request.game().rules}};
}

Js give_hints(const Request& request) {
  const Puzzle puzzle = request.puzzle();
  const Rules rules = request.game().rules;
  Hints found = request.has("working")
                    ? hints_after(request.text("working"), puzzle, rules, limits())
                    : hints(puzzle, rules, limits());
  const Answer& answer = found.answer;
  for (Hint& hint : found.hints) {
    hint.text = text_of(hint, answer, puzzle.target, rules, Js::spellings);
  }
  return {{"status", answer.status},
          {"answer", answer.expression},
          {"stoppedBy", answer.stopped_by},
          {"goal", rules.goal},
          {"hints", found.hints}};
}

Js give_advice(const Request& request) {
  const Advice advice =
      advise(request.puzzle(), {.status = Status::impossible}, request.game().rules, limits());
  return {{"nearest", advice.nearest}, {"arithmetic", advice.arithmetic}};
}

Js rate_puzzle(const Request& request) {
  return rate(request.puzzle(), request.game().rules, limits());
}

Js list_solutions(const Request& request) {
  const Puzzle puzzle = request.puzzle();
  const Rules rules = request.game().rules;
  const Solutions all = solutions(puzzle, rules, limits());
  const Found found(request, puzzle, rules);
  std::vector<Js> shown;
  for (const Expression& solution : all.expressions) {
    if (shown.size() == request.count("most")) break;
    shown.push_back({{"expression", solution}, {"sameAs", found.place_of(solution)}});
  }
  return {{"shown", shown}, {"count", all.expressions.size()}, {"complete", all.complete}};
}

/// What working has built, as one expression.
std::optional<Expression> outcome_of(const Review& review) {
  const auto made = std::ranges::find(review.built, review.verdict.value, &Expression::value);
  return made == review.built.end() ? std::nullopt : std::optional(*made);
}

/// The text is an answer or, if it reads better so, working.
Js check_answer(const Request& request) {
  const std::string text = request.text("answer");
  const Puzzle puzzle = request.puzzle();
  const Rules rules = request.game().rules;
  Review review = {.verdict = check_best(text, puzzle, rules, keeping, limits())};
  bool on_the_way = false;
  if (!review.verdict.correct()) {
    Review working = review_best(text, puzzle, rules, {}, limits());
    const bool has_equals =
        text.find('=') != std::string::npos || text.find("＝") != std::string::npos;
    on_the_way = has_equals && !working.faulty_line && !working.verdict.correct() &&
                 !working.labels.empty() && working.labels.back() == Label::winning;
    const bool several = working.labels.size() > 1 || (has_equals && !review.verdict.value);
    if (working.verdict.correct() || on_the_way || several) {
      review = std::move(working);
      review.verdict.expression = outcome_of(review);
    }
  }
  const Verdict& verdict = review.verdict;
  Js same_as;
  if (verdict.correct() && verdict.expression) {
    same_as = Found(request, puzzle, rules).place_of(*verdict.expression);
  }
  Js dead_end;
  if (review.dead_end) dead_end = text.substr(review.dead_end->offset, review.dead_end->length);
  return {{"verdict", describe(verdict, text)},
          {"expression", verdict.expression},
          {"sameAs", same_as},
          {"remarks", review.remarks},
          {"deadEnd", dead_end},
          {"left", on_the_way ? Js(review.left) : Js()}};
}

/// A step that was tapped need not use every card, and the page brackets all its operands.
Js work_step(const Request& request) {
  const std::string step = request.text("answer");
  Rules rules = request.game().rules;
  rules.use = Use::any;
  rules.brackets.reset();
  const Verdict verdict = check(step, request.puzzle(), rules, keeping);
  return {{"verdict", describe(verdict, step)}, {"expression", verdict.expression}};
}

Js map_targets(const Request& request) {
  const std::vector<Number> numbers = request.hand("numbers");
  const Rules rules = request.game().rules;
  const Targets made = targets(numbers, request.parsed("range", parse_range), rules, limits());
  std::vector<Js> values;
  for (const Number value : made.values) {
    std::optional<Level> level;
    if (request.flag("rated")) level = rate({numbers, value}, rules, limits()).level;
    values.push_back({{"value", value}, {"level", level}});
  }
  return {{"made", values}, {"complete", made.complete}};
}

}  // namespace

EMSCRIPTEN_BINDINGS(solve) {
  offer<list_catalogue>("catalogue");
  offer<read_puzzle>("read");
  offer<give_hints>("hints");
  offer<give_advice>("advice");
  offer<rate_puzzle>("rate");
  offer<list_solutions>("solutions");
  offer<check_answer>("check");
  offer<work_step>("step");
  offer<map_targets>("targets");
}

}  // namespace twentyfour::web
