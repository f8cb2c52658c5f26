#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/fast/window.hpp"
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
  static std::optional<Family> of(const Operators& operators);
};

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
  Signings(const Hand& hand, const Rules& rules, Family family, bool merges, Budget& budget);

  Stretch stretch_at(const Number& value) const;
  /// For the whole values of a window.
  Stretch stretch_of(const Window& window) const;

  /// Visits the signings of `count` cards in the stretch, which `visit` may narrow, and a few
  /// beside it. Throws LimitReached, also for a sum that passes 128 bits.
  bool any(const Stretch& stretch, std::size_t count, bool only_whole, const Visit& visit);

 private:
  struct Half {
    /// Empty past 128 bits.
    std::optional<Number> value;
    double position;
    Signing signing;
  };
  /// By the count of cards, and then ascending.
  using Halves = std::vector<std::vector<Half>>;

  Halves list(std::size_t first, std::size_t end, const Rules& rules, bool merges);
  double position_of(const Number& value) const;
  bool may_be_whole(double position) const;
  std::optional<Number> value_of(const Half& left, const Half& right, Signing both) const;

  const Hand& hand_;
  Family family_;
  Meter meter_;
  /// Far more than rounding can move a position.
  double slack_ = 0;
  Halves left_;
  Halves right_;
};

}  // namespace twentyfour::detail
