// The grader. The parser has already worked out every part of the answer, so each rule is one pass
// over its nodes, and the passes run in the order of Reason.

#include "twentyfour/check.hpp"

#include <algorithm>
#include <bitset>

#include "check/faults.hpp"
#include "expression/parser.hpp"

namespace twentyfour {
namespace {

using detail::Node;
using detail::Side;
using Fault = std::optional<Verdict>;
using Hand = std::span<const Number>;

bool is_number(const Node& node) { return node.kind == Node::Kind::number; }

/// Which cards of the hand a side uses.
struct Draw {
  std::bitset<max_hand_size> used = {};
  /// The first number for which no card was left.
  const Node* unavailable = nullptr;
};

Draw draw(Side side, Hand hand) {
  Draw drawn;
  for (const Node& node : side) {
    if (!is_number(node)) continue;
    std::size_t card = 0;
    while (card < hand.size() && (drawn.used[card] || hand[card] != node.value)) ++card;
    if (card == hand.size()) return {drawn.used, &node};
    drawn.used[card] = true;
  }
  return drawn;
}

/// Of the sides with the most numbers, the first that keeps to the hand: 4*6 in "12*2 = 4*6".
Side graded_side(std::span<const Node> nodes, Hand hand) {
  const Side longest = detail::longest_side(nodes);
  if (longest.size() == nodes.size()) return longest;
  const std::size_t most = detail::count_numbers(longest);
  while (!nodes.empty()) {
    const Side side = detail::take_side(nodes);
    if (detail::count_numbers(side) == most && draw(side, hand).unavailable == nullptr) return side;
  }
  return longest;
}

Fault check_operators(Side side, Operators allowed, bool allow_negation) {
  for (const Node& node : side) {
    if (node.kind == Node::Kind::sign && !allow_negation) {
      return Verdict{.reason = Reason::illegal_operator,
                     .message = "A + or - must stand between two numbers, not in front of one.",
                     .place = node.symbol.place()};
    }
    // A minus sign counts as subtraction, or 5+-3 would get round a ban on it.
    if (!is_number(node) && !allowed.allows(node.op)) {
      return detail::forbidden_operator(node.op, allowed, node.symbol.place());
    }
  }
  return std::nullopt;
}

std::string overuse_message(const Number& number, Side side, Hand hand) {
  const auto dealt = std::count(hand.begin(), hand.end(), number);
  const std::string start = "You used " + number.to_string();
  if (dealt == 0) return start + ", but your numbers are " + detail::listed(hand) + '.';
  const auto uses = std::count_if(side.begin(), side.end(), [&number](const Node& node) {
    return is_number(node) && node.value == number;
  });
  return start + (uses == 2 ? " twice" : ' ' + std::to_string(uses) + " times") +
         ", but were dealt " + (dealt == 1 ? "one" : "only " + std::to_string(dealt)) + '.';
}

Fault check_numbers(Side side, Hand hand, Use use) {
  const Draw drawn = draw(side, hand);
  if (const Node* node = drawn.unavailable) {
    return Verdict{.reason = Reason::unavailable_number,
                   .message = overuse_message(node->value, side, hand),
                   .place = node->symbol.place(),
                   .number = node->value};
  }
  if (use == Use::any || drawn.used.count() == hand.size()) return std::nullopt;
  std::vector<Number> unused;
  for (std::size_t card = 0; card < hand.size(); ++card) {
    if (!drawn.used[card]) unused.push_back(hand[card]);
  }
  return Verdict{.reason = Reason::unused_number,
                 .message = "Use every number: you still have " + detail::listed(unused) + '.',
                 .number = unused.front()};
}

Fault check_order(Side side, Hand hand, Use use) {
  auto next = hand.begin();
  for (const Node& node : side) {
    if (!is_number(node)) continue;
    if (use == Use::any) next = std::find(next, hand.end(), node.value);
    if (next == hand.end() || *next++ != node.value) {
      return detail::out_of_order(node.value, hand, node.symbol.place());
    }
  }
  return std::nullopt;
}

Fault check_divisions(std::span<const Node> nodes) {
  for (std::size_t index = 1; index < nodes.size(); ++index) {
    if (!nodes[index].has_value) return detail::division_by_zero(nodes[index - 1].whole.place());
  }
  return std::nullopt;
}

Fault check_steps(Side side, Arithmetic arithmetic) {
  for (std::size_t index = 1; index < side.size(); ++index) {
    const Node& node = side[index];
    if (is_number(node) || allows(arithmetic, node.value)) continue;
    const Number left = node.kind == Node::Kind::sign ? 0 : side[index - node.to_left].value;
    return detail::illegal_step({left, node.op, side[index - 1].value, node.value},
                                node.whole.place());
  }
  return std::nullopt;
}

Fault check_equalities(std::span<const Node> nodes, const Number& value) {
  for (const Node& node : nodes) {
    if (!node.ends_side || node.value == value) continue;
    return Verdict{.reason = Reason::false_equation,
                   .message = "Your answer makes " + value.to_string() +
                              ", but you wrote that it equals " + node.value.to_string() + '.',
                   .value = value,
                   .place = node.whole.place(),
                   .number = node.value};
  }
  return std::nullopt;
}

Verdict grade(std::string_view answer, const Puzzle& puzzle, const Rules& rules,
              bool allow_negation) {
  detail::Parsed parsed = detail::parse(answer);
  if (parsed.refusal) return *std::move(parsed.refusal);
  const Side side = graded_side(parsed.nodes, puzzle.numbers);
  if (Fault fault = check_operators(side, rules.operators, allow_negation))
    return *std::move(fault);
  if (Fault fault = check_numbers(side, puzzle.numbers, rules.use)) return *std::move(fault);
  if (rules.order == Order::given) {
    if (Fault fault = check_order(side, puzzle.numbers, rules.use)) return *std::move(fault);
  }
  if (Fault fault = check_divisions(parsed.nodes)) return *std::move(fault);
  if (Fault fault = check_steps(side, rules.arithmetic)) return *std::move(fault);
  const Number& value = side.back().value;
  if (value != puzzle.target) return detail::wrong_value(value, puzzle.target);
  if (Fault fault = check_equalities(parsed.nodes, value)) return *std::move(fault);
  return detail::correct(value);
}

}  // namespace

Verdict check(std::string_view answer, const Puzzle& puzzle, const Rules& rules,
              const Reading& reading) {
  validate(puzzle, rules);
  const std::string_view graded = reading.extract ? extract_answer(answer) : answer;
  Verdict verdict = grade(graded, puzzle, rules, reading.allow_negation);
  if (verdict.place) {
    verdict.place->offset += static_cast<std::size_t>(graded.data() - answer.data());
  }
  return verdict;
}

}  // namespace twentyfour
