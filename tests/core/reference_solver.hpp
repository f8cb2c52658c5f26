#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <map>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "twentyfour/expression.hpp"
#include "twentyfour/puzzle.hpp"

// The plainest solver that could be written, with no pruning at all, to compare the engine with.
namespace twentyfour::reference {

inline void join(const std::set<Number>& left, const std::set<Number>& right, const Rules& rules,
                 std::set<Number>& made) {
  const std::string symbols = to_string(rules.operators);
  for (const Number& a : left) {
    for (const Number& b : right) {
      for (const char symbol : symbols) {
        const auto value = calculate(a, static_cast<Operator>(symbol), b);
        if (value && allows(rules.arithmetic, *value)) made.insert(*value);
      }
    }
  }
}

/// Every value that the numbers make, with the fewest numbers that make it.
inline std::map<Number, std::size_t> values(const std::vector<Number>& numbers,
                                            const Rules& rules) {
  const unsigned all = (1U << numbers.size()) - 1;
  std::vector<std::set<Number>> made(all + 1);
  std::map<Number, std::size_t> fewest;
  for (unsigned set = 1; set <= all; ++set) {
    const auto count = static_cast<std::size_t>(std::popcount(set));
    if (count == 1) made[set] = {numbers[static_cast<std::size_t>(std::countr_zero(set))]};
    for (unsigned left = (set - 1) & set; left != 0; left = (left - 1) & set) {
      const unsigned right = set ^ left;
      if (rules.order == Order::any || left < (right & (0U - right))) {
        join(made[left], made[right], rules, made[set]);
      }
    }
    if (rules.use == Use::all && set != all) continue;
    for (const Number& value : made[set]) {
      std::size_t& known = fewest.try_emplace(value, count).first->second;
      known = std::min(known, count);
    }
  }
  return fewest;
}

/// The value that the goal asks for.
inline std::optional<Number> best(const std::map<Number, std::size_t>& values, const Number& target,
                                  Goal goal) {
  if (values.contains(target)) return target;
  std::optional<Number> below;
  std::optional<Number> above;
  for (const auto& entry : values) {
    if (entry.first.is_whole() && entry.first < target) below = entry.first;
    if (entry.first.is_whole() && entry.first > target && !above) above = entry.first;
  }
  if (goal == Goal::exact) return std::nullopt;
  if (goal == Goal::at_most || !above) return below;
  const bool above_is_nearer = !below || calculate(*above, Operator::subtract, target) <
                                             calculate(target, Operator::subtract, *below);
  return above_is_nearer ? above : below;
}

inline testing::AssertionResult is_legal(const Expression& expression, std::vector<Number> numbers,
                                         const Rules& rules) {
  auto failure = testing::AssertionFailure() << expression.to_string();
  for (const Step& step : expression.steps()) {
    if (!rules.operators.allows(step.op) || !allows(rules.arithmetic, step.result)) {
      return failure << " takes the illegal step " << step.to_string();
    }
  }
  std::vector<Number> used = expression.numbers();
  if (rules.use == Use::all && used.size() != numbers.size()) return failure << " leaves a number";
  if (rules.order == Order::any) {
    std::sort(used.begin(), used.end());
    std::sort(numbers.begin(), numbers.end());
  }
  auto next = numbers.begin();
  for (const Number& number : used) {
    next = std::find(next, numbers.end(), number);
    if (next == numbers.end()) return failure << " misuses " << number.to_string();
    ++next;
  }
  return testing::AssertionSuccess();
}

/// Seeded draws for property tests.
class Dice {
 public:
  explicit Dice(unsigned seed) : random_(seed) {}

  int between(int low, int high) {
    return low + static_cast<int>(random_() % static_cast<unsigned>(high - low + 1));
  }

  template <typename T>
  T one_of(const std::vector<T>& choices) {
    return choices[random_() % choices.size()];
  }

  std::vector<Number> hand(int size, int low, int high) {
    std::vector<Number> numbers(static_cast<std::size_t>(size));
    for (Number& number : numbers) number = between(low, high);
    return numbers;
  }

  /// Negative cards, fractions and decimals among the others, where the arithmetic holds them.
  std::vector<Number> mixed_hand(int size, Arithmetic arithmetic) {
    std::vector<Number> numbers;
    while (std::ssize(numbers) < size) {
      const Number card = Number::ratio(between(-4, 7), one_of<int>({1, 1, 1, 2, 3, 10}));
      if (allows(arithmetic, card)) numbers.push_back(card);
    }
    return numbers;
  }

 private:
  std::mt19937 random_;
};

/// Every arithmetic, use, order and set of operators, with the goal left exact.
inline std::vector<Rules> every_rule_set() {
  std::vector<Rules> all;
  for (unsigned code = 16; code < 256; ++code) {
    all.push_back(
        {.arithmetic = static_cast<Arithmetic>(code & 3U),
         .use = static_cast<Use>(code >> 2U & 1U),
         .operators = {(code & 16U) != 0, (code & 32U) != 0, (code & 64U) != 0, (code & 128U) != 0},
         .order = static_cast<Order>(code >> 3U & 1U)});
  }
  return all;
}

/// A failing case as the arguments that replay it on the command line.
inline std::string describe(const Puzzle& puzzle, const Rules& rules) {
  std::string text;
  for (const Number& number : puzzle.numbers) text += number.to_string() + ' ';
  text += "--target=" + puzzle.target.to_string() + " '--ops=" + to_string(rules.operators) + "'";
  text.append(" --arithmetic ").append(to_string(rules.arithmetic));
  text.append(" --use ").append(to_string(rules.use));
  text.append(" --order ").append(to_string(rules.order));
  return text.append(" --goal ").append(to_string(rules.goal));
}

}  // namespace twentyfour::reference
