#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <thread>

#include "base/budget.hpp"

namespace twentyfour::detail::general {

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

}  // namespace twentyfour::detail::general
