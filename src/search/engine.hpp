#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>

#include "tables/domain.hpp"
#include "tables/hand.hpp"
#include "twentyfour/expression.hpp"

namespace twentyfour::detail {

struct Window {
  Int128 low;
  Int128 high;
};

/// Hears of each value, perhaps many times, and returns true to end the sweep.
using Sink = std::function<bool(Int128)>;

/// The complete search of one hand with one kind of step, behind a face that hides the domain.
/// It keeps its tables from one question to the next. After LimitReached it must not be used again.
class Engine {
 public:
  /// Every card must be a value that `steps` allows. `overflowed` is set when a step is skipped for
  /// passing 128 bits, after which finding nothing proves nothing.
  static std::unique_ptr<Engine> create(const Hand& hand, const Rules& rules, Steps steps,
                                        Budget& budget, std::atomic<bool>& overflowed);
  virtual ~Engine() = default;

  /// An expression for `value` with exactly `count` cards: the same one on any number of threads.
  virtual std::optional<Expression> find(const Number& value, std::size_t count) = 0;

  /// Reports the whole values in `window` that exactly `count` cards make. True if `sink` ended it.
  virtual bool sweep(Window window, std::size_t count, const Sink& sink) = 0;

  /// Whether a narrow window is cheaper to sweep than a wide one.
  virtual bool narrows() const = 0;
};

}  // namespace twentyfour::detail
