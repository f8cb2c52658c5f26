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

using detail::Node;
using detail::Objection;
using detail::rank;
using detail::Side;
using Cards = std::span<const Number>;

Objection test_unused(Cards hand, const detail::Taken& taken) {
  std::vector<Number> unused;
  for (std::size_t card = 0; card < hand.size(); ++card) {
    if (!taken[card]) unused.push_back(hand[card]);
  }
  if (unused.empty()) return std::nullopt;
  return Verdict{.number = unused.front(), .fault = Fault::unused, .numbers = std::move(unused)};
}

Objection test_order(Side side, Cards hand, Use use) {
  auto next = hand.begin();
  Number card;
  const auto comes_next = [&](const Number& each) {
    card = each;
    if (use == Use::any) next = std::find(next, hand.end(), card);
    return next != hand.end() && *next++ == card;
  };
  for (const Node& node : side) {
    if (!node.is_number() || detail::all_cards_of(node, comes_next)) continue;
    return Verdict{.place = node.symbol.place(),
                   .number = card,
                   .fault = Fault::out_of_order,
                   .numbers = {hand.begin(), hand.end()}};
  }
  return std::nullopt;
}

Objection test_left_to_right(Side side) {
  for (const Node& node : side) {
    if (node.to_left == 0 || node.right().is_number()) continue;
    return Verdict{.place = node.right().whole.place(), .fault = Fault::not_left_to_right};
  }
  return std::nullopt;
}

/// A fraction bar or a raised exponent counts for the brackets that it saves.
Objection test_brackets(Side side, std::size_t most) {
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
  if (pairs <= most) return std::nullopt;
  return Verdict{.fault = Fault::too_many_brackets, .used = pairs, .held = most};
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

  Verdict grade() {
    if (parsed_.refusal) return detail::facts_of(*parsed_.refusal);
    Side graded = detail::longest_side(parsed_.nodes);
    Verdict verdict = judge(graded);
    if (graded.size() < parsed_.nodes.size()) {
      try_other_sides(graded, verdict);
      compare_other_sides(graded, verdict);
    }
    return verdict;
  }

 private:
  Objection first_objection(Side side) const {
    const Cards hand = puzzle_.numbers;
    detail::Taken taken = {};
    Objection found;
    const auto objects = [&found](Objection&& objection) {
      if (objection) found = std::move(objection);
      return found.has_value();
    };
    if (objects(detail::test_operators(side, rules_, reading_.allow_negation)) ||
        objects(detail::test_cards(side, hand, taken)) ||
        (rules_.use == Use::all && objects(test_unused(hand, taken))) ||
        (rules_.order == Order::given && objects(test_order(side, hand, rules_.use))) ||
        (rules_.shape == Shape::left_to_right && objects(test_left_to_right(side))) ||
        (rules_.brackets && objects(test_brackets(side, *rules_.brackets)))) {
      return found;
    }
    return detail::test_arithmetic(side, rules_);
  }

  Verdict judge_reading(Side side) const {
    if (Objection objection = first_objection(side)) return *std::move(objection);
    Verdict verdict = {.value = side.back().value};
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

  /// Of the sides with the most numbers, the first that keeps to the hand is graded: 4*6 in
  /// "12*2 = 4*6". Under wider rules a shorter one may be, as in "4! = 4*3*2".
  void try_other_sides(Side& graded, Verdict& verdict) {
    const auto keeps_to_hand = [](const Verdict& each) {
      return rank(each.fault) > rank(Fault::not_left);
    };
    const Side longest = graded;
    const std::size_t most = detail::count_numbers(longest);
    const bool wide = parsed_.has_choices || rules_.extras != Extras{};
    for (Side rest = parsed_.nodes; !rest.empty() && !verdict.value;) {
      const Side side = detail::take_side(rest);
      const bool ties = detail::count_numbers(side) == most;
      if (side.data() == longest.data() || !(ties || (wide && side.size() > 1))) continue;
      Verdict other = judge(side);
      if ((ties && keeps_to_hand(other) && !keeps_to_hand(verdict)) || (wide && other.value)) {
        graded = side;
        verdict = std::move(other);
      }
    }
  }

  void compare_other_sides(Side graded, Verdict& verdict) {
    for (Side rest = parsed_.nodes; !rest.empty();) {
      const Side side = detail::take_side(rest);
      if (side.data() == graded.data()) continue;
      if (rank(verdict.fault) <= rank(Fault::division_by_zero)) return;
      const Number value = verdict.value.value_or(0);
      Objection other = detail::test_equality(side, rules_, value);
      if (other && parsed_.has_choices) {
        other = readings_.compare(side.back().whole, notation_, rules_, value);
      }
      if (!other || rank(other->fault) >= rank(verdict.fault)) continue;
      if (other->value) other->expression = std::move(verdict.expression);
      verdict = *std::move(other);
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
  const std::string_view graded = reading.extract ? find_answer(answer, reading) : answer;
  Verdict verdict = Grader(graded, puzzle, rules, reading).grade();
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
