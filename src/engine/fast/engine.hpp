#pragma once

#include <memory>
#include <optional>
#include <span>

#include "engine/fast/window.hpp"
#include "engine/tables/domain.hpp"
#include "engine/tables/hand.hpp"
#include "twentyfour/expression.hpp"

namespace twentyfour::detail {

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

  /// Whether it serves as well as a new one for that bound.
  virtual bool holds(Int128 bound) const = 0;

  /// An expression for `value` from the first set that makes it: the same on any number of threads.
  virtual std::optional<Expression> find(const Number& value, std::span<const CardSet> sets) = 0;

  /// Reports the whole values that the sets make, and keeps `window` as the sink narrows it.
  virtual void sweep(Window& window, std::span<const CardSet> sets, const Sink& sink) = 0;

  /// Whether a narrow window is cheaper to sweep than a wide one.
  virtual bool narrows() const = 0;
};

}  // namespace twentyfour::detail
