#pragma once

#include <algorithm>

#include "check/readings.hpp"
#include "check/working/marking.hpp"

namespace twentyfour::detail {

/// What comes of playing a side on the boards.
struct Attempt {
  Objection objection = {};
  Stage stage = {};
  /// Some reading starts with the value that was asked for.
  bool leads = false;
  /// Some reading is just this value, which is on the board.
  std::optional<Number> idle = {};
};

/// Reads the sides of one piece of working, in each way that they can be read. What a number may
/// mean grows as the working goes on: once 8/3 is a result, "8 / 8/3" may be a division by it.
struct SidePlayer {
  std::string_view text;
  const Puzzle& puzzle;
  const Rules& rules;
  bool allow_negation;
  /// The cards and every result so far.
  std::vector<Number> seen = puzzle.numbers;
  std::vector<Rounding> roundings = {};
  Readings readings = {text};
  Allowance allowance = {};

  Parsed read(Place place) const {
    return parse(text.substr(0, place.end()), notation(), place.offset);
  }

  /// Objects unless some reading of the side makes `value`.
  Objection compare(Side side, const Number& value) {
    Verdict verdict = readings.compare(side.back().whole, notation(), rules, value);
    return verdict.fault == Fault::none ? std::nullopt : Objection(std::move(verdict));
  }

  /// Prefers the readings that agree with the side `next`, or with the target if there is none:
  /// 8/1/3 is 8/3 or 24. With a `lead`, takes only those that start with that value.
  Attempt attempt(const Boards& boards, Side side, Side next,
                  const std::optional<Number>& lead = {}) {
    Attempt best;
    bool best_agrees = false;
    const auto keep = [&](Stage stage) {
      const Number& value = stage.result();
      const bool agrees = next.empty() ? value == puzzle.target
                                       : head_of(next).value == value || !compare(next, value);
      if (best.stage.steps.empty() || (agrees && !best_agrees)) {
        best.stage = std::move(stage);
        best_agrees = agrees;
      } else if (value == best.stage.result()) {
        // The 44 of 44/4 may be a result or two cards, and only later steps tell which.
        best.stage.boards.insert(best.stage.boards.end(), stage.boards.begin(), stage.boards.end());
      }
    };
    Verdict verdict = readings.best(side.back().whole, notation(), [&](Side reading) {
      if (!allowance.spend(std::ssize(boards))) return Verdict{.fault = Fault::too_many_readings};
      Stage stage = {side.back().whole, boards, steps_of(reading)};
      if (stage.steps.empty() && !keep_holding(stage.boards, reading)) best.idle = reading[0].value;
      if (stage.steps.empty() || (lead && reading[0].value != *lead)) {
        return Verdict{.place = stage.place, .fault = Fault::not_a_step};
      }
      best.leads = true;
      if (Objection objection = play(stage.boards, reading, rules, allow_negation, allowance))
        return *objection;
      keep(std::move(stage));
      // Any fault has the next reading tried too.
      return Verdict{.fault = Fault::undecided};
    });
    if (best.stage.steps.empty()) best.objection = std::move(verdict);
    return best;
  }

  /// Keeps the boards that a list of what is left describes, or objects and changes nothing.
  Objection apply_list(Boards& boards, std::span<const Place> list) {
    if (!allowance.spend(std::ssize(boards))) return Verdict{.fault = Fault::too_many_readings};
    std::vector<Node> listed;
    for (const Place place : list) {
      const Parsed parsed = read(place);
      if (parsed.refusal || !is_value(parsed.nodes))
        return Verdict{.place = place, .fault = Fault::not_a_step};
      const Node& whole = parsed.nodes.back();
      listed.push_back({.value = whole.value, .whole = whole.whole, .symbol = whole.whole});
    }
    Boards kept = boards;
    if (Objection objection = keep_holding(kept, listed, rules.use)) return objection;
    boards = std::move(kept);
    return std::nullopt;
  }

  void note_result(const Number& value) {
    if (std::ranges::count(seen, value) == 0) seen.push_back(value);
  }

  /// Lets a decimal stand for the stage's result from now on. False if it is not that, rounded.
  bool admit_rounded_result(const Node& written, const Stage& stage) {
    if (!is_rounding(text, written, stage.result())) {
      // 0.14*13 = 1.82 is right as it is written, though 13/7 rounds to 1.86.
      if (roundings.empty()) return false;
      const Parsed work =
          parse(text.substr(0, stage.place.end()), Notation(rules, seen), stage.place.offset);
      if (work.refusal || !is_rounding(text, written, work.nodes.back().value)) return false;
    }
    add_rounding(roundings, written.value, stage.result());
    return true;
  }

  Notation notation() const {
    Notation notation(rules, seen);
    notation.fractions = true;
    notation.roundings = roundings;
    return notation;
  }
};

}  // namespace twentyfour::detail
