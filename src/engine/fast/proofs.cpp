#include "engine/fast/proofs.hpp"

#include <bit>
#include <numeric>
#include <set>

#include "expression/regroup.hpp"
#include "rules/operators.hpp"

namespace twentyfour::detail {
namespace {

constexpr std::int64_t endless = INT64_MAX;

/// The most that + and * make of positive whole numbers, ascending: their product, once each 1 is
/// added to another 1 or to the smallest of the rest. It stops at `int128_max`.
Int128 greatest_of(std::span<const Int128> sizes) {
  if (sizes.size() < 2) return sizes.empty() ? 0 : sizes[0];
  if (sizes[0] > 1)
    return std::accumulate(sizes.begin(), sizes.end(), Int128{1}, saturated_product);
  Int128 most = 1;
  const auto rest = sizes.subspan(1);
  const auto ones = static_cast<std::size_t>(std::ranges::count(rest, 1));
  for (std::size_t partner = ones == 0 ? 0 : ones - 1; partner <= ones && partner < rest.size();
       ++partner) {
    if (rest[partner] == int128_max) return int128_max;
    std::vector<Int128> joined(rest.begin(), rest.end());
    ++joined[partner];
    std::sort(joined.begin(), joined.end());
    most = std::max(most, greatest_of(joined));
  }
  return most;
}

std::int64_t clamped(Int128 value) {
  return static_cast<std::int64_t>(std::clamp<Int128>(value, -endless, endless));
}

/// The sum of two upper bounds.
std::int64_t at_most_sum(std::int64_t left, std::int64_t right) {
  return left == endless || right == endless ? endless : clamped(Int128{left} + right);
}

Int128 modulo(Int128 value, Int128 modulus) {
  return value - floor_divide(value, modulus) * modulus;
}

/// Adds the greatest common divisor of each choice that leaves out at most `strays` more cards.
void find_moduli(std::span<const Number> cards, Int128 shared, std::size_t strays,
                 std::set<Int128>& moduli) {
  if (shared == 1) return;
  if (cards.empty()) {
    if (shared > 1 && fits_64_bits(shared)) moduli.insert(shared);
    return;
  }
  find_moduli(cards.subspan(1), gcd(shared, cards[0].numerator()), strays, moduli);
  if (strays > 0) find_moduli(cards.subspan(1), shared, strays - 1, moduli);
}

std::vector<Int128> remainders_of(std::span<const Number> cards, Int128 modulus) {
  std::vector<Int128> strays;
  for (const Number& card : cards) {
    if (card.numerator() % modulus != 0) strays.push_back(card.numerator() % modulus);
  }
  std::set<Int128> all = {0, modulus};
  std::vector<std::set<Int128>> made(std::size_t{1} << strays.size());
  for (unsigned set = 1; set < made.size(); ++set) {
    const auto add = [&](Int128 value) {
      made[set].insert({modulo(value, modulus), modulo(-value, modulus)});
    };
    if (std::has_single_bit(set)) add(strays[static_cast<std::size_t>(std::countr_zero(set))]);
    for (unsigned left = (set - 1) & set; left > (set ^ left); left = (left - 1) & set) {
      for (const Int128 x : made[left]) {
        for (const Int128 y : made[set ^ left]) {
          add(x + y);
          add(x * y);
        }
      }
    }
    all.insert(made[set].begin(), made[set].end());
  }
  return {all.begin(), all.end()};
}

/// The right side of the next cut, or 0 after the last. Starting from the whole set, it gives each
/// cut once, with the set's first card on the left.
unsigned next_cut(unsigned set, unsigned right, Order order) {
  return (right - 1) & (order == Order::given ? right : set & (set - 1));
}

}  // namespace

bool sign_rules_out(std::span<const Number> cards, const Rules& rules, const Number& value) {
  if (value.numerator() > 0 || rules.operators.subtract || rules.extras.negate) return false;
  const Int128 least = std::ranges::min(cards, {}, &Number::numerator).numerator();
  return value == 0 ? least > 0 && !allows(rules, Operator::truncated_divide) : least >= 0;
}

Window outer_range(std::span<const Number> cards, Steps steps) {
  Int128 high = bound_of(cards, steps);
  Int128 low = -high;
  if (std::ranges::all_of(cards, &Number::is_whole)) {
    std::vector<Int128> sizes;
    for (const Number& card : cards) {
      if (card != 0) sizes.push_back(magnitude(card.numerator()));
    }
    std::sort(sizes.begin(), sizes.end());
    high = greatest_of(sizes);
    low = -high;
    if (has_negatives(steps) && high < int128_max && std::ranges::min(cards) > 0) {
      low = std::min<Int128>(sizes[0] - greatest_of(std::span(sizes).subspan(1)), 0);
    }
  }
  return {has_negatives(steps) ? low : Int128{steps == Steps::positive}, high};
}

bool reaches_outer_range(std::span<const Number> cards, const Rules& rules) {
  const Operators& allowed = rules.operators;
  return allowed.add && allowed.subtract && allowed.multiply && rules.order == Order::any &&
         std::ranges::all_of(cards,
                             [](const Number& card) { return allows(Steps::non_negative, card); });
}

Extremes::Extremes(const Hand& hand, const Rules& rules, Steps steps, Budget& budget)
    : hand_(hand),
      rules_(rules),
      steps_(steps),
      arena_(budget),
      intervals_(arena_.allocate<Interval>(hand.all() + 1U)),
      whole_{endless, -endless} {
  Meter meter(budget);
  for (unsigned set = 1; set <= hand.all(); ++set) {
    Interval& interval = intervals_[set];
    if (std::has_single_bit(set)) {
      const Number& card = hand.first_card_of(set);
      interval = {clamped(floor_divide(card.numerator(), card.denominator())),
                  clamped(-floor_divide(-card.numerator(), card.denominator()))};
    } else if (const CardSet same = hand.canonical(set); same != set) {
      interval = intervals_[same];
    } else {
      meter.spend(rules.order == Order::given ? hand.size() : 1U << std::popcount(set));
      interval = join(set);
    }
    if (rules.use == Use::any || set == hand.all()) whole_.widen(interval);
  }
}

Extremes::Interval Extremes::join(unsigned set) const {
  const Operators allowed = rules_.operators;
  const Order order = rules_.order;
  Interval made = {endless, -endless};
  const auto take_sum = [&made](Interval x, Interval y) {
    made.widen({-at_most_sum(-x.low, -y.low), at_most_sum(x.high, y.high)});
  };
  const auto take_ordered = [&](Interval x, Interval y) {
    if (allowed.subtract) take_sum(x, {-y.high, -y.low});
    // A whole quotient lies between 0 and the product, and is no larger than what was divided.
    const std::int64_t size = allowed.multiply ? 0 : std::max(x.high, -x.low);
    if (allowed.divide && !has_fractions(steps_)) made.widen({-size, size});
  };
  for (unsigned right = set; (right = next_cut(set, right, order)) != 0;) {
    const Interval x = intervals_[set ^ right];
    const Interval y = intervals_[right];
    if (x.low > x.high || y.low > y.high) continue;
    if (allowed.add) take_sum(x, y);
    if (allowed.multiply) {
      const auto [least, most] = std::minmax({Int128{x.low} * y.low, Int128{x.low} * y.high,
                                              Int128{x.high} * y.low, Int128{x.high} * y.high});
      made.widen({clamped(least), clamped(most)});
    }
    take_ordered(x, y);
    if (order == Order::any) take_ordered(y, x);
  }
  if (!has_negatives(steps_))
    made.low = std::max<std::int64_t>(made.low, steps_ == Steps::positive);
  return made;
}

Window Extremes::range() const {
  // Dividing by a fraction can lead anywhere, so the intervals leave it out and prove nothing.
  if (rules_.operators.divide && has_fractions(steps_)) return {-int128_max, int128_max};
  return {whole_.low == -endless ? -int128_max : whole_.low,
          whole_.high == endless ? int128_max : whole_.high};
}

std::optional<Expression> Extremes::reach(bool top) const {
  const auto end_of = [top](const Interval& interval) {
    return top ? interval.high : interval.low;
  };
  CardSet fewest = hand_.all();
  for (CardSet set = 1; set < hand_.all() && rules_.use == Use::any; ++set) {
    if (end_of(intervals_[set]) == end_of(whole_) && std::popcount(set) < std::popcount(fewest))
      fewest = set;
  }
  const auto found = retrace(fewest, end_of(whole_));
  if (!found) return std::nullopt;
  return regrouped({found->postfix().begin(), found->postfix().end()});
}

/// Follows the first step between two ends that gives the value, and never turns back.
std::optional<Expression> Extremes::retrace(unsigned set, std::int64_t value) const {
  if (!allows(steps_, value)) return std::nullopt;
  if (std::has_single_bit(set) && hand_.first_card_of(set) == value) return Expression(value);
  std::optional<Expression> found;
  const auto try_step = [&](unsigned left, Operator op, unsigned right) {
    for (const std::int64_t x : {intervals_[left].high, intervals_[left].low}) {
      for (const std::int64_t y : {intervals_[right].high, intervals_[right].low}) {
        if (!rules_.operators.allows(op) || calculate(x, op, y) != value) continue;
        auto first = retrace(left, x);
        const auto second = retrace(right, y);
        if (first && second) found.emplace(*std::move(first), op, *second);
        return true;
      }
    }
    return false;
  };
  for (unsigned other = set; (other = next_cut(set, other, rules_.order)) != 0;) {
    const unsigned one = set ^ other;
    if (try_step(one, Operator::multiply, other) || try_step(one, Operator::add, other) ||
        try_step(one, Operator::subtract, other) ||
        (rules_.order == Order::any && try_step(other, Operator::subtract, one)))
      break;
  }
  return found;
}

Remainders::Remainders(std::span<const Number> cards, const Operators& operators) {
  if (operators.divide || !std::ranges::all_of(cards, &Number::is_whole)) return;
  // With any more cards left out, there are so many remainders that they rule out next to nothing.
  constexpr std::size_t most_strays = 4;
  std::set<Int128> moduli;
  find_moduli(cards, 0, most_strays, moduli);
  for (const Int128 modulus : moduli) allowed_.push_back(remainders_of(cards, modulus));
}

Int128 Remainders::first_from(Int128 value, int direction) const {
  // The remainders of -v are allowed just when those of v are, so it always goes upwards.
  Int128 reached = value * direction;
  for (bool moved = true; moved;) {
    moved = false;
    for (const std::vector<Int128>& allowed : allowed_) {
      const Int128 remainder = modulo(reached, allowed.back());
      const Int128 gap = *std::ranges::lower_bound(allowed, remainder) - remainder;
      reached += gap;
      moved = moved || gap != 0;
    }
  }
  return reached * direction;
}

}  // namespace twentyfour::detail
