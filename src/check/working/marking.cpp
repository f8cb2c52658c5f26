// Follows the statements of a piece of working. In each, one side does the work, and is played on
// the board. Every other side restates its value, runs on from it or gets it wrong. A statement
// that cannot be played may still restate what has been done.

#include "check/working/marking.hpp"

#include <algorithm>

#include "check/working/side_player.hpp"
#include "check/working/statements.hpp"

namespace twentyfour::detail {
namespace {

using Sides = std::span<const Side>;

Side side_after(Sides sides, std::size_t index) {
  return index + 1 < sides.size() ? sides[index + 1] : Side();
}

/// Removes from `steps` one with the result of each of `done`. False if one had none.
bool strike_out(std::vector<Step>& steps, std::span<const Step> done) {
  bool all = true;
  for (const Step& step : done) {
    const auto found = std::ranges::find(steps, step.result, &Step::result);
    all = all && found != steps.end();
    if (found != steps.end()) steps.erase(found);
  }
  return all;
}

/// Whether each step has been done, as in "(8-4)*(7-1) = 24, because 8-4 = 4".
bool explains(std::span<const Step> steps, std::span<const Step> done) {
  return std::ranges::all_of(steps, [done](const Step& step) {
    const Step swapped = {step.right, step.op, step.left, step.result};
    return std::ranges::count(done, step) + std::ranges::count(done, swapped) > 0;
  });
}

struct WorkingFollower {
  const Working& working;
  const Puzzle& puzzle;
  const Rules& rules;
  const Reading& reading;
  Marking& marking;
  std::vector<Stage>& stages = marking.stages;
  SidePlayer player = {working.text, puzzle, rules, reading.allow_negation};
  std::size_t statement_offset = 0;
  std::size_t step_count = 0;
  /// What the working goes on with, and whether that has yet to be written down.
  Number result = {};
  bool result_unsaid = false;

  /// Stops at one that cannot be followed. After a miscalculation it goes on as is written.
  void follow_statements() {
    std::size_t count = 0;
    for (const Statement& statement : working.statements) {
      statement_offset = statement.place.offset;
      Objection objection = Verdict{.fault = Fault::too_much_working};
      if (++count <= max_working_steps) objection = follow(statement);
      if (!objection) continue;
      const bool untrue = objection->fault == Fault::unequal_sides;
      if (!statement.is_answer) marking.stopped = untrue ? Label::miscalculated : Label::illegal;
      return note(*std::move(objection), stages.size());
    }
    if (!working.unread) return;
    marking.stopped = Label::illegal;
    note({.place = working.unread, .fault = Fault::unread_word}, stages.size());
  }

  Objection follow(const Statement& statement) {
    const std::size_t before = stages.size();
    const Parsed parsed = player.read(statement.place);
    if (parsed.refusal) return facts_of(*parsed.refusal);
    std::vector<Side> sides;
    for (Side rest = parsed.nodes; !rest.empty();) sides.push_back(take_side(rest));

    Objection objection =
        statement.is_answer ? follow_answer(statement, sides) : follow_sides(sides);
    result_unsaid = !statement.has_equals;
    if (objection || !statement.has_list) return objection;
    objection = player.apply_list(stages.back().boards, statement.left);
    if (objection && stages.size() > before) stages.pop_back();
    return objection;
  }

  /// An "Answer:" line finishes the working, is a right answer by itself, or only names the target.
  Objection follow_answer(const Statement& statement, Sides sides) {
    const std::size_t before = stages.size();
    const bool names_target = sides.size() == 1 && sides[0].size() <= 2 && is_value(sides[0]) &&
                              sides[0].back().value == puzzle.target;
    if (!names_target && !follow_sides(sides) && stages.size() > before && has_won()) return {};

    const auto [offset, length] = statement.place;
    Verdict verdict = check(working.text.substr(offset, length), puzzle, rules,
                            {.allow_negation = reading.allow_negation, .keep_expression = true});
    if (verdict.correct()) marking.answer = verdict;
    if (verdict.correct() || names_target) return std::nullopt;
    if (verdict.place) verdict.place->offset += offset;
    stages.resize(before);
    return verdict;
  }

  /// Plays the side that does the work. That is the first, or the second of "24 = 4x6", or else a
  /// later one that is as long as the first and equals it: "4x6 = (8-4)x(7-1)".
  Objection follow_sides(Sides sides) {
    const std::size_t likeliest =
        sides.size() > 1 && is_value(sides[0]) && !is_value(sides[1]) ? 1 : 0;
    Attempt failed;
    for (std::size_t index = 0; index < sides.size(); ++index) {
      if (index > likeliest && count_numbers(sides[index]) < count_numbers(sides[0])) continue;
      Attempt tried =
          player.attempt(boards(), sides[index], index == 0 ? side_after(sides, 0) : sides[0]);
      if (!tried.objection &&
          (index <= likeliest || !player.compare(sides[0], tried.stage.result()))) {
        return take_step(std::move(tried.stage), sides, index);
      }
      if (index == likeliest) failed = std::move(tried);
    }
    // "24 = 24".
    if (failed.idle || sides[likeliest].size() == 1)
      return compare_all(sides, failed.idle.value_or(sides[likeliest].back().value));
    if (!failed.objection || failed.objection->fault != Fault::not_left) return failed.objection;
    return restate(sides, likeliest, *failed.objection);
  }

  /// Adds the stage that came of one side, and holds the others to it.
  Objection take_step(Stage stage, Sides sides, std::size_t played) {
    if (Objection objection = push(std::move(stage))) return objection;
    for (std::size_t index = 0; index < played; ++index) {
      if (Objection objection = follow_side(sides[index], {}, false)) return objection;
    }
    return follow_on(sides.subspan(played + 1));
  }

  Objection follow_on(Sides sides) {
    for (std::size_t index = 0; index < sides.size(); ++index) {
      const Side next = side_after(sides, index);
      const bool may_run_on = sides[index].size() > 1 && (!next.empty() || !is_value(sides[index]));
      if (Objection objection = follow_side(sides[index], next, may_run_on)) return objection;
    }
    return std::nullopt;
  }

  /// A side that is said to equal `result`.
  Objection follow_side(Side side, Side next, bool may_run_on) {
    Objection unequal = player.compare(side, result);
    if (unequal && reading.allow_rounding &&
        add_roundings(player.roundings, working.text, side, stages.back().steps)) {
      remark(Remark::rounded);
      unequal = player.compare(side, result);
    }
    Attempt run_on = may_run_on ? player.attempt(boards(), side, next, result) : Attempt{};
    if (!unequal) {
      if (run_on.objection && run_on.objection->fault == Fault::too_many_readings)
        return run_on.objection;
      if (run_on.objection || !may_run_on) return std::nullopt;
      // The second side of 4*6 = 24*1 may take a card, or only restate the first.
      run_on.stage.boards.insert(run_on.stage.boards.end(), boards().begin(), boards().end());
      return push(std::move(run_on.stage));
    }
    if (!run_on.leads) {
      if (unequal->fault != Fault::unequal_sides) return unequal;
      // In 6+6=13+6=19 the slip is the 13, and not all of 13+6.
      const bool runs_on = may_run_on && !next.empty() && runs_on_from_slip(side, next);
      go_on_with(runs_on ? head_of(side) : side.back());
      if (!runs_on) return std::nullopt;
      run_on = player.attempt(boards(), side, next, result);
    }
    remark(Remark::run_on);
    return run_on.objection ? run_on.objection : push(std::move(run_on.stage));
  }

  bool runs_on_from_slip(Side side, Side next) {
    Boards mistaken = boards();
    overwrite_result(mistaken, head_of(side).value);
    return !player.attempt(mistaken, side, next, head_of(side).value).objection;
  }

  /// Something other than the result was written. Unless that is a rounding that may stand, it is a
  /// miscalculation, and takes the result's place.
  void go_on_with(const Node& written) {
    Stage& stage = stages.back();
    if (reading.allow_rounding && player.admit_rounded_result(written, stage)) {
      return remark(Remark::rounded);
    }
    note({.place = written.whole,
          .number = written.value,
          .step = stage.steps.back(),
          .fault =
              is_rounding(working.text, written, result) ? Fault::rounded : Fault::miscalculated},
         stages.size() - 1);
    stage.miscalculated = true;
    result = written.value;
    overwrite_result(stage.boards, result);
    player.note_result(result);
  }

  /// For a statement whose side `main` needs a number that is no longer on the board.
  Objection restate(Sides sides, std::size_t main, const Verdict& not_left) {
    // "(8-4)x(7-1)" and, on the next line, "4x6".
    const bool simplifies = result_unsaid && stages.size() > 1;
    if (simplifies && !player.compare(sides[0], result)) return follow_on(sides);

    std::vector<Step> done;
    for (std::size_t back = stages.size() - 1; back-- > 0;) {
      done.insert(done.end(), stages[back + 1].steps.begin(), stages[back + 1].steps.end());
      Attempt tried = player.attempt(stages[back].boards, sides[main], side_after(sides, main));
      if (tried.objection) continue;
      Stage& stage = tried.stage;
      const Step last = stage.steps.back();
      stage.starts_over = !strike_out(stage.steps, done);
      const bool repeats = stage.steps.empty() && !stage.starts_over && done.size() > 1;
      if (repeats || (has_won() && wins(stage))) return compare_all(sides, last.result);
      // After "1+2=3", the side (1+2)+3 keeps only its new step. So does any whole answer.
      const bool is_new = !stage.steps.empty() && stage.steps.back() == last;
      if (is_new && (!stage.starts_over || wins(stage)))
        return take_step(std::move(stage), sides, main);
    }
    // "(8-4)x(7-1) = 24. Here 8-4 = 4."
    const Node& whole = sides[main].back();
    if (has_won() && whole.has_value && explains(steps_of(sides[main]), done))
      return compare_all(sides, whole.value);
    // "(8-4)x(7-1)" and then "4x7", which is a miscalculation.
    return simplifies && boards().front().size() == 1 ? follow_on(sides) : not_left;
  }

  Objection compare_all(Sides sides, const Number& value) {
    for (const Side side : sides) {
      if (Objection objection = player.compare(side, value)) return objection;
    }
    return std::nullopt;
  }

  const Boards& boards() const { return stages.back().boards; }

  bool wins(const Stage& stage) const {
    return std::ranges::any_of(stage.boards, [this](const Board& board) {
      return detail::wins(board, puzzle.target, rules.use);
    });
  }

  bool has_won() const { return wins(stages.back()); }

  Objection push(Stage stage) {
    step_count += stage.steps.size();
    if (step_count > max_working_steps) return Verdict{.fault = Fault::too_much_working};
    for (const Step& step : stage.steps) player.note_result(step.result);
    result = stage.result();
    stages.push_back(std::move(stage));
    return std::nullopt;
  }

  /// Only the first fault counts. `sound` stages come before it.
  void note(Verdict fault, std::size_t sound) {
    if (marking.fault) return;
    marking.fault_offset = fault.place ? fault.place->offset : statement_offset;
    marking.fault = std::move(fault);
    marking.sound = sound;
  }

  void remark(Remark kind) {
    if (std::ranges::count(marking.remarks, kind) == 0) marking.remarks.push_back(kind);
  }
};

}  // namespace

Marking mark(std::string_view working, const Puzzle& puzzle, const Rules& rules,
             const Reading& reading) {
  Notation notation(rules, puzzle.numbers);
  notation.fractions = true;
  const bool fits = working.size() <= max_working_bytes;
  const Working found = read_working(fits ? working : "", notation);
  Board hand;
  for (const Number& card : puzzle.numbers) hand.push_back({card});
  Marking marking = {.stages = {{.boards = {hand}}}, .statements = found.statements.size()};
  marking.has_equation = std::ranges::any_of(found.statements, &Statement::has_equals);
  WorkingFollower{found, puzzle, rules, reading, marking}.follow_statements();
  if (!marking.fault || marking.sound > marking.stages.size())
    marking.sound = marking.stages.size();
  if (!fits) marking.fault = Verdict{.fault = Fault::too_much_working};
  return marking;
}

}  // namespace twentyfour::detail
