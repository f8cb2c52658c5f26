#include "base/parallel.hpp"

#include <algorithm>
#include <exception>
#include <future>
#include <system_error>
#include <vector>

namespace twentyfour::detail {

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

}  // namespace twentyfour::detail
