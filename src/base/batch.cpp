#include "twentyfour/batch.hpp"

#include <algorithm>

#include "base/parallel.hpp"

namespace twentyfour {

bool for_each_index(std::size_t count, const Options& options,
                    const std::function<void(std::size_t, const Options&)>& work) {
  Options untimed = options;
  untimed.time_limit = detail::Seconds::max();
  detail::Budget budget(untimed);

  const std::size_t threads = std::clamp<std::size_t>(count, 1, budget.threads());
  const Options share = {.time_limit = options.time_limit,
                         .memory_limit = options.memory_limit / threads,
                         .threads = static_cast<unsigned>(budget.threads() / threads),
                         .cancelled = [&budget] { return budget.exhausted(); }};
  // Runs of items keep threads from contending over quick ones, yet leave enough runs to even out.
  const std::size_t run_length = std::clamp<std::size_t>(count / threads / 64, 1, 32);
  const auto work_on_run = [&](std::size_t run, unsigned /*worker*/) {
    const std::size_t first = run * run_length;
    budget.set_progress(static_cast<double>(first) / static_cast<double>(count));
    budget.poll();
    for (std::size_t index = first; index < std::min(first + run_length, count); ++index) {
      work(index, share);
    }
  };
  try {
    detail::run_in_parallel((count + run_length - 1) / run_length, static_cast<unsigned>(threads),
                            budget, work_on_run);
  } catch (const detail::LimitReached&) {
    return false;
  }
  return !budget.exhausted();
}

}  // namespace twentyfour
