// Follows the statements of a piece of working. In each, one side does the work, and is played on
// the board. Every other side either restates its value or, as in 6+6=12+6=18, runs on from it as
// the next step. A statement that cannot be played may still restate what has been done.

#include "check/working/marking.hpp"

#include <algorithm>

#include "check/faults.hpp"
#include "check/readings.hpp"
#include "check/working/rounding.hpp"
#include "check/working/sides.hpp"
#include "check/working/working.hpp"

namespace twentyfour::detail {
namespace {

/// The best reading of a side, played.
struct Attempt {
  Objection objection = {};
  Stage stage = {};
  /// Some reading starts with the value that was asked for.
  bool leads = false;
  /// Some reading is just this value, which is on the board.
  std::optional<Number> idle = {};
};

class Marker {
 public:
  Marker(std::string_view working, const Puzzle& puzzle, const Rules& rules, const Reading& reading)
      : puzzle_(puzzle),
        rules_(rules),
        reading_{.allow_negation = reading.allow_negation,
                 .allow_rounding = reading.allow_rounding},
        seen_(puzzle.numbers),
        working_(read_working(working, notation())),
        readings_(working_.text) {
    Board hand;
    for (const Number& card : puzzle.numbers) hand.push_back({card});
    stages_.push_back({.boards = {hand}});
  }

  Marking mark() {
    std::size_t count = 0;
    for (const Statement& statement : working_.statements) {
      offset_ = statement.place.offset;
      Objection objection = Verdict{.fault = Fault::too_much_working};
      if (++count <= max_working_steps) objection = follow(statement);
      if (!objection || is_remark(statement, *objection)) continue;
      const bool untrue = objection->fault == Fault::unequal_sides;
      if (!statement.is_answer) marking_.stopped = untrue ? Label::miscalculated : Label::illegal;
      note(*std::move(objection), stages_.size());
      break;
    }
    marking_.sound = marking_.fault ? std::min(marking_.sound, stages_.size()) : stages_.size();
    marking_.stages = std::move(stages_);
    return std::move(marking_);
  }

 private:
  Notation notation() const {
    Notation notation(rules_, seen_);
    notation.fractions = true;
    notation.roundings = roundings_;
    return notation;
  }

  Parsed read(Place place, const Notation& with) const {
    return parse(std::string_view(working_.text).substr(0, place.offset + place.length), with,
                 place.offset);
  }

  bool wins(const Stage& stage) const {
    return std::ranges::any_of(stage.boards, [this](const Board& board) {
      return detail::wins(board, puzzle_.target, rules_.use);
    });
  }

  bool has_won() const { return stages_.size() > 1 && wins(stages_.back()); }

  /// An aside that makes no sense as a step was not one.
  bool is_remark(const Statement& statement, const Verdict& objection) const {
    if (!statement.aside || objection.fault == Fault::too_much_working) return false;
    return rank(objection.fault) <= rank(Fault::sign) ||
           std::ranges::any_of(working_.statements, &Statement::has_equals);
  }

  void note(Verdict fault, std::size_t sound) {
    if (marking_.fault) return;
    marking_.fault_offset = fault.place ? fault.place->offset : offset_;
    marking_.fault = std::move(fault);
    marking_.sound = sound;
  }

  void remark(Remark kind) {
    if (std::ranges::count(marking_.remarks, kind) == 0) marking_.remarks.push_back(kind);
  }

  void see(const Number& value) {
    if (std::ranges::count(seen_, value) == 0) seen_.push_back(value);
  }

  Objection push(Stage stage) {
    step_count_ += stage.steps.size();
    if (step_count_ > max_working_steps) return Verdict{.fault = Fault::too_much_working};
    for (const Step& step : stage.steps) see(step.result);
    stages_.push_back(std::move(stage));
    return std::nullopt;
  }

  Objection follow(const Statement& statement) {
    if (statement.aside && has_won()) return std::nullopt;
    const std::size_t before = stages_.size();
    const Parsed parsed = read(statement.place, notation());
    if (parsed.refusal) return facts_of(*parsed.refusal);
    std::vector<Side> sides;
    for (Side rest = parsed.nodes; !rest.empty();) sides.push_back(take_side(rest));
    if (statement.is_answer && parsed.nodes.back().value == puzzle_.target && sides.size() == 1 &&
        is_value(sides[0]) && sides[0].size() <= 2) {
      return std::nullopt;
    }
    Objection objection = follow_sides(sides);
    result_unsaid_ = !statement.has_equals;
    if (statement.is_answer && (objection || stages_.size() == before || !has_won())) {
      objection = grade_answer(statement.place);
      if (objection) stages_.resize(before);
    }
    if (objection || !statement.has_list) return objection;
    objection = test_list(statement.left);
    if (objection && stages_.size() > before) stages_.pop_back();
    return objection;
  }

  Objection grade_answer(Place place) const {
    Verdict verdict =
        check(working_.text.substr(place.offset, place.length), puzzle_, rules_, reading_);
    if (verdict.place) verdict.place->offset += place.offset;
    return verdict.correct() ? std::nullopt : Objection(std::move(verdict));
  }

  Objection test_list(std::span<const Place> places) {
    if (!allowance_.look_through(stages_.back().boards))
      return Verdict{.fault = Fault::too_many_readings};
    std::vector<Node> listed;
    for (const Place place : places) {
      const Parsed parsed = read(place, notation());
      if (parsed.refusal || !is_value(parsed.nodes))
        return Verdict{.place = place, .fault = Fault::not_a_step};
      const Node& whole = parsed.nodes.back();
      listed.push_back({.value = whole.value, .whole = whole.whole, .symbol = whole.whole});
    }
    return keep_listed(stages_.back().boards, listed, rules_.use);
  }

  Objection compare(Side side, const Number& value) {
    Verdict verdict = readings_.compare(side.back().whole, notation(), rules_, value);
    return verdict.fault == Fault::none ? std::nullopt : Objection(std::move(verdict));
  }

  /// Prefers a reading that agrees with the side `next`, if there is one: 8/1/3 is 8/3 or 24.
  Attempt attempt(const Boards& boards, Side side, Side next,
                  const std::optional<Number>& lead = {}) {
    Attempt best;
    Verdict verdict = readings_.best(side.back().whole, notation(), [&](Side reading) {
      if (!allowance_.look_through(boards)) return Verdict{.fault = Fault::too_many_readings};
      Stage stage = {side.back().whole.place(), boards, steps_of(reading)};
      if (stage.steps.empty() && !keep_holding(stage.boards, reading)) best.idle = reading[0].value;
      if (stage.steps.empty() || (lead && reading[0].value != *lead)) {
        return Verdict{.place = stage.place, .fault = Fault::not_a_step};
      }
      best.leads = true;
      if (Objection objection =
              play(stage.boards, reading, rules_, reading_.allow_negation, allowance_))
        return *objection;
      const Number& value = reading.back().value;
      const bool agrees = next.empty() || head_of(next).value == value || !compare(next, value);
      if (agrees || best.stage.steps.empty()) best.stage = std::move(stage);
      return Verdict{.fault = agrees ? Fault::none : Fault::miscalculated};
    });
    if (best.stage.steps.empty()) best.objection = std::move(verdict);
    return best;
  }

  static Side after(std::span<const Side> sides, std::size_t index) {
    return index + 1 < sides.size() ? sides[index + 1] : Side();
  }

  /// Plays the side that does the work, and follows on with the others.
  Objection follow_sides(std::span<const Side> sides) {
    const std::size_t likeliest =
        sides.size() > 1 && is_value(sides[0]) && !is_value(sides[1]) ? 1 : 0;
    Attempt failed;
    for (std::size_t index = 0; index < sides.size(); ++index) {
      if (index > likeliest && count_numbers(sides[index]) < count_numbers(sides[0])) continue;
      Attempt tried =
          attempt(stages_.back().boards, sides[index], index == 0 ? after(sides, 0) : sides[0]);
      if (!tried.objection &&
          (index <= likeliest || !compare(sides[0], tried.stage.steps.back().result))) {
        if (Objection objection = push(std::move(tried.stage))) return objection;
        return follow_on(sides, index);
      }
      if (index == likeliest) failed = std::move(tried);
    }
    return restate(sides, likeliest, std::move(failed));
  }

  /// The sides other than the one that the last stage has just played, if it is among them.
  Objection follow_on(std::span<const Side> sides, std::size_t played) {
    Number value = result_;
    if (played < sides.size()) value = stages_.back().steps.back().result;
    for (std::size_t index = 0; index < sides.size(); ++index) {
      if (index == played) continue;
      const bool may_run_on = (index > played || played == sides.size()) &&
                              sides[index].size() > 1 &&
                              (index + 1 < sides.size() || !is_value(sides[index]));
      if (Objection objection = follow_side(sides[index], after(sides, index), may_run_on, value))
        return objection;
    }
    result_ = value;
    return std::nullopt;
  }

  /// One of those, which restates `value`, runs on from it or gets it wrong. `value` becomes what
  /// the working goes on with.
  Objection follow_side(Side side, Side next, bool may_run_on, Number& value) {
    Objection unequal = compare(side, value);
    if (unequal && reading_.allow_rounding &&
        add_roundings(roundings_, working_.text, side, stages_.back().steps)) {
      remark(Remark::rounded);
      unequal = compare(side, value);
    }
    const Boards& boards = stages_.back().boards;
    if (!allowance_.look_through(boards)) return Verdict{.fault = Fault::too_many_readings};
    Attempt tried = may_run_on ? attempt(boards, side, next, value) : Attempt{};
    if (!unequal && (!tried.leads || tried.objection)) return std::nullopt;
    if (!unequal) {
      // The second side of 4*6 = 24*1 may take a card, or only restate the first.
      tried.stage.boards.insert(tried.stage.boards.end(), boards.begin(), boards.end());
      return push(std::move(tried.stage));
    }
    if (!tried.leads) {
      if (unequal->fault != Fault::unequal_sides) return unequal;
      const Node* written = &side.back();
      if (may_run_on && !next.empty()) {
        Boards mistaken = boards;
        overwrite_result(mistaken, head_of(side).value);
        tried = attempt(mistaken, side, next, head_of(side).value);
        if (tried.leads && !tried.objection) written = &head_of(side);
      }
      const Number exact = value;
      differ(*written, value);
      if (written == &side.back()) return std::nullopt;
      if (value == exact) tried = attempt(boards, side, next, value);
    }
    remark(Remark::run_on);
    if (tried.objection) return tried.objection;
    value = tried.stage.steps.back().result;
    return push(std::move(tried.stage));
  }

  /// The last stage made `value`, but something else was written. Unless that is a rounding that
  /// may stand, the working goes on with it.
  void differ(const Node& written, Number& value) {
    Stage& stage = stages_.back();
    const bool rounded = is_rounding(working_.text, written, value);
    if (reading_.allow_rounding && (rounded || follows_from_roundings(written, stage.place))) {
      add_rounding(roundings_, written.value, value);
      remark(Remark::rounded);
      return;
    }
    note({.place = written.whole.place(),
          .number = written.value,
          .step = stage.steps.back(),
          .fault = rounded ? Fault::rounded : Fault::miscalculated},
         stages_.size() - 1);
    stage.miscalculated = true;
    value = written.value;
    overwrite_result(stage.boards, value);
    see(value);
  }

  /// 0.14*13 = 1.82 is right as written, though 13/7 rounds to 1.86.
  bool follows_from_roundings(const Node& result, Place work) const {
    const Parsed as_written = read(work, Notation(rules_, seen_));
    return !roundings_.empty() && !as_written.refusal &&
           is_rounding(working_.text, result, as_written.nodes.back().value);
  }

  /// For a statement that cannot be played on the board as it is.
  Objection restate(std::span<const Side> sides, std::size_t main, Attempt failed) {
    const Side side = sides[main];
    const Node& whole = side.back();
    if (failed.idle || side.size() == 1)
      return compare_all(sides, failed.idle.value_or(whole.value));
    if (!failed.objection || failed.objection->fault != Fault::not_left) return failed.objection;
    const bool simplifies = result_unsaid_ && stages_.size() > 1 && !stages_.back().steps.empty();
    if (simplifies && !compare(sides[0], result_)) return follow_on(sides, sides.size());

    std::vector<Step> done;
    for (std::size_t back = stages_.size() - 1; back-- > 0;) {
      done.insert(done.end(), stages_[back + 1].steps.begin(), stages_[back + 1].steps.end());
      Attempt tried = attempt(stages_[back].boards, side, after(sides, main));
      if (tried.objection) continue;
      std::vector<Step>& steps = tried.stage.steps;
      const Step last = steps.back();
      if (has_won() && wins(tried.stage)) return compare_all(sides, last.result);
      // It builds on the steps since then, or is a whole answer.
      const bool covers = strike_out(steps, done);
      if (steps.empty() && covers && done.size() > 1) return compare_all(sides, last.result);
      if (steps.empty() || steps.back() != last || !(covers || wins(tried.stage))) continue;
      tried.stage.starts_over = !covers;
      if (Objection objection = push(std::move(tried.stage))) return objection;
      return follow_on(sides, main);
    }
    if (has_won() && whole.has_value && explains(steps_of(side), done))
      return compare_all(sides, whole.value);
    if (simplifies && sides.size() == 1 && stages_.back().boards.front().size() == 1) {
      return follow_on(sides, sides.size());
    }
    return failed.objection;
  }

  Objection compare_all(std::span<const Side> sides, const Number& value) {
    for (const Side side : sides) {
      if (Objection objection = compare(side, value)) return objection;
    }
    return std::nullopt;
  }

  const Puzzle& puzzle_;
  const Rules& rules_;
  Reading reading_;
  /// The cards and every result so far.
  std::vector<Number> seen_;
  std::vector<Rounding> roundings_;
  Working working_;
  Readings readings_;
  Allowance allowance_;
  std::vector<Stage> stages_;
  Marking marking_;
  std::size_t offset_ = 0;
  std::size_t step_count_ = 0;
  /// What the last stage made, and whether that has yet to be written down.
  Number result_;
  bool result_unsaid_ = false;
};

}  // namespace

Marking mark(std::string_view working, const Puzzle& puzzle, const Rules& rules,
             const Reading& reading) {
  const bool fits = working.size() <= max_working_bytes;
  Marking marking = Marker(fits ? working : "", puzzle, rules, reading).mark();
  if (!fits) marking.fault = Verdict{.fault = Fault::too_much_working};
  return marking;
}

}  // namespace twentyfour::detail
