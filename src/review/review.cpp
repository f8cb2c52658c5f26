// Adds to the marking of working what takes a search: whether each step can still win.

#include "twentyfour/review.hpp"

#include <algorithm>

#include "base/deadline.hpp"
#include "check/faults.hpp"
#include "engine/position.hpp"
#include "review/written.hpp"
#include "twentyfour/best.hpp"
#include "twentyfour/names.hpp"

namespace twentyfour {
namespace {

using detail::Board;
using detail::Stage;

std::vector<Expression> expressions_on(const Board& board) {
  std::vector<Expression> expressions;
  expressions.reserve(board.size());
  for (const detail::Tile& tile : board) expressions.push_back(tile.expression());
  return expressions;
}

std::size_t line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n'));
}

/// Puts first a board that can still win, if there is one.
Label outlook(Stage& stage, const Number& target, const Rules& rules,
              const detail::Deadline& deadline, std::optional<Limit>& stopped_by) {
  for (Board& board : stage.boards) {
    if (detail::wins(board, target, rules.use)) return Label::winning;
    const Answer answer =
        detail::solve_position(expressions_on(board), target, rules, deadline.options());
    if (answer.status == Status::impossible) continue;
    if (answer.status == Status::unknown) {
      stopped_by = answer.stopped_by;
      return Label::unknown;
    }
    std::swap(board, stage.boards.front());
    return Label::winning;
  }
  return Label::losing;
}

/// For each stage. Where a stage can win, so could those that it follows from, so the search runs
/// backwards, from the smallest and cheapest board.
std::vector<Label> outlooks(detail::Marking& marking, const Number& target, Rules rules,
                            const Options& options, std::optional<Limit>& stopped_by) {
  rules.goal = Goal::exact;
  const detail::Deadline deadline(options);
  std::vector<Label> labels(marking.stages.size());
  Label implied = Label::losing;
  for (std::size_t index = labels.size(); index-- > 0;) {
    Stage& stage = marking.stages[index];
    if (stage.miscalculated) {
      labels[index] = Label::miscalculated;
    } else {
      labels[index] =
          implied == Label::losing ? outlook(stage, target, rules, deadline, stopped_by) : implied;
    }
    implied = stage.miscalculated || stage.starts_over ? Label::losing : labels[index];
  }
  return labels;
}

}  // namespace

Review detail::review_of_claim(const Verdict& verdict, const Puzzle& puzzle) {
  return {.verdict = verdict,
          .left = puzzle.numbers,
          .complete = !verdict.stopped_by,
          .built = std::vector<Expression>(puzzle.numbers.begin(), puzzle.numbers.end()),
          .stopped_by = verdict.stopped_by,
          .form = Form::claim};
}

std::string_view to_string(Remark remark) { return name_for(remark, {"run-on", "rounded"}); }

std::string_view to_string(Label label) {
  return name_for(label, {"winning", "losing", "miscalculated", "illegal", "unknown"});
}

Review review_steps(std::string_view working, const Puzzle& puzzle, const Rules& rules,
                    const Reading& reading, const Options& options) {
  Reading as_written = reading;
  as_written.extract = false;
  detail::Written written = detail::read_written(working, puzzle, rules, as_written, true);
  detail::note_missing_brackets(written, working, puzzle, rules);
  auto& [form, verdict, marking] = written;
  if (form == Form::claim)
    return detail::review_of_claim(grade(working, puzzle, rules, as_written, options), puzzle);
  std::optional<Limit> stopped_by;
  const std::vector<Label> labels = outlooks(marking, puzzle.target, rules, options, stopped_by);
  const auto sound = std::span(marking.stages).first(marking.sound);
  const Board& board = sound.back().boards.front();
  Review review = {.verdict = std::move(verdict),
                   .left = detail::values_on(board),
                   .complete = std::ranges::count(labels, Label::unknown) == 0,
                   .remarks = std::move(marking.remarks),
                   .labels = {labels.begin() + 1, labels.end()},
                   .built = expressions_on(board),
                   .stopped_by = stopped_by,
                   .form = form};
  if (marking.stopped) review.labels.push_back(*marking.stopped);
  for (const Stage& stage : sound)
    review.steps.insert(review.steps.end(), stage.steps.begin(), stage.steps.end());

  std::size_t dead = sound.size();
  while (dead > 0 && labels[dead - 1] == Label::losing) --dead;
  if (dead < sound.size()) {
    if (dead > 0) review.dead_end = sound[dead].place;
    review.dead_end_line = dead > 0 ? line_at(working, sound[dead].place.offset) : 0;
  }

  if (marking.fault) review.faulty_line = line_at(working, marking.fault_offset);
  review.on_course = form == Form::working && !marking.fault && !review.verdict.correct() &&
                     labels.back() == Label::winning && !review.steps.empty();
  if (review.on_course && review.verdict.fault == Fault::unused) {
    review.verdict = {
        .number = review.left.front(), .fault = Fault::unfinished, .numbers = review.left};
    detail::complete(review.verdict, working, rules);
  }
  return review;
}

}  // namespace twentyfour
