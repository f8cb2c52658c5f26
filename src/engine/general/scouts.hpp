#pragma once

#include <cstddef>
#include <functional>

#include "base/budget.hpp"

// Threads share one search by scouting ahead: they only show which of its next tasks hold no
// answer. The search then goes on alone from the first task that may hold one, so it finds what it
// would have found on one thread.
namespace twentyfour::detail::general {

/// Less work than this takes about as long as starting threads would save.
inline constexpr std::uint64_t work_worth_threads = 1U << 18U;

/// The first task from `first` that `succeeds`, or that a limit kept from ending. Else `end`.
std::size_t first_open_task(std::size_t first, std::size_t end, Budget& budget,
                            const std::function<bool(std::size_t task, Meter& meter)>& succeeds);

}  // namespace twentyfour::detail::general
