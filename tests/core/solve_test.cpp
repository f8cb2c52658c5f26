#include "twentyfour/solve.hpp"

#include <numeric>

#include "engine/position.hpp"
#include "reference_solver.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace {

using reference::describe;
using reference::Dice;
using reference::is_legal;
using Values = std::map<Number, std::size_t>;

const Rules countdown = preset("countdown").rules;

bool is_plain(const Expression& expression) {
  const auto steps = expression.steps();
  return std::all_of(steps.begin(), steps.end(), [](const Step& step) {
    return allows(Arithmetic::non_negative, step.result);
  });
}

void expect_best_answer(const Puzzle& puzzle, const Rules& rules, const Values& values,
                        const Values& plain_values) {
  SCOPED_TRACE(describe(puzzle, rules));
  const auto wanted = reference::best(values, puzzle.target, rules.goal);
  const Answer answer = solve(puzzle, rules);
  ASSERT_EQ(answer.expression.has_value(), wanted.has_value());
  ASSERT_EQ(answer.status, !wanted                    ? Status::impossible
                           : *wanted == puzzle.target ? Status::exact
                                                      : Status::best);
  if (!wanted) return;
  EXPECT_EQ(answer.expression->value().to_string(), wanted->to_string());
  EXPECT_TRUE(is_legal(*answer.expression, puzzle.numbers, rules));
  EXPECT_EQ(answer.expression->numbers().size(), values.at(*wanted));
  const auto is_plain_card = [](const Number& card) {
    return allows(Arithmetic::non_negative, card);
  };
  if (std::ranges::all_of(puzzle.numbers, is_plain_card) && plain_values.contains(*wanted) &&
      plain_values.at(*wanted) == values.at(*wanted)) {
    EXPECT_TRUE(is_plain(*answer.expression)) << answer.expression->to_string();
  }
}

void expect_same_targets(const std::vector<Number>& numbers, const Rules& rules,
                         const Values& values, Range range) {
  std::vector<std::int64_t> wanted;
  for (const auto& entry : values) {
    if (entry.first.is_whole() && entry.first >= range.first && entry.first <= range.last) {
      wanted.push_back(static_cast<std::int64_t>(entry.first.numerator()));
    }
  }
  const Targets found = targets(numbers, range, rules);
  EXPECT_TRUE(found.complete);
  EXPECT_EQ(found.values, wanted) << describe({numbers, range.first}, rules);
}

/// Asks for values that the hand makes, their neighbours, and targets far from any.
void compare_with_reference(const std::vector<Number>& numbers, Rules rules, Dice& dice) {
  const Values values = reference::values(numbers, rules);
  Rules plain = rules;
  if (plain.arithmetic != Arithmetic::positive) plain.arithmetic = Arithmetic::non_negative;
  const Values plain_values = reference::values(numbers, plain);

  std::vector<Number> asked = {0, 1, dice.between(-30, 300), Number::ratio(dice.between(-9, 99), 2),
                               dice.one_of<Number>({INT64_MIN, INT64_MAX, 100'000})};
  for (int draw = 0; draw < 4 && !values.empty(); ++draw) {
    const Number made =
        std::next(values.begin(), dice.between(0, static_cast<int>(values.size()) - 1))->first;
    if (made.denominator() > INT64_MAX || made > INT64_MAX / 2 || made < INT64_MIN / 2 ||
        made.numerator() != static_cast<std::int64_t>(made.numerator())) {
      continue;
    }
    asked.push_back(made);
    asked.push_back(Number::ratio(made.numerator() / made.denominator() + dice.between(-9, 9)));
  }
  for (const Number& target : asked) {
    for (const Goal goal : {Goal::exact, Goal::at_most, Goal::closest}) {
      rules.goal = goal;
      expect_best_answer({numbers, target}, rules, values, plain_values);
    }
  }
  for (const Range range :
       {Range{0, 3}, Range{7, 90}, Range{-20, 20}, Range{INT64_MIN, INT64_MAX}}) {
    expect_same_targets(numbers, rules, values, range);
  }
}

int lowest_card(const Rules& rules) { return rules.arithmetic == Arithmetic::positive ? 1 : 0; }

TEST(Solve, AgreesWithTheReferenceUnderEveryRuleSet) {
  Dice dice(1);
  for (const Rules& rules : reference::every_rule_set()) {
    for (const int highest : {2, 13, 100}) {
      compare_with_reference(dice.hand(dice.between(1, 4), lowest_card(rules), highest), rules,
                             dice);
    }
  }
}

TEST(Solve, AgreesWithTheReferenceOnFiveAndSixNumbers) {
  Dice dice(2);
  for (int round = 0; round < 60; ++round) {
    Rules rules = dice.one_of(reference::every_rule_set());
    if (round % 3 == 0) rules.operators = {};
    const bool costly = rules.arithmetic == Arithmetic::fractions && rules.order == Order::any;
    compare_with_reference(
        dice.hand(costly ? 5 : 6, lowest_card(rules), dice.one_of<int>({3, 6, 9})), rules, dice);
  }
}

TEST(Solve, AgreesWithTheReferenceOnNegativeAndFractionCards) {
  Dice dice(7);
  for (const Rules& rules : reference::every_rule_set()) {
    if (rules.arithmetic != Arithmetic::fractions && rules.arithmetic != Arithmetic::integers)
      continue;
    for (const int size : {dice.between(1, 3), 4, rules.order == Order::given ? 5 : 4}) {
      compare_with_reference(dice.mixed_hand(size, rules.arithmetic), rules, dice);
    }
  }
}

TEST(Solve, AgreesWithTheReferenceOnCountdownHands) {
  Dice dice(8);
  for (int round = 0; round < 16; ++round) {
    const Rules rules = {
        .arithmetic = round % 2 == 0 ? Arithmetic::positive : Arithmetic::non_negative,
        .use = round % 4 < 2 ? Use::any : Use::all};
    auto numbers = dice.hand(round % 3 == 0 ? 6 : 5, lowest_card(rules), dice.one_of<int>({2, 10}));
    numbers[0] = dice.one_of<int>({1, 25, 100, 20'000});
    compare_with_reference(numbers, rules, dice);
  }
}

TEST(Solve, AgreesWithTheReferenceWhereEachCardOnlyTakesASign) {
  Dice dice(9);
  for (const Rules& rules : reference::every_rule_set()) {
    const Operators& allowed = rules.operators;
    const bool mixed = (allowed.add || allowed.subtract) && (allowed.multiply || allowed.divide);
    if (mixed || dice.between(0, 2) != 0) continue;
    auto numbers = dice.mixed_hand(2, rules.arithmetic);
    for (const Number& card : dice.hand(6, 1, 3)) numbers.push_back(card);
    compare_with_reference(numbers, rules, dice);
  }
}

TEST(Solve, AgreesWithTheReferenceAtTheEdgeOfEachWidth) {
  // Products of these fall just under and over 2^31, 2^53, 2^63 and 2^64.
  const std::vector<std::vector<Number>> families = {
      {46340, 46341, 1, 2},
      {215, 216, 1290, 1291},
      {9740, 9741, 9742, 208063},
      {55108, 55109, 65535, 65536},
      {2097151, 2097152, 2097153, 1},
      {max_card, max_card - 1, 536870912, 9},
      {-46341, 46341, -46340, -1},
      {-2097152, 2097152, -2097153, -max_card},
      {Number::ratio(1, 9741), Number::ratio(-9740, 3), Number::ratio(4871, 4870),
       Number::ratio(1, 1 << 25)}};
  Dice dice(3);
  for (int round = 0; round < 200; ++round) {
    Rules rules = dice.one_of(reference::every_rule_set());
    if (round % 2 == 0) rules.operators = {};
    const auto family = dice.one_of(families);
    std::vector<Number> numbers(static_cast<std::size_t>(dice.between(2, 4)));
    for (Number& number : numbers) number = dice.one_of(family);
    const auto fits = [&rules](const Number& card) { return allows(rules.arithmetic, card); };
    if (!std::ranges::all_of(numbers, fits)) rules.arithmetic = Arithmetic::fractions;
    compare_with_reference(numbers, rules, dice);
  }
}

TEST(Solve, PrintsNoNeedlessBrackets) {
  EXPECT_EQ(solve({{1, 2, 3, 4}, 10}, {.operators = parse_operators("+"), .order = Order::given})
                .expression->to_string(),
            "1+2+3+4");
  EXPECT_EQ(solve({{3, 3, 8, 8}, 24}).expression->to_string(), "8/(3-8/3)");
}

TEST(Solve, WorksFromAPositionWithFractionsAndNegatives) {
  EXPECT_EQ(detail::solve_position({{8, Number::ratio(1, 3)}, 24}).status, Status::exact);
  EXPECT_EQ(detail::solve_position({{-4, -6}, 24}, preset("ccc").rules).status, Status::exact);
  EXPECT_EQ(detail::solve_position({{-4, 6}, 24}).status, Status::impossible);
  EXPECT_EQ(
      detail::solve_position({{48, Number::ratio(1, 2)}, 24}, {.operators = parse_operators("*")})
          .status,
      Status::exact);
}

TEST(Solve, RefusesAMalformedPuzzle) {
  EXPECT_THROW(solve({{}, 24}), InvalidInput);
  EXPECT_THROW(solve({std::vector<Number>(17, 1), 24}), InvalidInput);
  EXPECT_THROW(solve({{max_card + 1}, 24}), InvalidInput);
  EXPECT_THROW(solve({{0, 1}, 1}, countdown), InvalidInput);
  EXPECT_THROW(solve({{1}, Number::ratio(Int128{INT64_MAX} + 1)}), InvalidInput);
}

TEST(Targets, CountsMatchOeisA071603) {
  std::vector<Number> numbers;
  for (const std::size_t count : {1U, 3U, 9U, 31U, 121U, 542U, 2868U, 16329U}) {
    numbers.emplace_back(numbers.size() + 1);
    EXPECT_EQ(targets(numbers, {1, INT64_MAX}, countdown, {.time_limit = std::chrono::minutes(5)})
                  .values.size(),
              count);
  }
}

TEST(Targets, MatchProjectEuler93) {
  std::vector<std::int64_t> one_to_51(51);
  std::iota(one_to_51.begin(), one_to_51.end(), 1);
  EXPECT_EQ(targets(std::vector<Number>{1, 2, 5, 8}, {1, 52}).values, one_to_51);
}

}  // namespace
}  // namespace twentyfour
