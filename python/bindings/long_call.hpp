#pragma once

#include <chrono>
#include <vector>

#include "convert.hpp"
#include "twentyfour/batch.hpp"
#include "twentyfour/options.hpp"

namespace twentyfour::python {

/// Runs `work(options)` with the GIL released. Ctrl-C cancels it, and is then raised in Python.
template <typename Work>
auto long_call(Options options, Work work) {
  using Clock = std::chrono::steady_clock;
  // Taking the GIL from a busy thread means a wait, so it is not done at every poll.
  static constexpr std::chrono::milliseconds interval(50);
  struct {
    bool interrupted = false;
    Clock::time_point next_look = Clock::now() + interval;
  } watch;
  options.cancelled = [&watch] {
    if (watch.interrupted || Clock::now() < watch.next_look) return watch.interrupted;
    const nb::gil_scoped_acquire held;
    watch = {PyErr_CheckSignals() != 0, Clock::now() + interval};
    return watch.interrupted;
  };
  auto result = [&] {
    const nb::gil_scoped_release released;
    return work(options);
  }();
  if (watch.interrupted) throw nb::python_error();
  return result;
}

/// The results of `work(index, options)` for each index below `count`, shared between threads.
template <typename Work>
auto long_batch(std::size_t count, const Options& limits, Work work) {
  return long_call(limits, [&](const Options& options) {
    std::vector<decltype(work(count, options))> results(count);
    for_each_index(count, options, [&](std::size_t index, const Options& share) {
      results[index] = work(index, share);
    });
    return results;
  });
}

}  // namespace twentyfour::python
