#pragma once

#include <algorithm>
#include <chrono>

#include "twentyfour/error.hpp"
#include "twentyfour/options.hpp"

namespace twentyfour::detail {

using Seconds = std::chrono::duration<double>;

/// The clock of one time limit, and the only one in the library. A Budget polls it during a search,
/// and a call that makes several searches gives each of them `options()`.
class Deadline {
 public:
  /// Keeps a reference to `options`. Throws InvalidInput for a negative time limit.
  explicit Deadline(const Options& options) : options_(options) {
    if (!(options.time_limit.count() >= 0)) throw InvalidInput("the time limit cannot be negative");
  }

  Seconds elapsed() const { return Clock::now() - start_; }
  bool passed() const { return elapsed() >= options_.time_limit; }

  /// The caller's options, with the time that is left.
  Options options() const {
    Options rest = options_;
    rest.time_limit = std::max(options_.time_limit - elapsed(), {});
    return rest;
  }

  /// Starts the clock again, as if it had run for `elapsed` already.
  void restart(Seconds elapsed = {}) { start_ = Clock::now() - elapsed; }

 private:
  using Clock = std::chrono::steady_clock;

  const Options& options_;
  std::chrono::time_point<Clock, Seconds> start_ = Clock::now();
};

}  // namespace twentyfour::detail
