#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "search/signings.hpp"
#include "tables/domain.hpp"
#include "twentyfour/expression.hpp"

// Answers for a hand with only + and -, or only * and /. A value that no signing has cannot be
// made. One that a signing has still needs a legal tree, which is nearly always plain to see:
// the plain cards first, and then the inverted ones. Where the rules forbid that, the complete
// search looks for one, but only among the cards of such a signing.
namespace twentyfour::detail {

class Signs {
 public:
  /// The complete search for the value that was asked for, with exactly these cards.
  using Search = std::function<std::optional<Expression>(CardSet)>;

  Signs(const Hand& hand, const Rules& rules, Family family, Budget& budget);

  /// An expression for `value` with exactly `count` cards.
  std::optional<Expression> find(const Number& value, std::size_t count, Steps steps,
                                 const Search& search);

  /// Whether each signing that can be written down at all has a legal tree, if its value is legal.
  bool decides(Steps steps) const;

  /// Reports the whole values that `count` cards make, and keeps `window` as the sink narrows it.
  /// Only where the signs decide.
  void sweep(Window& window, std::size_t count, Steps steps, const Sink& sink);

 private:
  bool is_free() const {
    return rules_.order == Order::any && rules_.operators.allows(family_.plain);
  }
  bool can_be_written(Signing signing) const;
  bool makes_zero_product(std::size_t count) const;

  const Hand& hand_;
  const Rules& rules_;
  Family family_;
  Meter meter_;
  Signings signings_;
};

}  // namespace twentyfour::detail
