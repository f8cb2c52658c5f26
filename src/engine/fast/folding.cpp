// A large hand usually has a great many solutions, and a guess finds one long before a complete
// search would. Folding joins numbers at random into a few of a handy size, and leaves a small
// puzzle for the complete search. Every join is a legal step, so what it finds is a real answer.
// When it finds nothing, that proves nothing.

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "base/random.hpp"
#include "engine/fast/solver.hpp"
#include "expression/regroup.hpp"

namespace twentyfour::detail {
namespace {

class HandFolder {
 public:
  HandFolder(const Puzzle& puzzle, const Rules& rules, Steps steps, std::size_t size,
             std::uint64_t attempt)
      : rules_(rules),
        steps_(steps),
        size_(size),
        random_(attempt),
        parts_(puzzle.numbers.begin(), puzzle.numbers.end()),
        target_(puzzle.target) {}

  std::optional<Expression> solve(const SmallSolver& solve_small) {
    while (parts_.size() > size_) {
      if (!shrink_target() && !join_two_parts()) return std::nullopt;
    }
    Puzzle small{.target = target_};
    for (const Expression& part : parts_) small.numbers.push_back(part.value());
    const auto answer = solve_small(small);
    return answer ? unfold(*answer) : std::nullopt;
  }

 private:
  /// A step that is taken last, on the answer to the small puzzle.
  struct LastStep {
    Operator op;
    Expression operand;
  };

  std::size_t draw(std::size_t below) { return static_cast<std::size_t>(random_.below(below)); }

  Expression take(std::size_t index) {
    Expression part = std::move(parts_[index]);
    parts_.erase(parts_.begin() + static_cast<std::ptrdiff_t>(index));
    return part;
  }

  /// A few numbers make nearly every value only up to a certain size. A larger target is written as
  /// t*a, t*a+r or t*a-r with the largest part a that allows it, and t becomes the target.
  bool shrink_target() {
    const bool large = bits_of(magnitude(target_.numerator())) > 2 * static_cast<int>(size_) - 1;
    if (!large || rules_.order == Order::given || !rules_.operators.multiply) return false;
    std::sort(parts_.begin(), parts_.end(),
              [](const auto& left, const auto& right) { return left.value() > right.value(); });
    for (std::size_t factor = draw(2); factor < parts_.size(); factor += 1 + draw(4) / 3) {
      if (parts_[factor].value() < 2) break;
      if (divide_target(target_, factor)) {
        last_steps_.push_back({Operator::multiply, take(factor)});
        return true;
      }
      if (parts_.size() >= size_ + 2 && divide_with_remainder(factor)) return true;
    }
    return false;
  }

  bool divide_target(const std::optional<Number>& dividend, std::size_t factor) {
    const auto quotient =
        dividend ? legal_step(steps_, *dividend, Operator::divide, parts_[factor].value())
                 : std::nullopt;
    if (!quotient || !quotient->is_whole()) return false;
    target_ = *quotient;
    return true;
  }

  bool divide_with_remainder(std::size_t factor) {
    for (std::size_t rest = parts_.size(); rest-- > 0;) {
      for (const Operator op : {Operator::add, Operator::subtract}) {
        const Operator undo = op == Operator::add ? Operator::subtract : Operator::add;
        if (rest == factor || !rules_.operators.allows(op) ||
            !divide_target(calculate(target_, undo, parts_[rest].value()), factor)) {
          continue;
        }
        last_steps_.push_back({op, take(rest)});
        last_steps_.push_back({Operator::multiply, take(rest < factor ? factor - 1 : factor)});
        return true;
      }
    }
    return false;
  }

  /// How far a value is, in bits, from the size that best serves to make the target.
  int awkwardness(const Number& value) const {
    const int spare_numbers = std::max(static_cast<int>(size_) - 2, 1);
    const int ideal = std::max(4, bits_of(magnitude(target_.numerator())) / spare_numbers + 1);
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
    const std::size_t count = parts_.size();
    for (std::size_t tries = 0; tries < count / 2 || (!best && tries < count * count); ++tries) {
      const bool given = rules_.order == Order::given;
      const std::size_t left = draw(given ? count - 1 : count);
      const std::size_t right = (left + 1 + (given ? 0 : draw(count - 1))) % count;
      const int before = awkwardness(parts_[left].value()) + awkwardness(parts_[right].value());
      for (const Operator op :
           {Operator::add, Operator::subtract, Operator::multiply, Operator::divide}) {
        if (!rules_.operators.allows(op)) continue;
        const auto result = legal_step(steps_, parts_[left].value(), op, parts_[right].value());
        const int gain = result ? before - 2 * awkwardness(*result) : 0;
        if (result && (!best || gain > best->gain)) best = {left, op, right, gain};
      }
    }
    if (!best) return false;
    parts_[best->left] = Expression(std::move(parts_[best->left]), best->op, parts_[best->right]);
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
        while (parts_[index].value() != *number) ++index;
        append(take(index));
      } else {
        tokens.push_back(token);
      }
    }
    // A small answer that is only near its target may make one of these steps illegal.
    std::optional<Number> value = small_answer.value();
    for (auto step = last_steps_.rbegin(); step != last_steps_.rend() && value; ++step) {
      value = legal_step(steps_, *value, step->op, step->operand.value());
      append(step->operand);
      tokens.emplace_back(step->op);
    }
    return value ? std::optional(regrouped(tokens)) : std::nullopt;
  }

  const Rules& rules_;
  Steps steps_;
  std::size_t size_;
  Random random_;
  std::vector<Expression> parts_;
  Number target_;
  std::vector<LastStep> last_steps_;
};

}  // namespace

std::optional<Expression> solve_by_folding(const Puzzle& puzzle, const Rules& rules, Steps steps,
                                           std::size_t size, std::uint64_t attempt,
                                           const SmallSolver& solve_small) {
  return HandFolder(puzzle, rules, steps, size, attempt).solve(solve_small);
}

}  // namespace twentyfour::detail
