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
#include "search/position.hpp"

namespace twentyfour {
namespace {

using detail::Operation;
using detail::Written;
using Values = std::vector<Number>;
using Objection = std::optional<Verdict>;

struct Stage {
  std::size_t line = 0;
  /// Never empty.
  std::vector<Values> tables = {};
};

/// A line's outcome: its fault, or else the step and the tables after it.
struct Played {
  Objection fault = {};
  Step step = {};
  std::vector<Values> tables = {};
};

/// Removes the values from the table, and returns the first that is not there.
const Written* take(Values& table, std::span<const Written> values) {
  for (const Written& written : values) {
    const auto found = std::find(table.begin(), table.end(), written.value);
    if (found == table.end()) return &written;
    table.erase(found);
  }
  return nullptr;
}

Objection check_available(std::span<const Written> values, const Values& table) {
  Values rest = table;
  const Written* missing = take(rest, values);
  if (missing == nullptr) return std::nullopt;
  const auto held = static_cast<std::size_t>(std::ranges::count(table, missing->value));
  return Verdict{.place = missing->place,
                 .number = missing->value,
                 .fault = Fault::not_left,
                 .numbers = table,
                 .used = held + 1,
                 .held = held};
}

Objection check_left(std::span<const Written> left, const Values& table, Use use) {
  if (Objection fault = check_available(left, table)) return fault;
  Values rest = table;
  take(rest, left);
  if (rest.empty() || use == Use::any) return std::nullopt;
  return Verdict{.number = rest.front(), .fault = Fault::unlisted, .numbers = rest};
}

/// The fault of the first table, unless some table has none. Those that have one are dropped.
template <typename Check>
Objection keep_fitting(std::vector<Values>& tables, Check check) {
  const Values first = tables.front();
  std::erase_if(tables, [&check](const Values& table) { return check(table).has_value(); });
  return tables.empty() ? check(first) : std::nullopt;
}

void add_tables_after(const Step& step, const Values& table, const Rules& rules,
                      std::set<Values>& after) {
  for (auto left = table.begin(); left != table.end(); ++left) {
    for (auto right = table.begin(); right != table.end(); ++right) {
      if (left == right || *left != step.left || *right != step.right) continue;
      const bool in_order = rules.use == Use::any ? left < right : left + 1 == right;
      if (rules.order == Order::given && !in_order) continue;
      const auto [first, second] = std::minmax(left, right);
      Values next(table.begin(), first);
      next.push_back(step.result);
      if (rules.order == Order::any) next.insert(next.end(), first + 1, second);
      next.insert(next.end(), second + 1, table.end());
      after.insert(std::move(next));
      if (rules.order == Order::any) return;
    }
  }
}

Objection check_result(const Step& step, std::span<const Written> results) {
  for (const Written& claimed : results) {
    if (claimed.value == step.result) continue;
    return Verdict{.place = claimed.place,
                   .number = claimed.value,
                   .step = step,
                   .fault = Fault::miscalculated};
  }
  return std::nullopt;
}

Played play(const Operation& operation, const detail::WorkingLine& line, std::vector<Values> tables,
            const Rules& rules) {
  const auto& [left, op, symbol, right] = operation;
  const auto result = calculate(left.value, op, right.value);
  const bool by_zero = op == Operator::divide && right.value == 0;
  if (!result && !by_zero) return {Verdict{.place = operation.whole(), .fault = Fault::too_large}};
  if (!rules.operators.allows(op))
    return {Verdict{.place = symbol, .fault = Fault::banned_operator}};
  const std::vector<Written> operands = {left, right};
  const auto holds_operands = [&](const Values& table) { return check_available(operands, table); };
  if (Objection fault = keep_fitting(tables, holds_operands)) return {fault};

  const Step step = {left.value, op, right.value, result.value_or(0)};
  std::set<Values> after;
  for (const Values& table : tables) add_tables_after(step, table, rules, after);
  if (after.empty()) {
    return {Verdict{.place = right.place,
                    .number = right.value,
                    .fault = Fault::out_of_order,
                    .numbers = tables.front()}};
  }
  if (by_zero) return {Verdict{.place = right.place, .fault = Fault::division_by_zero}};
  if (!allows(rules.arithmetic, step.result))
    return {detail::illegal_step(step, operation.whole())};
  if (Objection fault = check_result(step, line.results)) return {fault};

  tables.assign(after.begin(), after.end());
  if (!line.left) return {std::nullopt, step, std::move(tables)};
  const auto is_listed = [&](const Values& table) {
    return check_left(*line.left, table, rules.use);
  };
  Objection fault = keep_fitting(tables, is_listed);
  return {std::move(fault), step, std::move(tables)};
}

/// The first reading that is sound, or else the one that passes the most tests.
Played play_line(const detail::WorkingLine& line, const std::vector<Values>& tables,
                 const Rules& rules) {
  if (line.refusal) return {detail::facts_of(*line.refusal)};
  Played best;
  for (const Operation& reading : line.readings) {
    Played played = play(reading, line, tables, rules);
    if (!played.fault) return played;
    if (!best.fault || detail::rank(played.fault->fault) > detail::rank(best.fault->fault))
      best = std::move(played);
  }
  return best;
}

/// A closing "Answer:" line must be right too, unless it only names the target.
Objection check_answer_line(std::string_view line, const Puzzle& puzzle, const Rules& rules) {
  Verdict verdict = check(line, puzzle, rules, {.extract = true});
  if (verdict.correct() || extract_answer(line) == puzzle.target.to_string()) return std::nullopt;
  return verdict;
}

Verdict judge_ending(const Review& review, const Stage& end, const Number& target, Use use) {
  const auto wins = [&](const Values& table) {
    return (use == Use::any || table.size() == 1) &&
           std::find(table.begin(), table.end(), target) != table.end();
  };
  if (review.steps.empty()) return {.fault = Fault::no_answer};
  if (std::any_of(end.tables.begin(), end.tables.end(), wins)) return {.value = target};
  if (use == Use::any || review.left.size() == 1) {
    return {.value = review.steps.back().result, .fault = Fault::wrong_value, .target = target};
  }
  return {.number = review.left.front(), .fault = Fault::unfinished, .numbers = review.left};
}

/// Once the target is out of reach it stays so. The search therefore runs backwards, from the
/// smallest and cheapest position, until it meets one that is alive.
void find_dead_end(std::span<const Stage> positions, const Number& target, Rules rules,
                   const Options& options, Review& review) {
  rules.goal = Goal::exact;
  const auto start = std::chrono::steady_clock::now();
  Options share = options;
  for (auto position = positions.rbegin(); position != positions.rend(); ++position) {
    for (const Values& table : position->tables) {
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
  std::vector<Stage> positions = {{0, {puzzle.numbers}}};
  for (std::size_t offset = 0, number = 1; offset < working.size(); ++number) {
    const std::string_view line = working.substr(offset, working.find('\n', offset) - offset);
    Played played = extract_answer(line).empty()
                        ? play_line(detail::read_working(line), positions.back().tables, rules)
                        : Played{check_answer_line(line, puzzle, rules)};
    if (played.fault) {
      review.verdict = *std::move(played.fault);
      if (review.verdict.place) review.verdict.place->offset += offset;
      review.faulty_line = number;
      break;
    }
    if (!played.tables.empty()) {
      review.steps.push_back(played.step);
      positions.push_back({number, std::move(played.tables)});
    }
    offset += line.size() + 1;
  }
  const std::vector<Values>& last = positions.back().tables;
  review.left = *std::max_element(last.begin(), last.end(), [](const Values& a, const Values& b) {
    return a.size() < b.size();
  });
  if (!review.faulty_line) {
    review.verdict = judge_ending(review, positions.back(), puzzle.target, rules.use);
  }
  review.verdict.operators = rules.operators;
  detail::complete(review.verdict, working);
  find_dead_end(positions, puzzle.target, rules, options, review);
  return review;
}

}  // namespace twentyfour
