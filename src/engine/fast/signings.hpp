#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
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
  CardSet plain = 0;
  /// Subtracted, or divided by.
  CardSet inverted = 0;

  CardSet cards() const { return plain | inverted; }
};

/// + and -, or * and /.
struct Family {
  Operator plain;
  Operator inverse;

  bool is_sum() const { return plain == Operator::add; }
  /// Empty unless the operators are all of one family.
  static std::optional<Family> of(const Operators& operators) {
    if (!operators.multiply && !operators.divide) return Family{Operator::add, Operator::subtract};
    if (!operators.add && !operators.subtract) return Family{Operator::multiply, Operator::divide};
    return std::nullopt;
  }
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

/// The signings of one hand. Those of a product leave out every card of 0.
class Signings {
 public:
  struct Stretch {
    double low;
    double high;
  };
  /// Returns true to end the visit.
  using Visit = std::function<bool(Signing, const Number& value)>;

  /// With `merges`, one signing stands for all that are worth the same with as many cards, and it
  /// has a plain card if any of them has.
  Signings(const Hand& hand, const Rules& rules, Family family, bool merges, Budget& budget)
      : hand_(hand), family_(family), meter_(budget) {
    constexpr double rounding = 0x1p-45;      // 256 times the rounding of one step.
    constexpr double largest_logarithm = 89;  // That of 2^128.
    if (!family.is_sum()) slack_ = largest_logarithm * rounding;
    for (const Number& card : hand.cards()) {
      if (card != 0) slack_ += std::abs(position_of(card)) * rounding;
    }
    left_ = list(0, hand.size() / 2, rules, merges);
    right_ = list(hand.size() / 2, hand.size(), rules, merges);
  }

  Stretch stretch_at(const Number& value) const {
    return {position_of(value) - slack_, position_of(value) + slack_};
  }

  /// For the whole values of a window.
  Stretch stretch_of(const Window& window) const {
    const Window ends = family_.is_sum() ? window
                                         : Window{std::max<Int128>({window.low, -window.high, 1}),
                                                  std::max<Int128>({-window.low, window.high, 1})};
    return {stretch_at(Number::ratio(ends.low)).low, stretch_at(Number::ratio(ends.high)).high};
  }

  /// Visits the signings of `count` cards in the stretch, which `visit` may narrow, and a few
  /// beside it. Throws LimitReached, also for a sum that passes 128 bits.
  bool any(const Stretch& stretch, std::size_t count, bool only_whole, const Visit& visit) {
    for (std::size_t on_left = 0; on_left < left_.size() && on_left <= count; ++on_left) {
      if (count - on_left >= right_.size()) continue;
      const std::vector<Half>& rights = right_[count - on_left];
      for (const Half& left : left_[on_left]) {
        meter_.spend(8);
        auto right =
            std::ranges::lower_bound(rights, stretch.low - left.position, {}, &Half::position);
        for (; right != rights.end() && left.position + right->position <= stretch.high; ++right) {
          meter_.spend(8);
          if (only_whole && !may_be_whole(left.position + right->position)) continue;
          Signing both = left.signing;
          both.plain |= right->signing.plain;
          both.inverted |= right->signing.inverted;
          const auto value = value_of(left, *right, both);
          if (value && visit(both, *value)) return true;
        }
      }
    }
    return false;
  }

 private:
  struct Half {
    /// Empty past 128 bits.
    std::optional<Number> value;
    double position;
    Signing signing;
  };
  /// By the count of cards, and then ascending.
  using Halves = std::vector<std::vector<Half>>;

  Halves list(std::size_t first, std::size_t end, const Rules& rules, bool merges) {
    Halves halves = {{Half{family_.is_sum() ? 0 : 1, 0, {}}}};
    halves.resize(end - first + 1);
    for (std::size_t index = first; index < end; ++index) {
      const Number& card = hand_.cards()[index];
      if (card == 0 && !family_.is_sum()) continue;
      const auto bit = static_cast<CardSet>(1U << index);
      const double position = position_of(card);
      const std::size_t fewest = rules.use == Use::all ? index - first : 0;
      for (std::size_t count = index - first + 1; count-- > fewest;) {
        meter_.spend(16 * halves[count].size());
        meter_.budget().charge(4 * sizeof(Half) * halves[count].size());
        for (const Half& half : halves[count]) {
          const auto add = [&](Operator op, double shift, CardSet Signing::*side) {
            Half& grown = halves[count + 1].emplace_back(half);
            if (half.value) grown.value = calculate(*half.value, op, card);
            grown.position += shift;
            grown.signing.*side |= bit;
          };
          add(family_.plain, position, &Signing::plain);
          if (rules.operators.allows(family_.inverse))
            add(family_.inverse, -position, &Signing::inverted);
        }
      }
    }
    for (std::vector<Half>& list : halves) {
      if (merges) {
        // The signings with a plain card come first among equals.
        std::ranges::sort(list, {}, [](const Half& half) {
          const Number value = half.value.value_or(0);
          return std::tuple(value.numerator(), value.denominator(), !half.value,
                            -half.signing.plain, half.signing.inverted);
        });
        const auto same = [](const Half& one, const Half& other) {
          return one.value && one.value == other.value;
        };
        list.erase(std::unique(list.begin(), list.end(), same), list.end());
      }
      std::ranges::stable_sort(list, {}, &Half::position);
    }
    return halves;
  }

  double position_of(const Number& value) const {
    const double rounded =
        static_cast<double>(value.numerator()) / static_cast<double>(value.denominator());
    return family_.is_sum() ? rounded : std::log(std::abs(rounded));
  }

  /// Spares most products, which are not whole, their greatest common divisors.
  bool may_be_whole(double position) const {
    if (family_.is_sum()) return true;
    const double size = std::exp(position);
    return std::abs(size - std::round(size)) <= 2 * slack_ * size;
  }

  /// Empty for a product past 128 bits, which is no target and lies in no window.
  std::optional<Number> value_of(const Half& left, const Half& right, Signing both) const {
    const bool known = left.value && right.value;
    const auto value = known ? calculate(*left.value, family_.plain, *right.value) : std::nullopt;
    if (!value && family_.is_sum()) throw LimitReached{Limit::overflow};
    return known ? value : product_of(hand_, both);
  }

  const Hand& hand_;
  Family family_;
  Meter meter_;
  /// Far more than rounding can move a position.
  double slack_ = 0;
  Halves left_;
  Halves right_;
};

}  // namespace twentyfour::detail
