#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "twentyfour/evaluate.hpp"

namespace twentyfour::detail {

/// The responses to one puzzle.
struct Tries {
  std::uint64_t responses = 0;
  std::uint64_t correct = 0;

  double share() const { return static_cast<double>(correct) / static_cast<double>(responses); }
};

Accuracy accuracy_of(std::span<const Tries> puzzles);

/// The chance that some of k responses, drawn without replacement, is correct.
std::optional<double> pass_at(std::uint64_t k, std::span<const Tries> puzzles);

/// From each puzzle's difference in accuracy.
Comparison paired(std::span<const double> differences);

}  // namespace twentyfour::detail
