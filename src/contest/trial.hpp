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

/// A method that answers as a program did.
struct Suspect {
  Method method;
  /// How many of the program's wrong answers it gives too.
  std::size_t explained = 0;
  /// How many of the program's right answers it gets wrong.
  std::size_t contradicted = 0;
};

/// The simplest method with one or two mistakes that gives every answer of the cases. Failing that,
/// one with one mistake, whose wrong answers and the program's agree nine times in ten.
std::optional<Suspect> suspect_for(const Problem& problem, std::vector<Case> cases);

}  // namespace twentyfour::contest
