#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <new>
#include <optional>
#include <thread>
#include <utility>

#include "base/deadline.hpp"

namespace twentyfour::detail {

/// Unwinds a search that cannot go on. It never leaves the library.
struct LimitReached {
  Limit limit = Limit::memory;
};

/// What is left of one call's Options. Any thread may use it.
class Budget {
 public:
  /// Keeps a reference to `options`. Throws InvalidInput for a negative time limit.
  explicit Budget(const Options& options) : options_(options), deadline_(options) {}

  const Deadline& deadline() const { return deadline_; }

  /// Reads the clock and, on the thread that made the budget, runs the callbacks.
  bool exhausted();
  void poll() {
    if (exhausted()) throw LimitReached{stopped_by_};
  }
  /// Makes polls fail until `resume`, so that one thread's failure ends the work of the others.
  void suspend() { suspended_.store(true, std::memory_order_relaxed); }
  void resume() { suspended_.store(false, std::memory_order_relaxed); }

  /// Ends the work this much early, but by a quarter of the limit at most, to leave time for what
  /// must follow a stop. Only while no other thread is at work.
  void keep_back(Seconds time) { kept_back_ = std::min(time, options_.time_limit / 4); }

  /// Accounts for memory about to be allocated. Throws LimitReached if it is too much.
  void charge(std::uint64_t bytes);
  void refund(std::uint64_t bytes) { memory_used_.fetch_sub(bytes, std::memory_order_relaxed); }
  std::uint64_t memory_left() const;

  /// What the Meters that have ended spent in all. On one thread it is the same in every run.
  std::uint64_t work() const { return work_.load(std::memory_order_relaxed); }
  void add_work(std::uint64_t units) { work_.fetch_add(units, std::memory_order_relaxed); }

  /// The next poll passes this on to the progress callback, or the share of time used if larger.
  void set_progress(double share) { progress_.store(share, std::memory_order_relaxed); }

  /// At least 1. It may ask the system, so keep it off the path of a quick call.
  unsigned threads() const;

 private:
  const Options& options_;
  Deadline deadline_;
  std::thread::id owner_ = std::this_thread::get_id();
  Seconds kept_back_ = {};
  Seconds next_callback_ = {};
  std::atomic<bool> stopped_ = false;
  std::atomic<Limit> stopped_by_ = Limit::cancelled;
  std::atomic<bool> suspended_ = false;
  std::atomic<std::uint64_t> memory_used_ = 0;
  std::atomic<std::uint64_t> work_ = 0;
  std::atomic<double> progress_ = 0;
};

/// Memory that counts against the limit for as long as this lives.
class MemoryCharge {
 public:
  explicit MemoryCharge(Budget& budget) : budget_(budget) {}
  MemoryCharge(const MemoryCharge&) = delete;
  MemoryCharge& operator=(const MemoryCharge&) = delete;
  ~MemoryCharge() { budget_.refund(bytes_); }

  std::uint64_t bytes() const { return bytes_; }

  /// Throws LimitReached if it is too much.
  void add(std::uint64_t bytes) {
    budget_.charge(bytes);
    bytes_ += bytes;
  }
  void reduce_to(std::uint64_t bytes) { budget_.refund(std::exchange(bytes_, bytes) - bytes); }

 private:
  Budget& budget_;
  std::uint64_t bytes_ = 0;
};

/// Counts one thread's work, so that the budget is polled often but the clock is seldom read.
class Meter {
 public:
  explicit Meter(Budget& budget) : budget_(budget) {}
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;
  ~Meter() { budget_.add_work(spent_); }

  /// A unit is about one arithmetic step or table lookup. Throws LimitReached.
  void spend(std::uint64_t units) {
    spent_ += units;
    if (spent_ < next_poll_) return;
    next_poll_ = spent_ + units_per_poll;
    budget_.poll();
  }

  std::uint64_t spent() const { return spent_; }
  Budget& budget() const { return budget_; }

 private:
  static constexpr std::uint64_t units_per_poll = 1U << 13U;

  Budget& budget_;
  std::uint64_t spent_ = 0;
  std::uint64_t next_poll_ = units_per_poll;
};

/// Fills raw memory. A gigabyte takes long enough that the limits must be heard meanwhile.
template <typename T>
void fill_within_limits(T* items, std::uint64_t count, const T& value, Budget& budget) {
  constexpr std::uint64_t stride = (4U << 20U) / sizeof(T[1]);
  for (std::uint64_t done = 0; done < count; done += stride) {
    if (done > 0) budget.poll();
    std::uninitialized_fill_n(items + done, std::min(stride, count - done), value);
  }
}

/// Runs `work`, and says what stopped it, if anything. The system refusing memory counts too.
template <typename Work>
std::optional<Limit> limit_reached(Work work) {
  try {
    work();
    return std::nullopt;
  } catch (const LimitReached& reached) {
    return reached.limit;
  } catch (const std::bad_alloc&) {
    return Limit::memory;
  }
}

}  // namespace twentyfour::detail
