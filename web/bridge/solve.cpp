// The calls about one puzzle.

#include "request.hpp"
#include "twentyfour/best.hpp"
#include "twentyfour/hints.hpp"
#include "twentyfour/solutions.hpp"

namespace twentyfour::web {
namespace {

constexpr Reading keeping = {.keep_expression = true};

/// The answers that were found already, read as they were when they were checked.
std::vector<Expression> found_in(const Request& request) {
  Rules rules = request.game().rules;
  // A game gives working back as one expression, with brackets that the player never wrote.
  rules.brackets.reset();
  std::vector<Expression> found;
  for (const std::string& text : request.texts("found")) {
    const Verdict verdict = review_best(text, request.puzzle(), rules, keeping, limits()).verdict;
    if (verdict.expression) found.push_back(*verdict.expression);
  }
  return found;
}

/// Solutions are listed, and their rearrangements known, only for the four exact operators.
bool is_listable(const Rules& rules) {
  return rules.extras == Extras() && rules.arithmetic != Arithmetic::truncating;
}

Js same_among(std::span<const Expression> found, const Expression& solution, const Rules& rules) {
  for (const Expression& known : found) {
    if (is_listable(rules) ? same_solution(solution, known) : solution == known) return known;
  }
  return {};
}

Js list_catalogue(const Request& /*request*/) {
  return {{"presets", presets()}, {"rules", rule_table()}, {"operators", all_operators()}};
}

/// Where no target is given and the game has none, the first that it deals stands in.
Js read_puzzle(const Request& request) {
  const Preset game = request.game();
  const WrittenPuzzle typed = request.written();
  const bool has_target = typed.target || game.target;
  const Number target = has_target ? target_for(game, typed.target) : targets_to_list(game).first;
  return {{"puzzle", Puzzle{typed.numbers, target}},
          {"rules", game.rules},
          {"hasTarget", has_target},
          {"targetInHand", request.hand("numbers", target).target.has_value()},
          {"listable", is_listable(game.rules)}};
}

Js give_hints(const Request& request) {
  const Puzzle puzzle = request.puzzle();
  const Rules rules = request.game().rules;
  const Hints found = request.has("working")
                          ? hints_after(request.text("working"), puzzle, rules, limits())
                          : hints(puzzle, rules, limits());
  return describe(found, puzzle.target, rules);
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
  const std::vector<Expression> found = found_in(request);
  std::vector<Js> shown;
  for (const Expression& solution : all.expressions) {
    if (shown.size() == request.count("most")) break;
    shown.push_back({{"expression", solution}, {"sameAs", same_among(found, solution, rules)}});
  }
  return {{"shown", shown}, {"count", all.expressions.size()}, {"complete", all.complete}};
}

Js check_answer(const Request& request) {
  const std::string text = request.text("answer");
  const Rules rules = request.game().rules;
  const Review review = review_best(text, request.puzzle(), rules, keeping, limits());
  const Verdict& verdict = review.verdict;
  Js same_as;
  if (verdict.correct() && verdict.expression) {
    same_as = same_among(found_in(request), *verdict.expression, rules);
  }
  Js dead_end;
  if (review.form == Form::working && review.dead_end) {
    dead_end = text.substr(review.dead_end->offset, review.dead_end->length);
  }
  return {{"verdict", describe(verdict, text)},
          {"expression", verdict.expression},
          {"sameAs", same_as},
          {"remarks", review.remarks},
          {"deadEnd", dead_end},
          {"left", review.on_course ? Js(review.left) : Js()}};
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
  const std::vector<Number> numbers = request.puzzle().numbers;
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
  offer<found_in>("found");
  offer<give_hints>("hints");
  offer<give_advice>("advice");
  offer<rate_puzzle>("rate");
  offer<list_solutions>("solutions");
  offer<check_answer>("check");
  offer<work_step>("step");
  offer<map_targets>("targets");
}

}  // namespace twentyfour::web
