#include "twentyfour/solutions.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <string>
#include <vector>

#include "expression/regroup.hpp"
#include "reference_solver.hpp"
#include "twentyfour/check.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour {
namespace {

using Texts = std::vector<std::string>;

Texts listed(const Puzzle& puzzle, const Rules& rules = {}) {
  const Solutions found = solutions(puzzle, rules);
  EXPECT_TRUE(found.complete);
  Texts texts;
  for (const Expression& expression : found.expressions) texts.push_back(expression.to_string());
  return texts;
}

/// Whether the last step keeps to the shape and the largest value, and the whole to the brackets.
bool keeps_to_the_limits(const Expression& tree, const Rules& rules) {
  const auto tokens = tree.postfix();
  if (rules.shape == Shape::left_to_right &&
      !std::holds_alternative<Number>(tokens[tokens.size() - 2]))
    return false;
  const Int128 top = tree.value().numerator();
  if (rules.max_value && std::max({top, -top, tree.value().denominator()}) > *rules.max_value)
    return false;
  if (!rules.brackets) return true;
  const auto bracketed = [](const Number& card) { return !allows(Arithmetic::non_negative, card); };
  return std::ranges::count(tree.to_string(), '(') -
             std::ranges::count_if(tree.numbers(), bracketed) <=
         static_cast<int>(*rules.brackets);
}

void add_legal_joins(const Expression& left, const Expression& right, const Rules& rules,
                     std::vector<Expression>& trees) {
  for (const char symbol : to_string(rules.operators)) {
    const auto op = static_cast<Operator>(symbol);
    const auto value = calculate(left.value(), op, right.value());
    if (!value || !allows(rules.arithmetic, *value)) continue;
    if (const Expression tree(left, op, right); keeps_to_the_limits(tree, rules))
      trees.push_back(tree);
  }
}

/// Every legal expression, with no thought given to which are the same.
std::vector<Expression> every_tree(const std::vector<Number>& numbers, const Rules& rules) {
  const unsigned all = (1U << numbers.size()) - 1;
  std::vector<std::vector<Expression>> trees(all + 1);
  std::vector<Expression> answers;
  for (unsigned set = 1; set <= all; ++set) {
    if (std::has_single_bit(set))
      trees[set].emplace_back(numbers[static_cast<std::size_t>(std::countr_zero(set))]);
    for (unsigned left = (set - 1) & set; left != 0; left = (left - 1) & set) {
      const unsigned right = set ^ left;
      if (rules.order == Order::given && left > (right & -right)) continue;
      for (const Expression& first : trees[left]) {
        for (const Expression& second : trees[right]) {
          add_legal_joins(first, second, rules, trees[set]);
        }
      }
    }
    if (set == all || rules.use == Use::any) {
      answers.insert(answers.end(), trees[set].begin(), trees[set].end());
    }
  }
  return answers;
}

void expect_one_listed_for_each(const std::vector<Expression>& trees, const Puzzle& puzzle,
                                const Rules& rules) {
  SCOPED_TRACE(reference::describe(puzzle, rules));
  const Solutions found = solutions(puzzle, rules);
  ASSERT_TRUE(found.complete);
  std::size_t tokens = 0;
  for (const Expression& one : found.expressions) {
    ASSERT_EQ(one.value(), puzzle.target);
    ASSERT_TRUE(reference::is_legal(one, puzzle.numbers, rules));
    ASSERT_TRUE(check(one.to_string(), puzzle, rules).correct()) << one.to_string();
    ASSERT_TRUE(rules.max_value ||
                one == detail::regrouped({one.postfix().begin(), one.postfix().end()}));
    ASSERT_LE(tokens, one.postfix().size());
    tokens = one.postfix().size();
  }
  for (const Expression& tree : trees) {
    if (tree.value() != puzzle.target) continue;
    const auto is_same = [&tree](const Expression& one) { return same_solution(one, tree); };
    ASSERT_EQ(std::count_if(found.expressions.begin(), found.expressions.end(), is_same), 1)
        << tree.to_string();
  }
}

void compare_with_every_tree(reference::Dice& dice, int size, const Rules& rules,
                             bool mixed = false) {
  const int low = rules.arithmetic == Arithmetic::positive ? 1 : 0;
  const auto numbers = mixed ? dice.mixed_hand(size, rules.arithmetic)
                             : dice.hand(size, low, dice.one_of<int>({3, 6, 6, 13}));
  const auto trees = every_tree(numbers, rules);
  const Number made = trees.empty() ? 24 : dice.one_of(trees).value();
  for (const Number& target : {made, Number(0), Number(1), Number(dice.between(-6, 24))}) {
    expect_one_listed_for_each(trees, {numbers, target}, rules);
  }
}

TEST(Solutions, ListOneForEachLegalTreeUnderEveryRuleSet) {
  reference::Dice dice(1);
  for (const Rules& rules : reference::every_rule_set()) {
    compare_with_every_tree(dice, dice.between(1, 3), rules);
    compare_with_every_tree(dice, rules.order == Order::given ? 5 : 4, rules);
  }
}

TEST(Solutions, ListOneForEachLegalTreeOfNegativeAndFractionCards) {
  reference::Dice dice(3);
  for (const Rules& rules : reference::every_rule_set()) {
    if (rules.arithmetic != Arithmetic::fractions && rules.arithmetic != Arithmetic::integers)
      continue;
    compare_with_every_tree(dice, dice.between(2, 4), rules, true);
  }
}

TEST(Solutions, ListOneForEachLegalTreeUnderAShapeBracketsOrALargestValue) {
  reference::Dice dice(4);
  for (Rules rules : reference::every_rule_set()) {
    const int limit = dice.between(0, 3);
    if (limit == 0) rules.shape = Shape::left_to_right;
    if (limit == 1 || limit == 2) rules.brackets = limit - 1;
    if (limit == 3 || dice.between(0, 3) == 0) rules.max_value = dice.between(4, 30);
    compare_with_every_tree(dice, rules.order == Order::given ? 5 : 4, rules,
                            dice.between(0, 3) == 0);
  }
}

TEST(Solutions, RefuseRulesUnderWhichTheyCannotBeToldApart) {
  EXPECT_THROW(solutions({{4, 4, 4, 4}, 7}, preset("four-fours").rules), InvalidInput);
  EXPECT_THROW(solutions({{4, 4, 4, 4}, 7}, {.arithmetic = Arithmetic::truncating}), InvalidInput);
  const Expression power(Expression(2), Operator::power, Expression(2));
  EXPECT_THROW(same_solution(power, parse_expression("2*2")), InvalidInput);
}

TEST(Solutions, ListOneForEachLegalTreeOfLargeNumbers) {
  const std::vector<Number> numbers = {1'000'000'000, 999'999'999, 999'999'999, 1};
  const auto trees = every_tree(numbers, {});
  for (const Number& target : {Number(0), Number(1), Number(-1), Number(max_card)}) {
    expect_one_listed_for_each(trees, {numbers, target}, {});
  }
}

// OEIS A140606 counts the inequivalent expressions of n operands.
TEST(Solutions, OfUnrelatedNumbersAreCountedByA140606) {
  const std::vector<std::size_t> counts = {1, 6, 68, 1170, 27142};
  const std::vector<Number> unrelated = {7, 19, 47, 83, 157};
  std::vector<Number> numbers;
  for (const std::size_t count : counts) {
    numbers.push_back(unrelated[numbers.size()]);
    std::size_t total = 0;
    for (const auto& entry : reference::values(numbers, {})) {
      total += solutions({numbers, entry.first}).expressions.size();
    }
    EXPECT_EQ(total, count);
  }
}

TEST(Solutions, OfTheClassicDeckNumber3017) {
  std::size_t total = 0;
  std::size_t solvable = 0;
  for (int code = 0; code < 13 * 13 * 13 * 13; ++code) {
    const std::vector<Number> hand = {code / 2197 + 1, code / 169 % 13 + 1, code / 13 % 13 + 1,
                                      code % 13 + 1};
    if (!std::is_sorted(hand.begin(), hand.end())) continue;
    const std::size_t count = solutions({hand, 24}).expressions.size();
    total += count;
    solvable += count != 0 ? 1 : 0;
  }
  EXPECT_EQ(total, 3017);
  EXPECT_EQ(solvable, 1362);
}

TEST(Solutions, ComeSimplestFirstAndPlainlyWritten) {
  EXPECT_EQ(listed({{3, 3, 8, 8}, 24}), Texts{"8/(3-8/3)"});
  EXPECT_EQ(listed({{1, 1, 2, 12}, 24}), (Texts{"12*2+1-1", "12/(1-1/2)"}));
  EXPECT_EQ(listed({{1, 2, 3, 4}, 10}, {.operators = parse_operators("+")}), Texts{"4+3+2+1"});
  EXPECT_EQ(listed({{1, 4, 6}, 24}, {.use = Use::any}), (Texts{"6*4", "6*4*1"}));
  EXPECT_EQ(listed({{1, 1, 1, 1}, 24}), Texts{});
}

TEST(SameSolution, HoldsWithinEachFamilyAndNeverAcross) {
  const std::vector<Texts> families = {
      {"2+2"},
      {"2*2"},
      {"4-2"},
      {"4/2"},
      {"9+(5-7)*(-3)", "9-(7-5)*(-3)"},
      {"(7-3)*(9-5)", "(5-9)*(3-7)", "(9-5)*(7-3)"},
      {"9+7-3-5", "9-(5-(7-3))", "7-(3+5)+9"},
      {"9-5+3-7", "7-3-9+5", "(9+3)-(5+7)"},
      {"8*9/3/2", "8/(2/(9/3))", "9/(3*2)*8"},
      {"6*4+2-2", "(6-2+2)*4", "6*4*2/2", "6/(2/2)*4", "6*4-(2-2)"},
      {"6*4*1*1", "6/1*4/1", "6*4+1-1", "(6+1-1)*4"},
      {"(5+7)*1+9", "(5+7+9)/1", "5+9*1+7"},
      {"(8+5)*(3-2)", "8+5/(3-2)", "8*(3-2)+5"},
      {"9+0*(3+7)", "9-0/(3*7)", "9+(7-3)*0", "9+0/3/7"},
      {"9+2+3-5", "9-(2+3-5)", "9*(2+3)/5", "9*2/(5-3)", "9/((5-2)/3)"},
      {"9+2+2-4", "9*(4-2)/2"},
      {"9+2*2-4", "9*4/2/2", "9+4/2-2"},
      {"9*(3-2)*(6-5)", "9+(3-2)-(6-5)", "9*(3-2)/(6-5)", "9*(3+5)/(2+6)"},
      {"2+2+4-4", "4-(2+2-4)", "(2+2)*4/4"},
      {"(4-4)*(2+7)", "(4-4)/2/7", "(4-4)*2*7"},
  };
  for (const Texts& family : families) {
    for (const Texts& other : families) {
      for (const std::string& first : family) {
        for (const std::string& second : other) {
          EXPECT_EQ(same_solution(parse_expression(first), parse_expression(second)),
                    &family == &other)
              << first << " and " << second;
        }
      }
    }
  }
}

TEST(SameSolution, RefusesMoreNumbersThanAHandHolds) {
  const Expression sixteen = parse_expression("1+2-3+4*5-6+7/8+9-1+2*3-4+5+6-7");
  EXPECT_TRUE(same_solution(sixteen, sixteen));
  const Expression seventeen(sixteen, Operator::add, Expression(1));
  EXPECT_THROW(same_solution(seventeen, seventeen), InvalidInput);
}

TEST(Solutions, OfSevenNumbersAreComplete) {
  const Puzzle puzzle = {{2, 3, 5, 7, 11, 13, 17}, 1009};
  const Solutions found = solutions(puzzle, {}, {.time_limit = std::chrono::minutes(5)});
  EXPECT_TRUE(found.complete);
  EXPECT_GT(found.expressions.size(), 100);
  for (const Expression& one : found.expressions) {
    ASSERT_TRUE(check(one.to_string(), puzzle).correct()) << one.to_string();
  }
}

TEST(Solutions, CutShortAreIncompleteButListed) {
  const Puzzle puzzle = {reference::Dice(2).hand(16, 1, 13), 24};
  int polls = 0;
  for (const Options& options : {Options{.memory_limit = 8U << 20U},
                                 Options{.cancelled = [&polls] { return ++polls > 25; }}}) {
    const Solutions found = solutions(puzzle, {}, options);
    EXPECT_FALSE(found.complete);
    EXPECT_EQ(found.stopped_by, options.cancelled ? Limit::cancelled : Limit::memory);
    ASSERT_FALSE(found.expressions.empty());
    EXPECT_TRUE(check(found.expressions.back().to_string(), puzzle).correct());
  }
  EXPECT_FALSE(solutions(puzzle, {}, {.time_limit = {}}).complete);
  EXPECT_FALSE(solutions({{3, 3, 8, 8}, 24}, {}, {.memory_limit = 0}).complete);
}

TEST(Solutions, PastTheWidthOfANumberAreIncomplete) {
  const std::vector<Number> numbers = {999'999'937, 999'999'929, 999'999'893,
                                       999'999'883, 999'999'797, 999'999'761};
  EXPECT_TRUE(solutions({numbers, 24}).complete);
  EXPECT_EQ(solutions({numbers, INT64_MAX}).stopped_by, Limit::overflow);
}

TEST(Solutions, RefuseAMalformedPuzzle) { EXPECT_THROW(solutions({{}, 24}), InvalidInput); }

}  // namespace
}  // namespace twentyfour
