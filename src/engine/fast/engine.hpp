#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "engine/tables/domain.hpp"
#include "engine/tables/hand.hpp"
#include "twentyfour/expression.hpp"

namespace twentyfour::detail {

/// The values from `low` to `high`, both included.
struct Window {
  Int128 low;
  Int128 high;

  friend bool operator==(const Window&, const Window&) = default;

  bool empty() const { return low > high; }
  bool holds(Int128 value) const { return value >= low && value <= high; }
  bool holds(const Number& value) const {
    return value >= Number::ratio(low) && value <= Number::ratio(high);
  }
  Window within(const Window& other) const {
    return {std::max(low, other.low), std::min(high, other.high)};
  }
};

inline constexpr Window no_values = {1, 0};

/// Hears of each value of a sweep, perhaps many times and on any thread, but one at a time. It
/// returns the window that is still wanted, and an empty one ends the sweep.
using Sink = std::function<Window(Int128)>;

/// The complete search of one hand with one kind of step, behind a face that hides the domain.
/// It keeps its tables from one question to the next. After LimitReached it must not be used again.
class Engine {
 public:
  /// For sets of cards whose `bound_of` is at most `bound`. Every card must be a value that `steps`
  /// allows. `overflowed` is set when a step is skipped for passing 128 bits, after which finding
  /// nothing proves nothing.
  static std::unique_ptr<Engine> create(const Hand& hand, const Rules& rules, Steps steps,
                                        Int128 bound, Budget& budget,
                                        std::atomic<bool>& overflowed);
  virtual ~Engine() = default;

  /// It serves as well as a new one for any bound up to this.
  Int128 capacity = 0;

  /// An expression for `value` from the first set that makes it: the same on any number of threads.
  virtual std::optional<Expression> find(const Number& value, std::span<const CardSet> sets) = 0;

  /// Reports the whole values that the sets make, and keeps `window` as the sink narrows it.
  virtual void sweep(Window& window, std::span<const CardSet> sets, const Sink& sink) = 0;
};

}  // namespace twentyfour::detail
