// The grader. The parser has already worked out every part of the answer, so each rule is one pass
// over its nodes, and the passes run in the order in which faults are looked for.

#include "twentyfour/check.hpp"

#include <algorithm>

#include "check/readings.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace detail {
namespace {

using Cards = std::span<const Number>;

/// The first of the sides with the most numbers.
Side longest_side(Side nodes) {
  Side longest = take_side(nodes);
  while (!nodes.empty()) longest = std::ranges::max(longest, take_side(nodes), {}, count_numbers);
  return longest;
}

/// Throws InvalidInput if the side has no value.
Expression expression_of(Side side) {
  std::vector<Expression::Token> postfix;
  std::vector<std::string> numerals;
  for (const Node& node : side) {
    if (node.is_number()) {
      postfix.emplace_back(node.value);
      numerals.push_back(node.numeral != nullptr ? node.numeral->text : "");
    } else if (node.kind == Node::Kind::operation || node.op == Operator::subtract) {
      postfix.emplace_back(node.step().op);
    }
  }
  return {std::move(postfix), std::move(numerals)};
}

bool keeps_order(Side side, Cards hand, Use use, Verdict& facts) {
  auto next = hand.begin();
  for (const Node& node : side) {
    for (const Number& card : node.cards()) {
      if (use == Use::any) next = std::find(next, hand.end(), card);
      if (next != hand.end() && *next++ == card) continue;
      facts.number = card;
      facts.numbers.assign(hand.begin(), hand.end());
      return fail(facts, Fault::out_of_order, node.symbol);
    }
  }
  return true;
}

bool goes_left_to_right(Side side, Verdict& facts) {
  for (const Node& node : side) {
    if (node.to_left == 0 || node.right().is_number()) continue;
    return fail(facts, Fault::not_left_to_right, node.right().whole);
  }
  return true;
}

/// A fraction bar or a raised exponent counts for the brackets that it saves.
bool has_few_brackets(Side side, std::size_t most, Verdict& facts) {
  const auto precedence = [](const Node& operand) {
    return operand.brackets > 0 ? Precedence::numeral : operand.precedence();
  };
  std::size_t pairs = 0;
  for (const Node& node : side) {
    pairs += node.brackets;
    if (node.is_number()) continue;
    pairs += brackets_needed(precedence(node.left()), node.step().op, precedence(node.right()));
  }
  if (pairs <= most) return true;
  facts.used = pairs;
  facts.held = most;
  return fail(facts, Fault::too_many_brackets);
}

struct Grader {
  const Puzzle& puzzle;
  const Rules& rules;
  const Reading& reading;
  Readings readings;
  Notation notation = {rules, puzzle.numbers};
  Parsed parsed = parse(readings.text, notation);

  Verdict grade() {
    Side graded = longest_side(parsed.nodes);
    Verdict verdict = judge(graded);
    if (graded.size() < parsed.nodes.size()) {
      if (!verdict.value) try_other_sides(graded, verdict);
      compare_other_sides(graded, verdict);
    }
    return verdict;
  }

  bool is_legal(Side side, Verdict& facts) const {
    // A model is never told that it may not use a sign.
    return passes_operators(side, rules, reading.allow_negation || reading.extract, facts) &&
           passes_cards(side, puzzle.numbers, rules.use, facts) &&
           (rules.order == Order::any || keeps_order(side, puzzle.numbers, rules.use, facts)) &&
           (rules.shape == Shape::any || goes_left_to_right(side, facts)) &&
           (!rules.brackets || has_few_brackets(side, *rules.brackets, facts)) &&
           passes_arithmetic(side, rules, facts);
  }

  Verdict judge_reading(Side side) const {
    Verdict verdict;
    if (!is_legal(side, verdict)) return verdict;
    verdict.value = side.back().value;
    if (side.back().value != puzzle.target) {
      verdict.fault = Fault::wrong_value;
      verdict.target = puzzle.target;
    }
    if (reading.keep_expression) verdict.expression = expression_of(side);
    return verdict;
  }

  Verdict judge(Side side) {
    if (!parsed.has_choices) return judge_reading(side);
    return readings.best(side.back().whole, notation,
                         [this](Side each) { return judge_reading(each); });
  }

  bool keeps_to_hand(Side side, const Verdict& verdict) const {
    Verdict ignored;
    return rank(verdict.fault) > rank(Fault::not_left) ||
           passes_cards(side, puzzle.numbers, Use::any, ignored);
  }

  /// Of the sides with the most numbers, the first that keeps to the hand is graded: 4*6 in
  /// "12*2 = 4*6". Under wider rules a shorter one may be, as in "4! = 4*3*2".
  void try_other_sides(Side& graded, Verdict& verdict) {
    const Side longest = graded;
    const std::size_t most = count_numbers(longest);
    const bool wide = parsed.has_choices || rules.extras != Extras{};
    for (Side rest = parsed.nodes; !rest.empty() && !verdict.value;) {
      const Side side = take_side(rest);
      const bool ties = count_numbers(side) == most;
      if (side.data() == longest.data() || !(ties || (wide && side.size() > 1))) continue;
      Verdict other = judge(side);
      if ((ties && keeps_to_hand(side, other) && !keeps_to_hand(graded, verdict)) ||
          (wide && other.value)) {
        graded = side;
        verdict = std::move(other);
      }
    }
  }

  void compare_other_sides(Side graded, Verdict& verdict) {
    for (Side rest = parsed.nodes; !rest.empty();) {
      const Side side = take_side(rest);
      const Node& whole = side.back();
      if (side.data() == graded.data() || (whole.has_value && whole.value == verdict.value))
        continue;
      if (rank(verdict.fault) <= rank(Fault::division_by_zero)) return;
      // A side that differs matters only if all else is right.
      if (whole.has_value && verdict.fault != Fault::none) continue;
      Verdict other = readings.compare(whole.whole, notation, rules, verdict.value.value_or(0));
      if (rank(other.fault) >= rank(verdict.fault)) continue;
      if (other.value) other.expression = std::move(verdict.expression);
      verdict = std::move(other);
    }
  }
};

}  // namespace
}  // namespace detail

Verdict check(std::string_view answer, const Puzzle& puzzle, const Rules& rules,
              const Reading& reading) {
  validate(puzzle, rules);
  const std::string_view graded = reading.extract ? extract_answer(answer, reading) : answer;
  detail::Grader grader = {puzzle, rules, reading, {graded}};
  Verdict verdict = grader.parsed.refusal ? facts_of(*grader.parsed.refusal) : grader.grade();
  detail::complete(verdict, graded, rules);
  if (verdict.place) {
    verdict.place->offset += static_cast<std::size_t>(graded.data() - answer.data());
  }
  return verdict;
}

Expression parse_expression(std::string_view text) {
  Rules rules = {.extras = {.join = true, .point = true, .recurring = true}};
  for (const detail::OperatorRow& row : detail::operator_table) {
    if (row.extra != nullptr) rules.extras.*row.extra = true;
  }
  detail::Notation notation(rules, {});
  notation.handless = true;
  const detail::Parsed parsed = detail::parse(text, notation);
  if (!parsed.refusal) return detail::expression_of(detail::longest_side(parsed.nodes));
  Verdict refusal = detail::facts_of(*parsed.refusal);
  detail::complete(refusal, text, rules);
  throw InvalidInput(refusal.message);
}

}  // namespace twentyfour
