// The grader. The parser has already worked out every part of the answer, so each rule is one pass
// over its nodes, and the passes run in the order in which faults are looked for.

#include "twentyfour/check.hpp"

#include <algorithm>

#include "check/faults.hpp"
#include "check/objections.hpp"
#include "check/readings.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/response.hpp"

namespace twentyfour {
namespace {

using detail::fail;
using detail::Node;
using detail::rank;
using detail::Side;
using Cards = std::span<const Number>;

bool uses_all(Cards hand, const detail::Taken& taken, Verdict& facts) {
  for (std::size_t card = 0; card < hand.size(); ++card) {
    if (taken[card]) continue;
    facts.numbers.reserve(hand.size());
    facts.numbers.push_back(hand[card]);
  }
  if (facts.numbers.empty()) return true;
  facts.number = facts.numbers.front();
  return fail(facts, Fault::unused);
}

bool keeps_order(Side side, Cards hand, Use use, Verdict& facts) {
  auto next = hand.begin();
  Number card;
  const auto comes_next = [&](const Number& each) {
    card = each;
    if (use == Use::any) next = std::find(next, hand.end(), card);
    return next != hand.end() && *next++ == card;
  };
  for (const Node& node : side) {
    if (!node.is_number() || detail::all_cards_of(node, comes_next)) continue;
    facts.number = card;
    facts.numbers.assign(hand.begin(), hand.end());
    return fail(facts, Fault::out_of_order, node.symbol.place());
  }
  return true;
}

bool goes_left_to_right(Side side, Verdict& facts) {
  for (const Node& node : side) {
    if (node.to_left == 0 || node.right().is_number()) continue;
    return fail(facts, Fault::not_left_to_right, node.right().whole.place());
  }
  return true;
}

/// A fraction bar or a raised exponent counts for the brackets that it saves.
bool has_few_brackets(Side side, std::size_t most, Verdict& facts) {
  std::size_t pairs = 0;
  for (const Node& node : side) {
    pairs += node.brackets;
    if (node.is_number()) continue;
    const Operator op = node.step().op;
    const Node& left = node.left();
    const Node& right = node.right();
    if (right.brackets == 0 && detail::right_needs_brackets(op, right.precedence())) ++pairs;
    if (node.to_left == 0) continue;
    if (left.brackets == 0 && detail::left_needs_brackets(op, left.precedence())) ++pairs;
  }
  if (pairs <= most) return true;
  facts.used = pairs;
  facts.held = most;
  return fail(facts, Fault::too_many_brackets);
}

class Grader {
 public:
  Grader(std::string_view text, const Puzzle& puzzle, const Rules& rules, const Reading& reading)
      : puzzle_(puzzle),
        rules_(rules),
        reading_(reading),
        notation_(rules, puzzle.numbers),
        parsed_(detail::parse(text, notation_)),
        readings_(text) {}

  Verdict grade() { return parsed_.refusal ? detail::facts_of(*parsed_.refusal) : grade_sides(); }

 private:
  Verdict grade_sides() {
    Side graded = detail::longest_side(parsed_.nodes);
    Verdict verdict = judge(graded);
    if (graded.size() < parsed_.nodes.size()) {
      if (!verdict.value) try_other_sides(graded, verdict);
      compare_other_sides(graded, verdict);
    }
    return verdict;
  }

  bool is_legal(Side side, Verdict& facts) const {
    const Cards hand = puzzle_.numbers;
    detail::Taken taken = {};
    return detail::passes_operators(side, rules_, reading_.allow_negation, facts) &&
           detail::passes_cards(side, hand, taken, facts) &&
           (rules_.use == Use::any || uses_all(hand, taken, facts)) &&
           (rules_.order == Order::any || keeps_order(side, hand, rules_.use, facts)) &&
           (rules_.shape == Shape::any || goes_left_to_right(side, facts)) &&
           (!rules_.brackets || has_few_brackets(side, *rules_.brackets, facts)) &&
           detail::passes_arithmetic(side, rules_, facts);
  }

  Verdict judge_reading(Side side) const {
    Verdict verdict;
    if (!is_legal(side, verdict)) return verdict;
    verdict.value = side.back().value;
    if (side.back().value != puzzle_.target) {
      verdict.fault = Fault::wrong_value;
      verdict.target = puzzle_.target;
    }
    if (reading_.keep_expression) verdict.expression = detail::expression_of(side);
    return verdict;
  }

  Verdict judge(Side side) {
    if (!parsed_.has_choices) return judge_reading(side);
    return readings_.best(side.back().whole, notation_,
                          [this](Side reading) { return judge_reading(reading); });
  }

  bool keeps_to_hand(Side side, const Verdict& verdict) const {
    detail::Taken taken = {};
    Verdict ignored;
    return rank(verdict.fault) > rank(Fault::not_left) ||
           detail::passes_cards(side, puzzle_.numbers, taken, ignored);
  }

  /// Of the sides with the most numbers, the first that keeps to the hand is graded: 4*6 in
  /// "12*2 = 4*6". Under wider rules a shorter one may be, as in "4! = 4*3*2".
  void try_other_sides(Side& graded, Verdict& verdict) {
    const Side longest = graded;
    const std::size_t most = detail::count_numbers(longest);
    const bool wide = parsed_.has_choices || rules_.extras != Extras{};
    for (Side rest = parsed_.nodes; !rest.empty() && !verdict.value;) {
      const Side side = detail::take_side(rest);
      const bool ties = detail::count_numbers(side) == most;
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
    for (Side rest = parsed_.nodes; !rest.empty();) {
      const Side side = detail::take_side(rest);
      const Node& whole = side.back();
      if (side.data() == graded.data() || (whole.has_value && whole.value == verdict.value))
        continue;
      if (rank(verdict.fault) <= rank(Fault::division_by_zero)) return;
      // A side that differs matters only if all else is right.
      if (whole.has_value && verdict.fault != Fault::none) continue;
      Verdict other = readings_.compare(whole.whole, notation_, rules_, verdict.value.value_or(0));
      if (rank(other.fault) >= rank(verdict.fault)) continue;
      if (other.value) other.expression = std::move(verdict.expression);
      verdict = std::move(other);
    }
  }

  const Puzzle& puzzle_;
  const Rules& rules_;
  const Reading& reading_;
  detail::Notation notation_;
  detail::Parsed parsed_;
  detail::Readings readings_;
};

}  // namespace

Verdict check(std::string_view answer, const Puzzle& puzzle, const Rules& rules,
              const Reading& reading) {
  validate(puzzle, rules);
  const std::string_view graded = reading.extract ? extract_answer(answer, reading) : answer;
  Reading as_graded = reading;
  // A model is never told that it may not use a sign.
  as_graded.allow_negation = reading.allow_negation || reading.extract;
  Verdict verdict = Grader(graded, puzzle, rules, as_graded).grade();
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
