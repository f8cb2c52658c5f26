// Plays the working out on a table of values. A step takes two values off and puts its result where
// the first was. Under Order::given the two must be neighbours, or under Use::any may skip numbers,
// which are then gone; equal values can make it unclear which were meant, so every table that fits
// the working so far is kept.

#include "twentyfour/review.hpp"

#include <algorithm>
#include <chrono>
#include <set>

#include "check/faults.hpp"
#include "coach/working.hpp"
#include "expression/refusals.hpp"
#include "search/position.hpp"

namespace twentyfour {
namespace {

using detail::Operation;
using detail::Written;
using Table = std::vector<Number>;
using Fault = std::optional<Verdict>;

struct Position {
  std::size_t line = 0;
  /// Never empty.
  std::vector<Table> tables = {};
};

/// A line's outcome: its fault, or else the step and the tables after it.
struct Move {
  Fault fault = {};
  Step step = {};
  std::vector<Table> tables = {};
};

/// Removes the values from the table, and returns the first that is not there.
const Written* take(Table& table, std::span<const Written> values) {
  for (const Written& written : values) {
    const auto found = std::find(table.begin(), table.end(), written.value);
    if (found == table.end()) return &written;
    table.erase(found);
  }
  return nullptr;
}

Fault check_available(std::span<const Written> values, const Table& table) {
  Table rest = table;
  const Written* missing = take(rest, values);
  if (missing == nullptr) return std::nullopt;
  const bool has_one = std::find(table.begin(), table.end(), missing->value) != table.end();
  return Verdict{.reason = Reason::unavailable_number,
                 .message = std::string("There is no ") + (has_one ? "other " : "") +
                            missing->value.to_string() + ": you have " + detail::listed(table) +
                            '.',
                 .place = missing->place,
                 .number = missing->value};
}

Fault check_left(std::span<const Written> left, const Table& table, Use use) {
  if (Fault fault = check_available(left, table)) return fault;
  Table rest = table;
  take(rest, left);
  if (rest.empty() || use == Use::any) return std::nullopt;
  return Verdict{.reason = Reason::unused_number,
                 .message = "Your list of what is left misses " + detail::listed(rest) + '.',
                 .number = rest.front()};
}

/// The fault of the first table, unless some table has none. Those that have one are dropped.
template <typename Check>
Fault keep_fitting(std::vector<Table>& tables, Check check) {
  const Table first = tables.front();
  std::erase_if(tables, [&check](const Table& table) { return check(table).has_value(); });
  return tables.empty() ? check(first) : std::nullopt;
}

void add_tables_after(const Step& step, const Table& table, const Rules& rules,
                      std::set<Table>& after) {
  for (auto left = table.begin(); left != table.end(); ++left) {
    for (auto right = table.begin(); right != table.end(); ++right) {
      if (left == right || *left != step.left || *right != step.right) continue;
      const bool in_order = rules.use == Use::any ? left < right : left + 1 == right;
      if (rules.order == Order::given && !in_order) continue;
      const auto [first, second] = std::minmax(left, right);
      Table next(table.begin(), first);
      next.push_back(step.result);
      if (rules.order == Order::any) next.insert(next.end(), first + 1, second);
      next.insert(next.end(), second + 1, table.end());
      after.insert(std::move(next));
      if (rules.order == Order::any) return;
    }
  }
}

Fault check_result(const Step& step, std::span<const Written> results) {
  for (const Written& claimed : results) {
    if (claimed.value == step.result) continue;
    return Verdict{.reason = Reason::false_equation,
                   .message = step.to_string() + ", not " + claimed.value.to_string() + '.',
                   .place = claimed.place,
                   .number = claimed.value,
                   .step = step};
  }
  return std::nullopt;
}

Move play(const Operation& operation, const detail::WorkingLine& line, std::vector<Table> tables,
          const Rules& rules) {
  const auto& [left, op, symbol, right] = operation;
  const auto result = calculate(left.value, op, right.value);
  const bool by_zero = op == Operator::divide && right.value == 0;
  if (!result && !by_zero) return {detail::too_large(operation.whole())};
  if (!rules.operators.allows(op)) return {detail::forbidden_operator(op, rules.operators, symbol)};
  const std::vector<Written> operands = {left, right};
  const auto holds_operands = [&](const Table& table) { return check_available(operands, table); };
  if (Fault fault = keep_fitting(tables, holds_operands)) return {fault};

  const Step step = {left.value, op, right.value, result.value_or(0)};
  std::set<Table> after;
  for (const Table& table : tables) add_tables_after(step, table, rules, after);
  if (after.empty()) return {detail::out_of_order(right.value, tables.front(), right.place)};
  if (by_zero) return {detail::division_by_zero(right.place)};
  if (!allows(rules.arithmetic, step.result))
    return {detail::illegal_step(step, operation.whole())};
  if (Fault fault = check_result(step, line.results)) return {fault};

  tables.assign(after.begin(), after.end());
  if (!line.left) return {std::nullopt, step, std::move(tables)};
  const auto is_listed = [&](const Table& table) {
    return check_left(*line.left, table, rules.use);
  };
  Fault fault = keep_fitting(tables, is_listed);
  return {std::move(fault), step, std::move(tables)};
}

/// The first reading that is sound, or else the one that passes the most tests.
Move play_line(const detail::WorkingLine& line, const std::vector<Table>& tables,
               const Rules& rules) {
  Move best = {line.refusal};
  for (const Operation& reading : line.readings) {
    Move move = play(reading, line, tables, rules);
    if (!move.fault) return move;
    if (!best.fault || move.fault->reason > best.fault->reason) best = std::move(move);
  }
  return best;
}

/// A closing "Answer:" line must be right too, unless it only names the target.
Fault check_answer_line(std::string_view line, const Puzzle& puzzle, const Rules& rules) {
  Verdict verdict = check(line, puzzle, rules, {.extract = true});
  if (verdict.correct() || extract_answer(line) == puzzle.target.to_string()) return std::nullopt;
  return verdict;
}

Verdict judge_ending(const Review& review, const Position& end, const Number& target, Use use) {
  const auto wins = [&](const Table& table) {
    return (use == Use::any || table.size() == 1) &&
           std::find(table.begin(), table.end(), target) != table.end();
  };
  if (review.steps.empty()) return detail::no_answer();
  if (std::any_of(end.tables.begin(), end.tables.end(), wins)) return detail::correct(target);
  if (use == Use::any || review.left.size() == 1) {
    return detail::wrong_value(review.steps.back().result, target);
  }
  return {.reason = Reason::unused_number,
          .message = "Keep going: you still have " + detail::listed(review.left) + '.',
          .number = review.left.front()};
}

/// Once the target is out of reach it stays so. The search therefore runs backwards, from the
/// smallest and cheapest position, until it meets one that is alive.
void find_dead_end(std::span<const Position> positions, const Number& target, Rules rules,
                   const Options& options, Review& review) {
  rules.goal = Goal::exact;
  const auto start = std::chrono::steady_clock::now();
  Options share = options;
  for (auto position = positions.rbegin(); position != positions.rend(); ++position) {
    for (const Table& table : position->tables) {
      const Status status = detail::solve_position({table, target}, rules, share).status;
      review.complete = status != Status::unknown;
      if (status != Status::impossible && position == positions.rbegin()) review.left = table;
      if (status != Status::impossible) return;
      share.time_limit = options.time_limit - (std::chrono::steady_clock::now() - start);
      share.time_limit = std::max(share.time_limit, share.time_limit.zero());
    }
    review.dead_end_line = position->line;
  }
}

}  // namespace

Review review_steps(std::string_view working, const Puzzle& puzzle, const Rules& rules,
                    const Options& options) {
  validate(puzzle, rules);
  Review review;
  std::vector<Position> positions = {{0, {puzzle.numbers}}};
  for (std::size_t offset = 0, number = 1; offset < working.size(); ++number) {
    const std::string_view line = working.substr(offset, working.find('\n', offset) - offset);
    Move move = extract_answer(line).empty()
                    ? play_line(detail::read_working(line), positions.back().tables, rules)
                    : Move{check_answer_line(line, puzzle, rules)};
    if (move.fault) {
      review.verdict = *std::move(move.fault);
      if (review.verdict.place) review.verdict.place->offset += offset;
      review.faulty_line = number;
      break;
    }
    if (!move.tables.empty()) {
      review.steps.push_back(move.step);
      positions.push_back({number, std::move(move.tables)});
    }
    offset += line.size() + 1;
  }
  const std::vector<Table>& last = positions.back().tables;
  review.left = *std::max_element(
      last.begin(), last.end(), [](const Table& a, const Table& b) { return a.size() < b.size(); });
  if (!review.faulty_line) {
    review.verdict = judge_ending(review, positions.back(), puzzle.target, rules.use);
  }
  find_dead_end(positions, puzzle.target, rules, options, review);
  return review;
}

}  // namespace twentyfour
