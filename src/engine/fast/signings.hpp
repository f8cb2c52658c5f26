#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <optional>
#include <tuple>
#include <vector>

#include "engine/fast/engine.hpp"
#include "engine/tables/hand.hpp"

// With only + and -, an expression is worth the sum of its cards with a sign on each, wherever the
// brackets go. With only * and /, each card is likewise above or below the line. So there are at
// most 3^n values, and they are met in the middle: each half of the hand lists its own in order,
// and a value of one half leaves a short stretch of the other to look at.
//
// The order is by a floating-point position, which for products is the logarithm of the size. It
// only picks the stretch, with room to spare for rounding: the value is then worked out exactly.
namespace twentyfour::detail {

struct Signing {
  unsigned plain = 0;
  /// Subtracted, or divided by.
  unsigned inverted = 0;

  CardSet cards() const { return static_cast<CardSet>(plain | inverted); }
  Signing with(Signing other) const { return {plain | other.plain, inverted | other.inverted}; }
};

/// + and -, or * and /.
struct Family {
  Operator plain;
  Operator inverse;

  bool is_sum() const { return plain == Operator::add; }
};

/// Cancels before it multiplies, so it is empty only if the result itself passes 128 bits.
inline std::optional<Number> product_of(const Hand& hand, Signing signing) {
  std::vector<Int128> tops;
  std::vector<Int128> bottoms;
  for (unsigned rest = signing.cards(); rest != 0; rest &= rest - 1) {
    const Number& card = hand.first_card_of(rest);
    const bool plain = (signing.plain & lowest_card(rest)) != 0;
    (plain ? tops : bottoms).push_back(card.numerator());
    if (!card.is_whole()) (plain ? bottoms : tops).push_back(card.denominator());
  }
  std::optional<Number> product = 1;
  for (Int128 top : tops) {
    for (Int128& bottom : bottoms) {
      const Int128 shared = gcd(top, bottom);
      top /= shared;
      bottom /= shared;
    }
    if (product) product = calculate(*product, Operator::multiply, Number::ratio(top));
  }
  for (const Int128 bottom : bottoms) {
    if (product) product = calculate(*product, Operator::divide, Number::ratio(bottom));
  }
  return product;
}

/// The signings of a hand whose operators are of one family. A product leaves out every card of 0.
struct Signings {
  struct Stretch {
    double low;
    double high;
  };
  struct Half {
    /// Empty past 128 bits.
    std::optional<Number> value;
    double position;
    Signing signing;
  };
  /// By the count of cards, and then ascending.
  using Halves = std::vector<std::vector<Half>>;

  const Hand& hand;
  const Rules& rules;
  Meter meter;
  Family family = rules.operators.multiply || rules.operators.divide
                      ? Family{Operator::multiply, Operator::divide}
                      : Family{Operator::add, Operator::subtract};
  /// Far more than rounding can move a position.
  double slack = slack_needed();
  Halves left_halves = list(0, hand.size() / 2);
  Halves right_halves = list(hand.size() / 2, hand.size());

  /// Whether the cards may take any signs in any order. One signing then stands for all that are
  /// worth the same with as many cards, and it has a plain card if any of them has.
  bool is_free() const { return rules.order == Order::any && rules.operators.allows(family.plain); }

  Stretch stretch_at(const Number& value) const {
    return {position_of(value) - slack, position_of(value) + slack};
  }

  /// For the whole values of a window.
  Stretch stretch_of(const Window& window) const {
    const Window ends = family.is_sum() ? window
                                        : Window{std::max<Int128>({window.low, -window.high, 1}),
                                                 std::max<Int128>({-window.low, window.high, 1})};
    return {stretch_at(Number::ratio(ends.low)).low, stretch_at(Number::ratio(ends.high)).high};
  }

  /// Visits the signings of `count` cards in the stretch, which `visit` may narrow, and a few
  /// beside it, until it returns true. Throws LimitReached, also for a sum that passes 128 bits.
  bool any(const Stretch& stretch, std::size_t count, bool only_whole,
           const std::function<bool(Signing, const Number& value)>& visit) {
    for (std::size_t on_left = 0; on_left < left_halves.size() && on_left <= count; ++on_left) {
      if (count - on_left >= right_halves.size()) continue;
      const std::vector<Half>& rights = right_halves[count - on_left];
      for (const Half& left : left_halves[on_left]) {
        meter.spend(8);
        auto right =
            std::ranges::lower_bound(rights, stretch.low - left.position, {}, &Half::position);
        for (; right != rights.end() && left.position + right->position <= stretch.high; ++right) {
          meter.spend(8);
          if (only_whole && !may_be_whole(left.position + right->position)) continue;
          const Signing both = left.signing.with(right->signing);
          const auto value = value_of(left, *right, both);
          if (value && visit(both, *value)) return true;
        }
      }
    }
    return false;
  }

 private:
  double slack_needed() const {
    constexpr double rounding = 0x1p-45;      // 256 times the rounding of one step.
    double total = family.is_sum() ? 0 : 89;  // The logarithm of 2^128.
    for (const Number& card : hand.cards()) {
      if (card != 0) total += std::abs(position_of(card));
    }
    return total * rounding;
  }

  Halves list(std::size_t first, std::size_t end) {
    Halves halves = {{Half{family.is_sum() ? 0 : 1, 0, {}}}};
    halves.resize(end - first + 1);
    const bool inverts = rules.operators.allows(family.inverse);
    for (std::size_t index = first; index < end; ++index) {
      const Number& card = hand.cards()[index];
      if (card == 0 && !family.is_sum()) continue;
      const double position = position_of(card);
      const std::size_t fewest = rules.use == Use::all ? index - first : 0;
      for (std::size_t count = index - first + 1; count-- > fewest;) {
        meter.spend(16 * halves[count].size());
        meter.budget().charge(4 * sizeof(Half) * halves[count].size());
        for (const Half& half : halves[count]) {
          const auto add = [&](Operator op, double shift, Signing sign) {
            const auto value = half.value ? calculate(*half.value, op, card) : std::nullopt;
            halves[count + 1].push_back({value, half.position + shift, half.signing.with(sign)});
          };
          add(family.plain, position, {.plain = 1U << index});
          if (inverts) add(family.inverse, -position, {.inverted = 1U << index});
        }
      }
    }
    for (std::vector<Half>& some : halves) {
      if (is_free()) {
        // The signings with a plain card come first among equals.
        std::ranges::sort(some, {}, [](const Half& half) {
          const Number value = half.value.value_or(0);
          return std::tuple(value.numerator(), value.denominator(), !half.value,
                            ~half.signing.plain, half.signing.inverted);
        });
        const auto same = [](const Half& x, const Half& y) {
          return x.value && x.value == y.value;
        };
        some.erase(std::unique(some.begin(), some.end(), same), some.end());
      }
      std::ranges::stable_sort(some, {}, &Half::position);
    }
    return halves;
  }

  double position_of(const Number& value) const {
    const double rounded =
        static_cast<double>(value.numerator()) / static_cast<double>(value.denominator());
    return family.is_sum() ? rounded : std::log(std::abs(rounded));
  }

  /// Spares most products, which are not whole, their greatest common divisors.
  bool may_be_whole(double position) const {
    if (family.is_sum()) return true;
    const double size = std::exp(position);
    return std::abs(size - std::round(size)) <= 2 * slack * size;
  }

  /// Empty for a product past 128 bits, which is no target and lies in no window.
  std::optional<Number> value_of(const Half& left, const Half& right, Signing both) const {
    const bool known = left.value && right.value;
    const auto value = known ? calculate(*left.value, family.plain, *right.value) : std::nullopt;
    if (!value && family.is_sum()) throw LimitReached{Limit::overflow};
    return known ? value : product_of(hand, both);
  }
};

}  // namespace twentyfour::detail
