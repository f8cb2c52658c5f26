#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "engine/fast/signings.hpp"
#include "engine/tables/domain.hpp"
#include "twentyfour/expression.hpp"

// Answers for a hand with only + and -, or only * and /. A value that no signing has cannot be
// made. One that a signing has still needs a legal tree, which is nearly always plain to see:
// the plain cards first, and then the inverted ones. Where the rules forbid that, the complete
// search looks for one, but only among the cards of such a signing.
namespace twentyfour::detail {

class Signs {
 public:
  /// The complete search for a value with exactly these cards.
  using Search = std::function<std::optional<Expression>(const Number&, CardSet, Steps)>;

  Signs(const Hand& hand, const Rules& rules, Family family, Search search, Budget& budget);

  /// An expression for `value` with exactly `count` cards.
  std::optional<Expression> find(const Number& value, std::size_t count, Steps steps);

  /// Whether `sweep` is quicker than the complete search's. In a given order that has few cuts to
  /// try, and so does better wherever each signing would need it.
  bool sweeps(Steps steps) const { return rules_.order == Order::any || decides(steps); }

  /// Reports the whole values that `count` cards make, and keeps `window` as the sink narrows it.
  void sweep(Window& window, std::size_t count, Steps steps, const Sink& sink);

 private:
  bool is_free() const {
    return rules_.order == Order::any && rules_.operators.allows(family_.plain);
  }
  bool decides(Steps steps) const;
  bool can_be_written(Signing signing) const;
  bool makes_zero_product(std::size_t count) const;
  bool any_worth(const Number& value, std::size_t count, const std::function<bool(Signing)>& visit);
  std::optional<Expression> find_in_order(const Number& value, std::size_t count, Steps steps);
  std::optional<Expression> find_in_any_order(const Number& value, std::size_t count, Steps steps);

  const Hand& hand_;
  const Rules& rules_;
  Family family_;
  Search search_;
  Meter meter_;
  Signings signings_;
};

}  // namespace twentyfour::detail
