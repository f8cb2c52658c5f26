// A large hand usually has a great many solutions, and a guess finds one long before a complete
// search would. Folding joins numbers at random into a few of a handy size, and leaves a small
// puzzle for the complete search. Every join is a legal step, so what it finds is a real answer.
// When it finds nothing, that proves nothing.

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "engine/fast/solver.hpp"
#include "expression/regroup.hpp"

namespace twentyfour::detail {
namespace {

struct HandFolder {
  const Rules& rules;
  Steps steps;
  std::size_t size;
  Random random;
  Number target;
  std::vector<Expression> parts;
  /// The steps to take on the answer to the small puzzle, the last of them first.
  std::vector<std::pair<Operator, Expression>> last_steps = {};

  std::size_t draw(std::size_t below) { return static_cast<std::size_t>(random.below(below)); }

  Expression take(std::size_t index) {
    Expression part = std::move(parts[index]);
    parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(index));
    return part;
  }

  /// A few numbers make nearly every value only up to a certain size. A larger target is written as
  /// t*a, t*a+r or t*a-r with the largest part a that allows it, and t becomes the target.
  bool shrink_target() {
    const bool large = bits_of(magnitude(target.numerator())) > 2 * static_cast<int>(size) - 1;
    if (!large || rules.order == Order::given || !rules.operators.multiply) return false;
    std::ranges::sort(parts, std::greater{}, &Expression::value);
    for (std::size_t factor = draw(2); factor < parts.size(); factor += 1 + draw(4) / 3) {
      if (parts[factor].value() < 2) break;
      if (divide_target(target, factor)) return true;
      if (parts.size() >= size + 2 && divide_with_remainder(factor)) return true;
    }
    return false;
  }

  bool divide_target(const std::optional<Number>& dividend, std::size_t factor) {
    if (!dividend) return false;
    const auto quotient = legal_step(steps, *dividend, Operator::divide, parts[factor].value());
    if (!quotient || !quotient->is_whole()) return false;
    target = *quotient;
    last_steps.emplace_back(Operator::multiply, take(factor));
    return true;
  }

  bool divide_with_remainder(std::size_t factor) {
    for (std::size_t rest = parts.size(); rest-- > 0;) {
      for (const Operator op : {Operator::add, Operator::subtract}) {
        const Operator undo = op == Operator::add ? Operator::subtract : Operator::add;
        if (rest != factor && rules.operators.allows(op) &&
            divide_target(calculate(target, undo, parts[rest].value()), factor)) {
          last_steps.emplace(last_steps.end() - 1, op, take(rest > factor ? rest - 1 : rest));
          return true;
        }
      }
    }
    return false;
  }

  /// How far a value is, in bits, from the size that best serves to make the target.
  int awkwardness(const Number& value) const {
    const int spare_numbers = std::max(static_cast<int>(size) - 2, 1);
    const int ideal = std::max(4, bits_of(magnitude(target.numerator())) / spare_numbers + 1);
    return std::abs(bits_of(magnitude(value.numerator())) - ideal) +
           2 * (bits_of(value.denominator()) - 1) + (value == 0 ? 4 : 0);
  }

  /// Tries a few pairs at random, and takes the step that rids the hand of most awkwardness.
  bool join_two_parts() {
    struct Choice {
      std::size_t left;
      Operator op;
      std::size_t right;
      int gain;
    };
    std::optional<Choice> best;
    const std::size_t count = parts.size();
    for (std::size_t tries = 0; tries < count / 2 || (!best && tries < count * count); ++tries) {
      const bool given = rules.order == Order::given;
      const std::size_t left = draw(given ? count - 1 : count);
      const std::size_t right = (left + 1 + (given ? 0 : draw(count - 1))) % count;
      const int before = awkwardness(parts[left].value()) + awkwardness(parts[right].value());
      for (const Operator op :
           {Operator::add, Operator::subtract, Operator::multiply, Operator::divide}) {
        if (!rules.operators.allows(op)) continue;
        const auto result = legal_step(steps, parts[left].value(), op, parts[right].value());
        const int gain = result ? before - 2 * awkwardness(*result) : 0;
        if (result && (!best || gain > best->gain)) best = {left, op, right, gain};
      }
    }
    if (!best) return false;
    parts[best->left] = Expression(std::move(parts[best->left]), best->op, parts[best->right]);
    take(best->right);
    return true;
  }

  std::optional<Expression> unfold(const Expression& small_answer) {
    Tokens tokens;
    const auto append = [&tokens](const Expression& part) {
      tokens.insert(tokens.end(), part.postfix().begin(), part.postfix().end());
    };
    for (const Expression::Token& token : small_answer.postfix()) {
      if (const auto* number = std::get_if<Number>(&token)) {
        // The first of equal values, which keeps a given order.
        std::size_t index = 0;
        while (parts[index].value() != *number) ++index;
        append(take(index));
      } else {
        tokens.push_back(token);
      }
    }
    // A small answer that is only near its target may make one of these steps illegal.
    std::optional<Number> value = small_answer.value();
    for (; !last_steps.empty() && value; last_steps.pop_back()) {
      const auto& [op, operand] = last_steps.back();
      value = legal_step(steps, *value, op, operand.value());
      append(operand);
      tokens.emplace_back(op);
    }
    return value ? std::optional(regrouped(tokens)) : std::nullopt;
  }
};

}  // namespace

std::optional<Expression> solve_by_folding(const Puzzle& puzzle, const Rules& rules, Steps steps,
                                           std::size_t size, std::uint64_t attempt,
                                           const SmallSolver& solve_small) {
  std::vector<Expression> cards(puzzle.numbers.begin(), puzzle.numbers.end());
  HandFolder folder = {rules, steps, size, Random(attempt), puzzle.target, std::move(cards)};
  while (folder.parts.size() > size) {
    if (!folder.shrink_target() && !folder.join_two_parts()) return std::nullopt;
  }
  Puzzle small{.target = folder.target};
  for (const Expression& part : folder.parts) small.numbers.push_back(part.value());
  const auto answer = solve_small(small);
  return answer ? folder.unfold(*answer) : std::nullopt;
}

}  // namespace twentyfour::detail
