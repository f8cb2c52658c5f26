#include "twentyfour/position.hpp"

#include <algorithm>

#include "base/deadline.hpp"
#include "engine/position.hpp"
#include "expression/parser.hpp"
#include "rules/operators.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {
namespace {

/// Where order is free, the first of several equal numbers stands for them all. This looks for one
/// before `place`, counting from `from` and not `taken`.
bool is_repeat(const Position& position, std::size_t place, std::size_t from, std::size_t taken) {
  if (position.rules().order != Order::any) return false;
  for (std::size_t earlier = from; earlier < place; ++earlier) {
    if (earlier != taken && position.numbers()[earlier] == position.numbers()[place]) return true;
  }
  return false;
}

/// The step that a reading stands for, if it joins two numbers on the table and any result is true.
std::optional<Step> lone_step(const detail::Parsed& parsed, const detail::Notation& notation) {
  if (parsed.refusal) return std::nullopt;
  std::span<const detail::Node> rest = parsed.nodes;
  const detail::Side side = detail::take_side(rest);
  const auto is_held = [&](const detail::Node& node) {
    return node.is_number() && notation.holds(node.value);
  };
  if (side.size() != 3 || !is_held(side[0]) || !is_held(side[1]) || !side[2].has_value) {
    return std::nullopt;
  }
  while (!rest.empty()) {
    const detail::Node& result = detail::take_side(rest).back();
    if (!result.has_value || result.value != side[2].value) return std::nullopt;
  }
  return side[2].step();
}

}  // namespace

Position::Position(Puzzle puzzle, const Rules& rules) : puzzle_(std::move(puzzle)), rules_(rules) {
  if (rules.extras != Extras{}) {
    throw InvalidInput("a position takes + - * / only, and no extras such as " +
                       to_string(rules.extras));
  }
  if (rules.brackets) throw InvalidInput("a position takes no limit on brackets");
  detail::validate_position(puzzle_, rules_);
  rules_.goal = Goal::exact;
}

bool Position::won() const {
  if (rules_.use == Use::all && numbers().size() > 1) return false;
  return std::ranges::count(numbers(), target()) > 0;
}

Status Position::outlook(const Options& options) const {
  if (won()) return Status::exact;
  if (numbers().size() == 1) return Status::impossible;
  if (!under_way_) return detail::solve_position(puzzle_, rules_, options).status;
  // The solver knows the result so far by its being more than a card.
  std::vector<Expression> table(numbers().begin(), numbers().end());
  table.front() = Expression(table.front(), Operator::add, Expression(Number(0)));
  return detail::solve_position(table, target(), rules_, options).status;
}

std::vector<PlacedStep> Position::moves() const {
  const std::size_t count = numbers().size();
  std::vector<PlacedStep> found;
  const std::size_t first_right = under_way_ ? 1 : 0;
  for (std::size_t left = 0; left < count; ++left) {
    if (is_repeat(*this, left, 0, count)) continue;
    for (std::size_t right = first_right; right < count; ++right) {
      if (!may_join(left, right) || is_repeat(*this, right, first_right, left)) continue;
      for (const detail::OperatorRow& row : detail::operator_table) {
        if (row.commutes && left > right) continue;
        if (const auto move = move_at(left, row.op, right)) found.push_back(*move);
      }
    }
  }
  return found;
}

WinningMoves Position::winning_moves(const Options& options) const {
  const detail::Deadline deadline(options);
  WinningMoves winning;
  if (outlook(options) == Status::impossible) return winning;
  for (const PlacedStep& move : moves()) {
    const Status status = after(move).outlook(deadline.options());
    if (status == Status::exact) winning.moves.push_back(move);
    if (status != Status::unknown) continue;
    winning.complete = false;
    if (deadline.passed()) break;
  }
  return winning;
}

Position Position::play(const PlacedStep& move) const {
  const bool fits = std::max(move.left_place, move.right_place) < numbers().size() &&
                    may_join(move.left_place, move.right_place) &&
                    move_at(move.left_place, move.op, move.right_place) == move;
  return fits ? after(move) : play(static_cast<const Step&>(move));
}

Position Position::play(const Step& step) const {
  const bool may_turn = rules_.order == Order::any && detail::row_of(step.op).commutes;
  const Step turned = {step.right, step.op, step.left, step.result};
  for (const PlacedStep& move : moves()) {
    const Step& made = move;
    if (made == step || (may_turn && made == turned)) return after(move);
  }
  throw InvalidInput(step.to_string() + " is not a legal step from here");
}

Position Position::play(std::string_view step) const {
  // One step has far fewer readings, even where each of its numbers is a negative fraction.
  constexpr int most_readings = 256;
  const detail::Notation notation(rules_, numbers());
  detail::Choices choices;
  std::optional<Step> meant;
  for (int reading = 0; reading < most_readings; ++reading) {
    if (const auto read = lone_step(detail::parse(step, notation, 0, &choices), notation)) {
      if (meant && meant != read) {
        throw InvalidInput(in_quotes(step) +
                           " can be read in two ways: put brackets round a fraction");
      }
      meant = read;
    }
    if (!choices.advance(step.size())) break;
  }
  if (!meant) throw InvalidInput(in_quotes(step) + " is not one true step on two of these numbers");
  return play(*meant);
}

bool Position::may_join(std::size_t left, std::size_t right) const {
  if (left == right) return false;
  if (under_way_ && (right == 0 || (left != 0 && rules_.use == Use::all))) return false;
  if (rules_.order == Order::any) return true;
  if (rules_.use == Use::any) return left < right;
  return right == left + 1 && (left == 0 || rules_.shape == Shape::any);
}

std::optional<PlacedStep> Position::move_at(std::size_t left, Operator op,
                                            std::size_t right) const {
  if (!detail::allows(rules_, op)) return std::nullopt;
  const std::optional<Number> result = calculate(numbers()[left], op, numbers()[right]);
  if (!result || !detail::allows(rules_, *result)) return std::nullopt;
  return PlacedStep{{numbers()[left], op, numbers()[right], *result}, left, right};
}

Position Position::after(const PlacedStep& move) const {
  Position next = *this;
  next.puzzle_.numbers = left_after(move, numbers(), move.result);
  next.under_way_ = rules_.shape == Shape::left_to_right;
  return next;
}

}  // namespace twentyfour
