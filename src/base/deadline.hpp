#pragma once

#include <algorithm>
#include <chrono>

#include "twentyfour/options.hpp"

namespace twentyfour::detail {

/// Shares one time limit among several searches.
class Deadline {
 public:
  /// Keeps a reference to `options`.
  explicit Deadline(const Options& options) : options_(options) {}

  /// With the time that is left.
  Options options() const {
    Options rest = options_;
    rest.time_limit = std::max(options_.time_limit - (Clock::now() - start_), {});
    return rest;
  }

  bool passed() const { return Clock::now() - start_ >= options_.time_limit; }

 private:
  using Clock = std::chrono::steady_clock;

  const Options& options_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace twentyfour::detail
