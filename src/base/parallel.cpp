#include "base/parallel.hpp"

#include <algorithm>
#include <exception>
#include <future>
#include <mutex>
#include <system_error>
#include <vector>

#include "twentyfour/batch.hpp"

namespace twentyfour {
namespace detail {

void run_in_parallel(std::size_t count, unsigned threads, Budget& budget,
                     const std::function<void(std::size_t, unsigned)>& work) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const auto guarded = [&](const auto& action) {
    try {
      action();
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
      budget.suspend();
    }
  };
  const auto drain = [&](unsigned worker) {
    guarded([&] {
      for (std::size_t index = next++; index < count && !failed; index = next++)
        work(index, worker);
    });
  };

  std::vector<std::future<void>> others;
  try {
    for (unsigned worker = 1; worker < std::min<std::size_t>(threads, count); ++worker) {
      others.push_back(std::async(std::launch::async, drain, worker));
    }
  } catch (const std::system_error&) {
    // The system has no more threads to give. Those that started share the work.
  }
  drain(0);
  // Only this thread may run the callbacks, so it keeps polling while it waits.
  for (const auto& other : others) {
    while (other.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready) {
      guarded([&budget] { budget.exhausted(); });
    }
  }
  if (!failure) return;
  budget.resume();
  std::rethrow_exception(failure);
}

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

}  // namespace detail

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
