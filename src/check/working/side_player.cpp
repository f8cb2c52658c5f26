#include "check/working/side_player.hpp"

#include <algorithm>

#include "check/rounding.hpp"
#include "check/sides.hpp"

namespace twentyfour::detail {

SidePlayer::SidePlayer(std::string_view text, const Puzzle& puzzle, const Rules& rules,
                       bool allow_negation)
    : text_(text),
      target_(puzzle.target),
      rules_(rules),
      allow_negation_(allow_negation),
      seen_(puzzle.numbers),
      readings_(text) {}

Notation SidePlayer::notation() const {
  Notation notation(rules_, seen_);
  notation.fractions = true;
  notation.roundings = roundings_;
  return notation;
}

Parsed SidePlayer::read(Place place) const {
  return parse(up_to_end_of(place), notation(), place.offset);
}

Objection SidePlayer::compare(Side side, const Number& value) {
  Verdict verdict = readings_.compare(side.back().whole, notation(), rules_, value);
  return verdict.fault == Fault::none ? std::nullopt : Objection(std::move(verdict));
}

Attempt SidePlayer::attempt(const Boards& boards, Side side, Side next,
                            const std::optional<Number>& lead) {
  Attempt best;
  bool best_agrees = false;
  const auto keep = [&](Stage stage) {
    const Number& value = stage.result();
    const bool agrees =
        next.empty() ? value == target_ : head_of(next).value == value || !compare(next, value);
    if (best.stage.steps.empty() || (agrees && !best_agrees)) {
      best.stage = std::move(stage);
      best_agrees = agrees;
    } else if (value == best.stage.result()) {
      // The 44 of 44/4 may be a result or two cards, and only later steps tell which.
      best.stage.boards.insert(best.stage.boards.end(), stage.boards.begin(), stage.boards.end());
    }
  };
  Verdict verdict = readings_.best(side.back().whole, notation(), [&](Side reading) {
    if (!allowance_.look_through(boards)) return Verdict{.fault = Fault::too_many_readings};
    Stage stage = {side.back().whole.place(), boards, steps_of(reading)};
    if (stage.steps.empty() && !keep_holding(stage.boards, reading)) best.idle = reading[0].value;
    if (stage.steps.empty() || (lead && reading[0].value != *lead)) {
      return Verdict{.place = stage.place, .fault = Fault::not_a_step};
    }
    best.leads = true;
    if (Objection objection = play(stage.boards, reading, rules_, allow_negation_, allowance_))
      return *objection;
    keep(std::move(stage));
    // Any fault has the next reading tried too.
    return Verdict{.fault = Fault::undecided};
  });
  if (best.stage.steps.empty()) best.objection = std::move(verdict);
  return best;
}

Objection SidePlayer::apply_list(Boards& boards, std::span<const Place> list) {
  if (!allowance_.look_through(boards)) return Verdict{.fault = Fault::too_many_readings};
  std::vector<Node> listed;
  for (const Place place : list) {
    const Parsed parsed = read(place);
    if (parsed.refusal || !is_value(parsed.nodes))
      return Verdict{.place = place, .fault = Fault::not_a_step};
    const Node& whole = parsed.nodes.back();
    listed.push_back({.value = whole.value, .whole = whole.whole, .symbol = whole.whole});
  }
  return keep_listed(boards, listed, rules_.use);
}

void SidePlayer::note_result(const Number& value) {
  if (std::ranges::count(seen_, value) == 0) seen_.push_back(value);
}

bool SidePlayer::admit_roundings(Side side, std::span<const Step> steps) {
  return add_roundings(roundings_, text_, side, steps);
}

bool SidePlayer::admit_rounded_result(const Node& written, const Stage& stage) {
  if (!is_rounding(text_, written, stage.result())) {
    // 0.14*13 = 1.82 is right as it is written, though 13/7 rounds to 1.86.
    if (roundings_.empty()) return false;
    const Parsed work =
        parse(up_to_end_of(stage.place), Notation(rules_, seen_), stage.place.offset);
    if (work.refusal || !is_rounding(text_, written, work.nodes.back().value)) return false;
  }
  add_rounding(roundings_, written.value, stage.result());
  return true;
}

}  // namespace twentyfour::detail
