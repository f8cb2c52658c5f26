#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "base/integer.hpp"
#include "twentyfour/contest/tester.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::contest {

// The textbook method puts three operators between four cards, and brackets them in five shapes:
//   1 ((a o b) o c) o d    2 (a o (b o c)) o d    3 (a o b) o (c o d)
//   4 a o ((b o c) o d)    5 a o (b o (c o d))
inline constexpr std::string_view all_shapes = "12345";

using ThreeOperators = std::array<char, 3>;

/// One of the ways to choose them from these symbols, of which four symbols have 64.
inline ThreeOperators operators_at(std::size_t choice, std::string_view symbols) {
  const std::size_t base = symbols.size();
  return {symbols[choice / base / base], symbols[choice / base % base], symbols[choice % base]};
}

template <typename Value>
Value join_in_shape(char shape, const auto& cards, ThreeOperators ops, const auto& join) {
  const auto [a, b, c, d] =
      std::array{Value(cards[0]), Value(cards[1]), Value(cards[2]), Value(cards[3])};
  if (shape == '1') return join(join(join(a, ops[0], b), ops[1], c), ops[2], d);
  if (shape == '2') return join(join(a, ops[0], join(b, ops[1], c)), ops[2], d);
  if (shape == '3') return join(join(a, ops[0], b), ops[1], join(c, ops[2], d));
  if (shape == '4') return join(a, ops[0], join(join(b, ops[1], c), ops[2], d));
  return join(a, ops[0], join(b, ops[1], join(c, ops[2], d)));
}

/// A way of solving a problem: the right one, or with mistakes. Most mistakes are another set of
/// rules, which the engine answers. The others belong to a program that writes out the five shapes,
/// so such a program is simulated.
class Method {
 public:
  explicit Method(Problem problem) : problem_(std::move(problem)) {}

  /// Each way of making the mistake, the most usual first. There is none where it would be no
  /// mistake, or one that this method has no room for.
  std::vector<Method> with(Mistake mistake) const {
    Method changed = *this;
    changed.mistakes_.push_back(mistake);
    if (problem_.rules.extras != Extras{} || !changed.commit(mistake)) return {};
    const Rules& rules = changed.problem_.rules;
    const bool can_simulate =
        problem_.hand_size == 4 && rules.use == Use::all && !rules.brackets && !rules.max_value;
    if (changed.needs_simulating() && !can_simulate) return {};

    std::vector<Method> family = {changed};
    if (mistake == Mistake::some_shapes) {
      family.clear();
      for (const std::string_view shapes : words_of(other_choices_of_shapes, " ")) {
        family.emplace_back(changed).shapes_ = shapes;
      }
    }
    if (mistake == Mistake::floating_point) {
      family.emplace_back(changed).precision_ = Precision::as_float;
    }
    while (mistake == Mistake::stale_flag && std::ranges::next_permutation(changed.shapes_).found) {
      family.push_back(changed);
    }
    return family;
  }

  /// Each way of making any one mistake that comes after its own, in the order of Mistake.
  std::vector<Method> with_one_more() const {
    std::vector<Method> all;
    const std::size_t first =
        mistakes_.empty() ? 0 : static_cast<std::size_t>(mistakes_.back()) + 1;
    for (std::size_t index = first; index < mistake_count; ++index) {
      for (Method& method : with(static_cast<Mistake>(index))) all.push_back(std::move(method));
    }
    return all;
  }

  const std::vector<Mistake>& mistakes() const { return mistakes_; }

  /// The value that it would answer for a hand without jokers.
  std::optional<std::int64_t> value(Cards hand) const {
    Problem asked = problem_;
    if (orders_ != Orders::all) asked.rules.order = Order::given;
    const auto ask_engine = [&]() -> std::optional<std::int64_t> {
      const std::optional<Expression> way = way_for(asked, hand);
      if (!way) return std::nullopt;
      return static_cast<std::int64_t>(way->value().numerator());
    };
    if (orders_ == Orders::all && !needs_simulating()) return ask_engine();
    if (orders_ == Orders::all || orders_ == Orders::sorted) std::ranges::sort(hand);
    const bool rearranges = orders_ == Orders::all || orders_ == Orders::onward;
    std::optional<std::int64_t> best;
    do {
      keep_better(best, needs_simulating() ? simulate(hand) : ask_engine());
    } while (rearranges && best != problem_.target && std::ranges::next_permutation(hand).found);
    return best;
  }

  friend bool operator==(const Method&, const Method&) = default;

 private:
  enum class Orders : std::uint8_t { all, given, sorted, onward };
  enum class Precision : std::uint8_t { exact, as_double, as_float };

  /// Every choice of shapes but all, 1 and 1245, which have names of their own.
  static constexpr std::string_view other_choices_of_shapes =
      "13 1234 1235 1345 2345 123 124 125 134 135 145 234 235 245 345 12 14 15 23 24 25 34 35 45 "
      "2 3 4 5";

  /// The value of an illegal step, and so of all that is built on it.
  static constexpr double illegal = std::numeric_limits<double>::quiet_NaN();
  static constexpr double tolerance = 1e-9;

  bool commit(Mistake mistake) {
    Rules& rules = problem_.rules;
    const bool every_shape = rules.shape == Shape::any && !rules.brackets && shapes_ == all_shapes;
    const auto try_only = [this](Orders orders) {
      return std::exchange(orders_, orders) == Orders::all;
    };
    const auto divide_as = [&rules](Arithmetic arithmetic) {
      return std::exchange(rules.arithmetic, arithmetic) != arithmetic && rules.operators.divide;
    };
    switch (mistake) {
      case Mistake::two_pairs:
      case Mistake::some_shapes:
        shapes_ = "1245";
        return every_shape;
      case Mistake::left_to_right:
        rules.shape = Shape::left_to_right;
        return every_shape;
      case Mistake::given_order:
        return try_only(Orders::given);
      case Mistake::sorted_order:
        return try_only(Orders::sorted);
      case Mistake::unsorted_start:
        return try_only(Orders::onward);
      case Mistake::truncating:
        return divide_as(Arithmetic::truncating);
      case Mistake::fractions:
        return divide_as(Arithmetic::fractions);
      case Mistake::exact_division:
        return allows(rules.arithmetic, -1) && divide_as(Arithmetic::integers);
      case Mistake::precedence:
        rules.brackets = 0;
        [[fallthrough]];
      case Mistake::brackets:
        // A method that chose to work from left to right cannot also choose not to.
        return std::exchange(rules.shape, Shape::any) == Shape::left_to_right &&
               mistakes_.front() != Mistake::left_to_right;
      case Mistake::below_target:
        --problem_.target;
        return rules.goal == Goal::at_most;
      case Mistake::floating_point:
        precision_ = Precision::as_double;
        return rules.arithmetic == Arithmetic::fractions;
      case Mistake::stale_flag:
        resets_flag_ = false;
        return rules.shape == Shape::any && shapes_.size() > 1;
    }
    return false;
  }

  /// Whether it does what no rule describes, so that the engine cannot be asked for its answer.
  bool needs_simulating() const {
    return shapes_ != all_shapes || precision_ != Precision::exact || !resets_flag_;
  }

  /// The best value of the cards in this order.
  std::optional<std::int64_t> simulate(const Cards& hand) const {
    const std::string symbols = to_string(problem_.rules.operators);
    const std::string shapes = problem_.rules.shape == Shape::any ? shapes_ : "1";
    const double slack = precision_ == Precision::exact ? tolerance : 0;
    const auto join = [this](double left, char op, double right) {
      return simulate_step(left, op, right);
    };
    const std::size_t base = symbols.size();
    std::optional<std::int64_t> best;
    for (std::size_t choice = 0; choice < base * base * base; ++choice) {
      const ThreeOperators ops = operators_at(choice, symbols);
      for (const char shape : shapes) {
        const auto made = join_in_shape<double>(shape, hand, ops, join);
        if (std::isnan(made) && !resets_flag_) break;
        const double whole = std::rint(made);
        if (std::abs(made - whole) <= slack) keep_better(best, static_cast<std::int64_t>(whole));
      }
    }
    return best;
  }

  double simulate_step(double left, char op, double right) const {
    const Arithmetic arithmetic = problem_.rules.arithmetic;
    double made = left * right;
    if (op == '+') made = left + right;
    if (op == '-') made = left - right;
    if (op == '/') {
      made = std::abs(right) < tolerance ? illegal : left / right;
      if (arithmetic == Arithmetic::truncating) return std::trunc(made);
      if (arithmetic != Arithmetic::fractions && made != std::rint(made)) return illegal;
    }
    if (arithmetic == Arithmetic::positive && made <= 0) return illegal;
    if (arithmetic == Arithmetic::non_negative && made < 0) return illegal;
    return precision_ == Precision::as_float ? static_cast<double>(static_cast<float>(made)) : made;
  }

  void keep_better(std::optional<std::int64_t>& best, std::optional<std::int64_t> found) const {
    const Int128 target = problem_.target;
    const Goal goal = problem_.rules.goal;
    if (!found || (goal == Goal::exact && *found != target)) return;
    if (goal == Goal::at_most && *found > target) return;
    const auto rank = [&](Int128 each) {
      return std::pair(detail::magnitude(each - target), each);
    };
    if (!best || rank(*found) < rank(*best)) best = found;
  }

  Problem problem_;
  std::vector<Mistake> mistakes_;
  Orders orders_ = problem_.rules.order == Order::given ? Orders::given : Orders::all;
  /// Those of the five shapes that it tries, in its own order, as the digits 1 to 5.
  std::string shapes_ = std::string(all_shapes);
  Precision precision_ = Precision::exact;
  bool resets_flag_ = true;
};

}  // namespace twentyfour::contest
