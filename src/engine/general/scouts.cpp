#include "engine/general/scouts.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <vector>

#include "base/parallel.hpp"

namespace twentyfour::detail::general {

std::size_t first_open_task(std::size_t first, std::size_t end, Budget& budget,
                            const std::function<bool(std::size_t, Meter&)>& succeeds) {
  std::mutex mutex;
  std::vector<bool> failed(end);
  std::size_t first_open = first;
  std::atomic<std::size_t> first_success = SIZE_MAX;
  const auto scout = [&](std::size_t index, unsigned /*worker*/) {
    const std::size_t task = first + index;
    if (task > first_success) return;
    // A task may be too short for its meter to poll.
    budget.poll();
    Meter meter(budget);
    const bool success = succeeds(task, meter);
    const std::scoped_lock lock(mutex);
    failed[task] = !success;
    if (success) first_success = std::min<std::size_t>(first_success, task);
    while (first_open < end && failed[first_open]) ++first_open;
    // This calls off the later tasks, which may take far longer.
    if (first_open == first_success) throw LimitReached{Limit::cancelled};
  };
  // A real limit stops the caller too, as soon as it goes on.
  limit_reached([&] { run_in_parallel(end - first, budget.threads(), budget, scout); });
  return first_open;
}

}  // namespace twentyfour::detail::general
