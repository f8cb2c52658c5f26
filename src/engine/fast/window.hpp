#pragma once

#include <algorithm>
#include <functional>

#include "base/integer.hpp"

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

}  // namespace twentyfour::detail
