// Several steps are working. One step is working too if it is on the way to an answer, as "8-4" and
// "25-4=22" are. It is an expression if it is offered as the whole answer: it uses the whole hand,
// or says that it makes the target, or has no equals sign where any cards will do.

#include "review/written.hpp"

#include <algorithm>

#include "check/faults.hpp"
#include "twentyfour/response.hpp"

namespace twentyfour::detail {
namespace {

bool is_readable(const Verdict& verdict) {
  return rank(verdict.fault) > rank(Fault::banned_operator);
}

/// Whether the checker found every card in the answer, and went on to work it out.
bool uses_whole_hand(const Verdict& verdict, const Rules& rules) {
  return rules.use == Use::all && rank(verdict.fault) > rank(Fault::unfinished);
}

/// Puts first a board that has won, or else the one that is most likely meant.
void order_boards(Stage& stage, const Number& target, Use use) {
  std::ranges::stable_sort(stage.boards, [&](const Board& one, const Board& other) {
    const bool one_wins = wins(one, target, use);
    if (one_wins != wins(other, target, use)) return one_wins;
    return use == Use::any ? one.size() > other.size() : one.size() < other.size();
  });
}

Verdict judge_working(const Marking& marking, const Number& target, Use use) {
  if (marking.fault) return *marking.fault;
  const Stage& last = marking.stages.back();
  const Board& board = last.boards.front();
  const bool won = wins(board, target, use);
  if (!won && marking.answer) return *marking.answer;
  if (last.steps.empty()) return {.fault = Fault::no_answer};
  if (!won && use == Use::all && board.size() > 1) {
    return {.number = board.front().value, .fault = Fault::unused, .numbers = values_on(board)};
  }
  Verdict verdict = {.value = won ? target : last.result()};
  const auto made = std::ranges::find_if(
      board, [&verdict](const Tile& tile) { return tile.built && tile.value == verdict.value; });
  if (made != board.end()) verdict.expression = *made->built;
  if (!won) {
    verdict.fault = Fault::wrong_value;
    verdict.target = target;
  }
  return verdict;
}

/// Whether the text ends by saying that it equals the target.
bool states_target(std::string_view text, const Puzzle& puzzle, const Rules& rules) {
  const Parsed parsed = parse(text, Notation(rules, puzzle.numbers));
  return !parsed.refusal && parsed.nodes.back().value == puzzle.target;
}

/// `alone` is the verdict on the text as an expression, which is not right.
bool is_working(std::string_view text, const Verdict& alone, const Marking& marking,
                const Puzzle& puzzle, const Rules& rules) {
  if (marking.statements > 1 || marking.stages.size() > 2 || marking.answer) return true;
  const Fault fault = marking.fault ? marking.fault->fault : Fault::none;
  if (fault == Fault::unread_word) return alone.fault != Fault::banned_operator;
  if (marking.statements == 0) return fault == Fault::too_much_working;
  if (!is_readable(alone)) return !marking.fault || is_readable(*marking.fault);
  // The later sides of "8/(3-8/3) = 8 ÷ 1/3 = 24" make sense only as steps.
  if (!marking.remarks.empty() || (alone.fault == Fault::unequal_sides && !marking.fault))
    return true;
  if (uses_whole_hand(alone, rules)) return false;
  if (!marking.has_equation) return !marking.fault && alone.fault == Fault::unused;
  return marking.fault ? !states_target(text, puzzle, rules) : marking.stages.size() > 1;
}

/// A right expression is one sound stage, even where it reads otherwise as working: "1.2*20".
void mark_as_right(Marking& marking, const Expression& answer, std::string_view text) {
  marking = {.stages = {marking.stages.front()}};
  const Tile made = {answer.value(), std::make_shared<Expression>(answer)};
  if (answer.postfix().size() > 1)
    marking.stages.push_back({{0, text.size()}, {{made}}, answer.steps()});
  marking.sound = marking.stages.size();
}

}  // namespace

Written read_written(std::string_view text, const Puzzle& puzzle, const Rules& rules,
                     const Reading& reading, bool with_stages) {
  Reading as_answer = reading;
  as_answer.keep_expression = reading.keep_expression || with_stages;
  Written written = {.verdict = check(text, puzzle, rules, as_answer)};
  Verdict& verdict = written.verdict;
  if (!is_readable(verdict) && verdict.fault != Fault::no_answer &&
      claims_impossible(text, reading))
    written.form = Form::claim;
  // Following the steps costs ten times as much, and cannot change the verdict on these.
  const bool is_plain = is_readable(verdict) && verdict.fault != Fault::unused &&
                        text.find_first_not_of("0123456789+-*/() ") == std::string_view::npos;
  if (!with_stages && (reading.extract || verdict.correct() || is_plain)) return written;

  Marking& marking = written.marking;
  marking = mark(written.form == Form::claim ? "" : text, puzzle, rules, reading);
  for (Stage& stage : marking.stages) order_boards(stage, puzzle.target, rules.use);
  Verdict stepwise = judge_working(marking, puzzle.target, rules.use);
  if (verdict.correct()) {
    if (stepwise.fault != Fault::none) mark_as_right(marking, verdict.expression.value(), text);
  } else if (is_working(text, verdict, marking, puzzle, rules)) {
    written.form = Form::working;
    // Of one step, the checker names the cards that it leaves out.
    if (verdict.fault != Fault::unused || stepwise.fault != Fault::unused ||
        marking.stages.size() > 2) {
      verdict = std::move(stepwise);
      complete(verdict, text, rules);
    }
  }
  if (!reading.keep_expression) verdict.expression.reset();
  return written;
}

}  // namespace twentyfour::detail
