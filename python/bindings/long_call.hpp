#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "convert.hpp"
#include "twentyfour/batch.hpp"
#include "twentyfour/options.hpp"

namespace twentyfour::python {

/// Giving up the GIL would cost more than a call that seldom searches.
enum class ReleaseGil : std::uint8_t { at_once, when_searching };

/// Runs `work(options)` with the GIL released. Ctrl-C cancels it, and is then raised in Python.
template <typename Work>
auto long_call(Options options, Work work, ReleaseGil when = ReleaseGil::at_once) {
  using Clock = std::chrono::steady_clock;
  // Taking the GIL from a busy thread means a wait, so it is not done at every poll.
  static constexpr std::chrono::milliseconds interval(50);
  struct {
    bool interrupted = false;
    std::optional<Clock::time_point> next_look;
    std::unique_ptr<nb::gil_scoped_release> released;
  } watch;
  options.cancelled = [&watch] {
    if (!watch.released) watch.released = std::make_unique<nb::gil_scoped_release>();
    if (!watch.next_look) watch.next_look = Clock::now() + interval;
    if (watch.interrupted || Clock::now() < *watch.next_look) return watch.interrupted;
    watch.next_look.reset();
    const nb::gil_scoped_acquire held;
    watch.interrupted = PyErr_CheckSignals() != 0;
    return watch.interrupted;
  };
  if (when == ReleaseGil::at_once) watch.released = std::make_unique<nb::gil_scoped_release>();
  auto result = work(options);
  watch.released.reset();
  if (watch.interrupted) throw nb::python_error();
  return result;
}

/// Hands `make_row(index)` for each index below `count` to `reader.add`, in batches. False if that
/// stopped.
template <typename Reader, typename MakeRow>
bool add_rows(Reader& reader, std::size_t count, const Options& options, MakeRow make_row) {
  constexpr std::size_t rows_at_once = 2048;
  std::vector<decltype(make_row(count))> rows;
  for (std::size_t index = 0; index < count; rows.clear()) {
    while (index < count && rows.size() < rows_at_once) rows.push_back(make_row(index++));
    if (!reader.add(rows) || options.cancelled()) return false;
  }
  return true;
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
