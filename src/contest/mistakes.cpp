// Most mistakes are another set of rules, which the engine answers. The others belong to a program
// that writes out the five shapes of four cards, so such a program is simulated:
//   1 ((a o b) o c) o d    2 (a o (b o c)) o d    3 (a o b) o (c o d)
//   4 a o ((b o c) o d)    5 a o (b o (c o d))
#include "twentyfour/contest/mistakes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "twentyfour/text.hpp"

namespace twentyfour::contest {
namespace {

constexpr std::string_view all_shapes = "12345";
/// Every choice of them but all, 1 and 1245, which have names of their own.
constexpr std::string_view other_choices_of_shapes =
    "13 1234 1235 1345 2345 123 124 125 134 135 145 234 235 245 345 12 14 15 23 24 25 34 35 45 "
    "2 3 4 5";

/// The value of an illegal step, and so of all that is built on it.
constexpr double illegal = std::numeric_limits<double>::quiet_NaN();
constexpr double tolerance = 1e-9;

template <typename Join>
double shape_value(char shape, const Cards& hand, std::string_view ops, Join join) {
  const double a = hand[0];
  const double b = hand[1];
  const double c = hand[2];
  const double d = hand[3];
  if (shape == '1') return join(join(join(a, ops[0], b), ops[1], c), ops[2], d);
  if (shape == '2') return join(join(a, ops[0], join(b, ops[1], c)), ops[2], d);
  if (shape == '3') return join(join(a, ops[0], b), ops[1], join(c, ops[2], d));
  if (shape == '4') return join(a, ops[0], join(join(b, ops[1], c), ops[2], d));
  return join(a, ops[0], join(b, ops[1], join(c, ops[2], d)));
}

}  // namespace

Method::Method(Problem problem) : problem_(std::move(problem)), shapes_(all_shapes) {
  if (problem_.rules.order == Order::given) orders_ = Orders::given;
}

std::vector<Method> Method::with(Mistake mistake) const {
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

std::vector<Method> Method::with_one_more() const {
  std::vector<Method> all;
  const std::size_t first = mistakes_.empty() ? 0 : static_cast<std::size_t>(mistakes_.back()) + 1;
  for (std::size_t index = first; index < mistake_count; ++index) {
    for (Method& method : with(static_cast<Mistake>(index))) all.push_back(std::move(method));
  }
  return all;
}

bool Method::commit(Mistake mistake) {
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

bool Method::needs_simulating() const {
  return shapes_ != all_shapes || precision_ != Precision::exact || !resets_flag_;
}

std::optional<std::int64_t> Method::value(Cards hand) const {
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

/// The best value of the cards in this order.
std::optional<std::int64_t> Method::simulate(const Cards& hand) const {
  const std::string symbols = to_string(problem_.rules.operators);
  const std::string shapes = problem_.rules.shape == Shape::any ? shapes_ : "1";
  const double slack = precision_ == Precision::exact ? tolerance : 0;
  const auto join = [this](double left, char op, double right) {
    return simulate_step(left, op, right);
  };
  const std::size_t base = symbols.size();
  std::optional<std::int64_t> best;
  for (std::size_t choice = 0; choice < base * base * base; ++choice) {
    const char ops[] = {symbols[choice / base / base], symbols[choice / base % base],
                        symbols[choice % base]};
    for (const char shape : shapes) {
      const double made = shape_value(shape, hand, {ops, std::size(ops)}, join);
      if (std::isnan(made) && !resets_flag_) break;
      const double whole = std::rint(made);
      if (std::abs(made - whole) <= slack) keep_better(best, static_cast<std::int64_t>(whole));
    }
  }
  return best;
}

double Method::simulate_step(double left, char op, double right) const {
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

void Method::keep_better(std::optional<std::int64_t>& best,
                         std::optional<std::int64_t> found) const {
  const Int128 target = problem_.target;
  const Goal goal = problem_.rules.goal;
  if (!found || (goal == Goal::exact && *found != target)) return;
  if (goal == Goal::at_most && *found > target) return;
  const auto rank = [target](std::int64_t each) {
    return std::pair(each < target ? target - each : each - target, each);
  };
  if (!best || rank(*found) < rank(*best)) best = found;
}

}  // namespace twentyfour::contest
