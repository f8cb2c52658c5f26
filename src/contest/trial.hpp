#pragma once

#include <optional>
#include <span>
#include <vector>

#include "twentyfour/contest/tester.hpp"

namespace twentyfour::contest {

/// One hand, what the program said of it, and what is so.
struct Case {
  Cards hand;
  Claim said;
  Claim right;

  bool failed() const { return said != right; }
};

/// One input file, run and judged.
struct Trial {
  /// Empty if the run gave no answers that can be judged.
  std::vector<Case> cases;
  std::optional<FailedRun> failure;
  std::chrono::duration<double> time = {};

  Trial(const Problem& problem, const Runner& runner, std::span<const Cards> hands);
};

}  // namespace twentyfour::contest
