// What settles a large hand without a search: its range, its remainders and its signs.

#include "engine/fast/proofs.hpp"
#include "reference_solver.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour::detail {
namespace {

using reference::describe;
using reference::Dice;
using reference::is_legal;

std::vector<Number> multiples_of(int factor, int count) {
  std::vector<Number> numbers;
  for (int index = 1; index <= count; ++index) numbers.emplace_back(factor * index);
  return numbers;
}

void expect_true_extremes(const std::vector<Number>& numbers, const Rules& rules) {
  SCOPED_TRACE(describe({numbers, 0}, rules));
  const auto values = reference::values(numbers, rules);
  if (values.empty()) return;
  const Options options;
  Budget budget(options);
  const Hand hand(numbers, rules.order);
  const Steps steps = steps_needed(rules, numbers, -1);
  const Extremes extremes(hand, rules, steps, budget);
  const Window range = outer_range(numbers, steps).within(extremes.range());
  const Number least = values.begin()->first;
  const Number greatest = values.rbegin()->first;
  EXPECT_TRUE(range.holds(least) && range.holds(greatest));
  for (const bool top : {false, true}) {
    const auto end = extremes.reach(top);
    EXPECT_TRUE(!end || is_legal(*end, numbers, rules));
  }
  if (!reaches_outer_range(numbers, rules)) return;
  EXPECT_EQ(Number::ratio(outer_range(numbers, steps).high), greatest);
  EXPECT_EQ(extremes.reach(true).value().value(), greatest);
  EXPECT_TRUE(least >= 0 || Number::ratio(outer_range(numbers, steps).low) == least);
}

TEST(Extremes, HoldEveryValueAndAreReachedWhereThatIsClaimed) {
  Dice dice(1);
  for (const Rules& rules : reference::every_rule_set()) {
    const int lowest = rules.arithmetic == Arithmetic::positive ? 1 : 0;
    expect_true_extremes(dice.hand(dice.between(1, 5), lowest, 3), rules);
    expect_true_extremes(dice.mixed_hand(4, rules.arithmetic), rules);
  }
  for (int round = 0; round < 20; ++round) expect_true_extremes(dice.hand(5, 1, 4), {});
  for (int round = 0; round < 3; ++round) expect_true_extremes(dice.hand(6, 1, 2), {});
}

TEST(Remainders, RuleOutNoValueThatTheHandMakes) {
  Dice dice(2);
  const Rules rules = {.use = Use::any, .operators = parse_operators("+-*")};
  for (int round = 0; round < 20; ++round) {
    auto numbers = dice.hand(dice.between(0, 2), -9, 9);
    const int factor = dice.between(2, 40);
    while (numbers.size() < 5) numbers.emplace_back(factor * dice.between(-2, 3));
    const Remainders remainders(numbers, rules.operators);
    for (const auto& [value, cards] : reference::values(numbers, rules)) {
      ASSERT_EQ(Number::ratio(remainders.first_from(value.numerator(), round % 2 * 2 - 1)), value);
    }
  }
}

struct Cliff {
  Puzzle puzzle;
  std::string operators;
  Rules rules;
  Status status;
  /// That of the answer, where it is not the target.
  std::optional<Number> value = {};
};

// A complete search of any of these would need far more memory than it is given here.
TEST(LargeHand, IsSettledWithoutASearchWhereAPersonSeesTheAnswer) {
  const Rules closest = {.goal = Goal::closest};
  const Rules countdown = preset("countdown").rules;
  const std::vector<Number> thousands = {3448, 1656, 5646, 9588, 6155, 8757, 7692, 6943,
                                         1116, 6378, 9879, 7056, 7539, 2405, 8924, 1602};
  std::vector<Number> tens_and_seven = multiples_of(10, 11);
  tens_and_seven.emplace_back(7);
  const std::vector<Cliff> cliffs = {
      {{thousands, -16462}, "+-", {}, Status::exact},
      {{thousands, -16462}, "-", {}, Status::exact},
      {{thousands, 24}, "*/", {.use = Use::any}, Status::impossible},
      {{multiples_of(1, 13), 24}, "+-", {}, Status::impossible},
      {{multiples_of(1, 13), 24}, "+-", closest, Status::best, 23},
      {{multiples_of(1, 16), 1000}, "+-", {.order = Order::given}, Status::impossible},
      {{multiples_of(1, 16), 1430}, "*/", {}, Status::exact},
      {{multiples_of(1, 12), 24}, "+*", closest, Status::best, 77},
      {{multiples_of(1, 12), 1'000'000'000'000}, "+-*/", countdown, Status::best, 718'502'400},
      {{multiples_of(1, 12), 1'000'000'000'000}, "+-*/", closest, Status::best, 718'502'400},
      {{multiples_of(1, 12), -1'000'000'000}, "+-*/", closest, Status::best, -479'001'599},
      {{multiples_of(1, 12), -1000}, "+-*/", countdown, Status::best, 1},
      {{multiples_of(2, 12), 25}, "+-*", {}, Status::impossible},
      {{multiples_of(1000, 12), 24'400}, "+-*", closest, Status::best, 24'000},
      {{tens_and_seven, 25}, "+-*", {}, Status::impossible},
  };
  for (Cliff cliff : cliffs) {
    cliff.rules.operators = parse_operators(cliff.operators);
    SCOPED_TRACE(describe(cliff.puzzle, cliff.rules));
    const Answer answer =
        solve(cliff.puzzle, cliff.rules,
              {.time_limit = std::chrono::minutes(1), .memory_limit = 16U << 20U});
    ASSERT_EQ(answer.status, cliff.status);
    if (!answer.expression) continue;
    EXPECT_EQ(answer.expression->value(), cliff.value.value_or(cliff.puzzle.target));
    EXPECT_TRUE(is_legal(*answer.expression, cliff.puzzle.numbers, cliff.rules));
  }
}

}  // namespace
}  // namespace twentyfour::detail
