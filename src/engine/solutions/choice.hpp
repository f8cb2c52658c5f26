#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "engine/solutions/forms.hpp"

namespace twentyfour::detail {

struct Choice {
  const Form* form;
  std::uint64_t signature;
  std::size_t found_at;
};

/// The simplest form of each distinct solution, simplest first. Throws LimitReached.
std::span<const Choice> simplest_of_each(const Ways& ways, Arena& arena, Meter& meter);

/// How many distinct solutions there are, counting no further than `enough`. Throws LimitReached.
std::size_t count_solutions(const Ways& ways, std::size_t enough, Arena& arena, Meter& meter);

}  // namespace twentyfour::detail
