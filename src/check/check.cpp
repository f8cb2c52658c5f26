// The grader. The parser has already worked out every part of the answer, so each rule is one pass
// over its nodes, and the passes run in the order in which faults are looked for.

#include "twentyfour/check.hpp"

#include <algorithm>
#include <array>

#include "check/faults.hpp"
#include "expression/parser.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace {

using detail::Node;
using detail::Side;
using Cards = std::span<const Number>;

bool is_number(const Node& node) { return node.kind == Node::Kind::number; }

/// Which cards of the hand a side uses.
struct Draw {
  std::array<bool, max_hand_size> used = {};
  std::size_t count = 0;
  /// The first number for which no card was left.
  const Node* unavailable = nullptr;
};

Draw draw(Side side, Cards hand) {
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
Side graded_side(std::span<const Node> nodes, Cards hand) {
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

const Node* first_out_of_order(Side side, Cards hand, Use use) {
  return first_node(side, [hand, use, next = hand.begin()](const Node& node) mutable {
    if (!is_number(node)) return false;
    if (use == Use::any) next = std::find(next, hand.end(), node.value);
    return next == hand.end() || *next++ != node.value;
  });
}

Verdict unavailable_number(const Node& culprit, Side side, Cards hand) {
  const auto is_same = [&](const Node& node) {
    return is_number(node) && node.value == culprit.value;
  };
  const auto held = static_cast<std::size_t>(std::ranges::count(hand, culprit.value));
  return {.place = culprit.symbol.place(),
          .number = culprit.value,
          .fault = held == 0 ? Fault::not_dealt : Fault::overused,
          .numbers = {hand.begin(), hand.end()},
          .used = static_cast<std::size_t>(std::ranges::count_if(side, is_same)),
          .held = held};
}

Verdict unused_numbers(const Draw& drawn, Cards hand) {
  std::vector<Number> unused;
  for (std::size_t card = 0; card < hand.size(); ++card) {
    if (!drawn.used[card]) unused.push_back(hand[card]);
  }
  return {.number = unused.front(), .fault = Fault::unused, .numbers = std::move(unused)};
}

Verdict judge_arithmetic(Side side, std::span<const Node> all, const Number& target,
                         Arithmetic arithmetic) {
  if (const Node* node = first_node(all, [](const Node& each) { return !each.has_value; })) {
    return {.place = node->right().whole.place(), .fault = Fault::division_by_zero};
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
  if (value != target) return {.value = value, .fault = Fault::wrong_value, .target = target};
  const auto differs = [&value](const Node& node) { return node.ends_side && node.value != value; };
  if (const Node* node = first_node(all, differs)) {
    return {.value = value,
            .place = node->whole.place(),
            .number = node->value,
            .fault = Fault::unequal_sides};
  }
  return {.value = value};
}

Verdict grade(std::string_view answer, const Puzzle& puzzle, const Rules& rules,
              const Reading& reading) {
  const detail::Parsed parsed = detail::parse(answer);
  if (parsed.refusal) return detail::facts_of(*parsed.refusal);
  const Cards hand = puzzle.numbers;
  const Side side = graded_side(parsed.nodes, hand);

  const auto is_sign = [](const Node& node) { return node.kind == Node::Kind::sign; };
  if (const Node* node = reading.allow_negation ? nullptr : first_node(side, is_sign)) {
    return {.place = node->symbol.place(), .fault = Fault::sign};
  }
  // A minus sign counts as subtraction, or 5+-3 would get round a ban on it.
  const auto is_banned = [&rules](const Node& node) {
    return !is_number(node) && !rules.operators.allows(node.op);
  };
  if (const Node* node = first_node(side, is_banned)) {
    return {.place = node->symbol.place(), .fault = Fault::banned_operator};
  }

  const Draw drawn = draw(side, hand);
  if (drawn.unavailable != nullptr) return unavailable_number(*drawn.unavailable, side, hand);
  if (rules.use == Use::all && drawn.count < hand.size()) return unused_numbers(drawn, hand);
  if (rules.order == Order::given) {
    if (const Node* node = first_out_of_order(side, hand, rules.use)) {
      return {.place = node->symbol.place(),
              .number = node->value,
              .fault = Fault::out_of_order,
              .numbers = puzzle.numbers};
    }
  }
  Verdict verdict = judge_arithmetic(side, parsed.nodes, puzzle.target, rules.arithmetic);
  if (reading.keep_expression && verdict.value) verdict.expression = detail::expression_of(side);
  return verdict;
}

}  // namespace

Verdict check(std::string_view answer, const Puzzle& puzzle, const Rules& rules,
              const Reading& reading) {
  validate(puzzle, rules);
  const std::string_view graded = reading.extract ? extract_answer(answer) : answer;
  Verdict verdict = grade(graded, puzzle, rules, reading);
  verdict.operators = rules.operators;
  detail::complete(verdict, graded);
  if (verdict.place) {
    verdict.place->offset += static_cast<std::size_t>(graded.data() - answer.data());
  }
  return verdict;
}

Expression parse_expression(std::string_view text) {
  const detail::Parsed parsed = detail::parse(text);
  Verdict refusal = detail::facts_of(parsed.refusal.value_or(detail::Misreading{Fault::sign}));
  if (!parsed.refusal) {
    if (auto expression = detail::expression_of(detail::longest_side(parsed.nodes)))
      return *expression;
  }
  detail::complete(refusal, text);
  throw InvalidInput(refusal.message);
}

}  // namespace twentyfour
