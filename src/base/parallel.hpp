#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <thread>

#include "base/budget.hpp"

namespace twentyfour::detail {

/// Calls `work(index, worker)` for each index below `count`, handing them out in ascending order.
/// `worker` is below `threads`, and 0 is the calling thread. The first exception stops the others,
/// and is thrown again here once every thread has ended.
void run_in_parallel(std::size_t count, unsigned threads, Budget& budget,
                     const std::function<void(std::size_t index, unsigned worker)>& work);

/// Lets threads scout ahead of a search: returns the first task from `first` that `succeeds`, or
/// that a limit kept from ending, and else `end`. The search then goes on alone from that task, so
/// it finds what it would have found on one thread.
std::size_t first_open_task(std::size_t first, std::size_t end, Budget& budget,
                            const std::function<bool(std::size_t task, Meter& meter)>& succeeds);

/// Something that the first thread to need it makes, and that never changes afterwards.
template <typename T>
class Lazy {
 public:
  T* if_made() const { return made_.load(std::memory_order_acquire); }

  /// `make` returns a unique_ptr. If it throws, the next caller tries again.
  template <typename Make>
  T& get(Budget& budget, Make make) {
    T* made = if_made();
    return made != nullptr ? *made : make_once(budget, make);
  }

 private:
  template <typename Make>
  [[gnu::noinline]] T& make_once(Budget& budget, Make make) {
    // Unlike a mutex, this lets the thread that waits hear of a cancellation.
    while (busy_.exchange(true)) {
      budget.poll();
      std::this_thread::sleep_for(std::chrono::microseconds(20));
    }
    const auto release = [](std::atomic<bool>* busy) { *busy = false; };
    const std::unique_ptr<std::atomic<bool>, decltype(release)> turn(&busy_, release);
    if (!owned_) owned_ = make();
    made_.store(owned_.get(), std::memory_order_release);
    return *owned_;
  }

  std::atomic<T*> made_ = nullptr;
  std::unique_ptr<T> owned_;
  std::atomic<bool> busy_ = false;
};

}  // namespace twentyfour::detail
