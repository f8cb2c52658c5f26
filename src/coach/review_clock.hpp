#pragma once

#include <algorithm>
#include <chrono>

#include "twentyfour/options.hpp"

namespace twentyfour::detail {

/// Shares one time limit among the searches of a review.
class ReviewClock {
 public:
  explicit ReviewClock(const Options& options) : options_(options) {}

  Options remaining() const {
    Options rest = options_;
    rest.time_limit -= std::chrono::steady_clock::now() - start_;
    rest.time_limit = std::max(rest.time_limit, decltype(rest.time_limit)::zero());
    return rest;
  }

 private:
  const Options& options_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace twentyfour::detail
