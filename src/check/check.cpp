// The grader. The parser has already worked out every part of the answer, so each rule is one pass
// over its nodes, and the passes run in the order of Reason.

#include "twentyfour/check.hpp"

#include <algorithm>
#include <array>

#include "check/faults.hpp"
#include "expression/parser.hpp"

namespace twentyfour {
namespace {

using detail::Node;
using detail::Side;
using Hand = std::span<const Number>;

bool is_number(const Node& node) { return node.kind == Node::Kind::number; }

/// Which cards of the hand a side uses.
struct Draw {
  std::array<bool, max_hand_size> used = {};
  std::size_t count = 0;
  /// The first number for which no card was left.
  const Node* unavailable = nullptr;
};

Draw draw(Side side, Hand hand) {
  Draw drawn;
  for (const Node& node : side) {
    if (!is_number(node)) continue;
    std::size_t card = 0;
    while (card < hand.size() && (drawn.used[card] || hand[card] != node.value)) ++card;
    if (card == hand.size()) return {.unavailable = &node};
    drawn.used[card] = true;
    ++drawn.count;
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

template <typename Test>
const Node* first_node(std::span<const Node> nodes, Test test) {
  for (const Node& node : nodes) {
    if (test(node)) return &node;
  }
  return nullptr;
}

const Node* first_out_of_order(Side side, Hand hand, Use use) {
  return first_node(side, [hand, use, next = hand.begin()](const Node& node) mutable {
    if (!is_number(node)) return false;
    if (use == Use::any) next = std::find(next, hand.end(), node.value);
    return next == hand.end() || *next++ != node.value;
  });
}

Verdict unwanted_sign(const Node& sign) {
  return {.reason = Reason::illegal_operator,
          .message = "A + or - must stand between two numbers, not in front of one.",
          .place = sign.symbol.place()};
}

Verdict unavailable_number(const Node& culprit, Side side, Hand hand) {
  const Number& number = culprit.value;
  const auto dealt = std::count(hand.begin(), hand.end(), number);
  const auto uses = std::count_if(side.begin(), side.end(), [&number](const Node& node) {
    return is_number(node) && node.value == number;
  });
  std::string message = "You used " + number.to_string();
  if (dealt == 0) {
    message += ", but your numbers are " + detail::listed(hand);
  } else {
    message += uses == 2 ? " twice" : ' ' + std::to_string(uses) + " times";
    message += dealt == 1 ? ", but were dealt one" : ", but were dealt " + std::to_string(dealt);
  }
  return {.reason = Reason::unavailable_number,
          .message = std::move(message) + '.',
          .place = culprit.symbol.place(),
          .number = number};
}

Verdict unused_numbers(const Draw& drawn, Hand hand) {
  std::vector<Number> unused;
  unused.reserve(hand.size());
  for (std::size_t card = 0; card < hand.size(); ++card) {
    if (!drawn.used[card]) unused.push_back(hand[card]);
  }
  return {.reason = Reason::unused_number,
          .message = "Use every number: you still have " + detail::listed(unused) + '.',
          .number = unused.front()};
}

Verdict false_equation(const Node& side, const Number& value) {
  return {.reason = Reason::false_equation,
          .message = "Your answer makes " + value.to_string() + ", but you wrote that it equals " +
                     side.value.to_string() + '.',
          .value = value,
          .place = side.whole.place(),
          .number = side.value};
}

Verdict judge_arithmetic(Side side, std::span<const Node> all, const Number& target,
                         Arithmetic arithmetic) {
  if (const Node* node = first_node(all, [](const Node& each) { return !each.has_value; })) {
    return detail::division_by_zero(node->right().whole.place());
  }
  const auto is_illegal = [arithmetic](const Node& node) {
    return !allows(arithmetic, node.value);
  };
  if (const Node* node = first_node(side, is_illegal)) {
    const Number left = node->kind == Node::Kind::sign ? 0 : node->left().value;
    return detail::illegal_step({left, node->op, node->right().value, node->value},
                                node->whole.place());
  }
  const Number& value = side.back().value;
  if (value != target) return detail::wrong_value(value, target);
  const auto differs = [&value](const Node& node) { return node.ends_side && node.value != value; };
  if (const Node* node = first_node(all, differs)) return false_equation(*node, value);
  return detail::correct(value);
}

Verdict grade(std::string_view answer, const Puzzle& puzzle, const Rules& rules,
              bool allow_negation) {
  const detail::Parsed parsed = detail::parse(answer);
  if (parsed.refusal) return std::move(*parsed.refusal);
  const Hand hand = puzzle.numbers;
  const Side side = graded_side(parsed.nodes, hand);

  const auto is_sign = [](const Node& node) { return node.kind == Node::Kind::sign; };
  if (const Node* node = allow_negation ? nullptr : first_node(side, is_sign)) {
    return unwanted_sign(*node);
  }
  // A minus sign counts as subtraction, or 5+-3 would get round a ban on it.
  const auto is_banned = [&rules](const Node& node) {
    return !is_number(node) && !rules.operators.allows(node.op);
  };
  if (const Node* node = first_node(side, is_banned)) {
    return detail::forbidden_operator(node->op, rules.operators, node->symbol.place());
  }

  const Draw drawn = draw(side, hand);
  if (drawn.unavailable != nullptr) return unavailable_number(*drawn.unavailable, side, hand);
  if (rules.use == Use::all && drawn.count < hand.size()) return unused_numbers(drawn, hand);
  if (rules.order == Order::given) {
    if (const Node* node = first_out_of_order(side, hand, rules.use)) {
      return detail::out_of_order(node->value, hand, node->symbol.place());
    }
  }
  return judge_arithmetic(side, parsed.nodes, puzzle.target, rules.arithmetic);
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
